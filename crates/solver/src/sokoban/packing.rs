//! The order in which to fill the goals, found by taking boxes back off them.
//!
//! A box vanishes once it reaches a spot on which a box starts. Where none can, boxes are parked
//! elsewhere to make way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::carry::Carrier;
use super::deadlock::Course;
use super::map::{Map, Spot};
use super::position::{Move, Position, Table, Zones};

/// The search settles for its best after this many passes over the floor.
const PATIENCE: usize = 60_000;

/// Only so many of a position's moves are kept, the best ones.
const MOST_MOVES: usize = 100;

/// A moment of the unpacking.
pub struct Moment {
    pub position: Position,
    /// The boxes that could as well be the next to vanish.
    pub removable: Vec<Spot>,
    /// The starting spots that no box has reached yet.
    sources: Vec<Spot>,
    parent: Option<usize>,
    parked: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: [usize; 5],
    parent: usize,
    step: Move,
    vanishes: bool,
}

pub struct Packing {
    moments: Vec<Moment>,
    expanded: usize,
    queue: BinaryHeap<Reverse<Candidate>>,
    seen: Table<()>,
    best: usize,
    zones: Zones,
    pub effort: usize,
}

impl Packing {
    /// `back` is the course opposite to the one that is being planned.
    pub fn new(map: &Map, back: &Course) -> Self {
        let goals = map.goals(back.way.reverse());
        let sources = Vec::from_iter(
            map.goals(back.way).iter().copied().filter(|spot| !goals.contains(spot)),
        );
        let root = |position| Moment {
            position,
            removable: Vec::new(),
            sources: sources.clone(),
            parent: None,
            parked: 0,
        };
        let moments = Position::in_each_zone(map, goals).into_iter().map(root).collect();
        Self {
            moments,
            expanded: 0,
            queue: BinaryHeap::new(),
            seen: Table::default(),
            best: 0,
            zones: Zones::default(),
            effort: 0,
        }
    }

    /// Takes one step, unless the search is over.
    pub fn grow(&mut self, map: &Map, back: &Course, carrier: &mut Carrier) -> bool {
        self.effort += 1;
        if self.effort * map.size().max(150) > PATIENCE * 150
            || self.moments.get(self.best).is_none_or(|best| best.position.boxes.is_empty())
        {
            return false;
        }
        if self.expanded < self.moments.len() {
            self.expand(map, back, carrier);
            return true;
        }
        let Some(Reverse(Candidate { parent, step, vanishes, .. })) = self.queue.pop() else {
            return false;
        };
        let before = &self.moments[parent];
        let (mut position, mut sources) = (before.position.after(step), before.sources.clone());
        if vanishes {
            position.boxes.retain(|&spot| spot != step.to.into());
            // Boxes that start on goals have no source of their own, so the last one serves them.
            if sources.len() > 1 && super::knob(83) == 0 {
                sources.retain(|&spot| spot != step.to.into());
            }
        }
        self.zones.enter(map, &position);
        if self.seen.insert(self.zones.hash, ()).is_none() {
            if position.boxes.len() < self.moments[self.best].position.boxes.len() {
                self.best = self.moments.len();
            }
            let parked = before.parked + usize::from(!vanishes);
            self.moments.push(Moment {
                position,
                removable: Vec::new(),
                sources,
                parent: Some(parent),
                parked,
            });
        }
        true
    }

    fn expand(&mut self, map: &Map, back: &Course, carrier: &mut Carrier) {
        let parent = self.expanded;
        self.expanded += 1;
        let Moment { position, sources, parked, removable, .. } = &mut self.moments[parent];
        let (boxes, is_source) = (&position.boxes, map.blocked_by(sources));
        self.zones.split(map, position);
        let mut carries = Vec::new();
        carrier.each_move(map, back.way, &back.dead, position, &self.zones, boxes, |carry| {
            carries.push(carry);
        });

        let (mut candidates, mut widest) = (Vec::new(), 0);
        for carries in carries.chunk_by(|a, b| a.step.from == b.step.from) {
            self.effort += 3;
            let arrivals = Vec::from_iter(
                carries.iter().filter(|carry| is_source[usize::from(carry.step.to)]),
            );
            if let (Some(nearest), Some(farthest)) = (arrivals.first(), arrivals.last()) {
                let mut reached = Vec::from_iter(arrivals.iter().map(|carry| carry.step.to));
                reached.sort_unstable();
                reached.dedup();
                if reached.len() > widest {
                    widest = reached.len();
                    removable.clear();
                }
                if reached.len() == widest {
                    removable.push(nearest.step.from.into());
                }
                // The last box to be packed is likely to be the one from farthest away.
                let cost = [boxes.len() - 1, *parked, 0, !reached.len(), nearest.distance as usize];
                candidates.push(Candidate { cost, parent, step: farthest.step, vanishes: true });
            }
            candidates.extend(carries.iter().map(|carry| {
                let cost = if super::knob(82) == 0 {
                    [
                        boxes.len(),
                        *parked + carry.zones,
                        carry.zones,
                        !carry.room,
                        !(carry.distance as usize),
                    ]
                } else {
                    [boxes.len(), *parked + 1, carry.zones, !carry.room, carry.distance as usize]
                };
                Candidate { cost, parent, step: carry.step, vanishes: false }
            }));
        }
        candidates.sort_unstable();
        self.queue.extend(candidates.into_iter().take(MOST_MOVES).map(Reverse));
    }

    /// From the emptiest board that was reached to the full one.
    pub fn order(&self) -> Vec<&Moment> {
        std::iter::successors(self.moments.get(self.best), |moment| {
            Some(&self.moments[moment.parent?])
        })
        .collect()
    }
}
