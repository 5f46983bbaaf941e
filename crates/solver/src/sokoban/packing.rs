//! The order in which to fill the goals, found by taking boxes back off them.
//!
//! A box vanishes once it reaches a spot on which a box starts. Where none can, boxes are parked
//! elsewhere to make way, in a search whose cells are the boxes left, those on goals, and the zones.

use super::carry::Carrier;
use super::cells::Cells;
use super::deadlock::Course;
use super::map::{Map, Spot};
use super::position::{Move, Position, Table, Zones};

/// The search settles for its best after passing over this many spots.
const PATIENCE: usize = 9_000_000;

/// Only so many of the places to park a box are kept, the best ones.
const MOST_PARKINGS: usize = 24;

/// A moment of the unpacking.
struct Moment {
    position: Position,
    /// The starting spots that no box has reached yet.
    sources: Vec<Spot>,
    parent: Option<usize>,
    parked: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Least first, so what should be large is inverted.
    cost: [usize; 3],
    parent: usize,
    step: Move,
    vanishes: bool,
}

pub struct Packing {
    moments: Vec<Moment>,
    expanded: usize,
    queue: Cells<Candidate>,
    seen: Table<()>,
    best: usize,
    zones: Zones,
    pub effort: usize,
}

impl Packing {
    pub fn new(map: &Map) -> Self {
        let goals = &map.targets;
        let sources =
            Vec::from_iter(map.start.boxes.iter().copied().filter(|spot| !goals.contains(spot)));
        let root =
            |position| Moment { position, sources: sources.clone(), parent: None, parked: 0 };
        let moments = Position::in_each_zone(map, goals).into_iter().map(root).collect();
        Self {
            moments,
            expanded: 0,
            queue: Cells::new(),
            seen: Table::default(),
            best: 0,
            zones: Zones::default(),
            effort: 0,
        }
    }

    /// Takes one step, unless the search is over. `back` is the course that pulls.
    pub fn grow(&mut self, map: &Map, back: &Course, carrier: &mut Carrier) -> bool {
        self.effort += 1;
        if self.effort * map.size().max(150) > PATIENCE
            || self.moments.get(self.best).is_none_or(|best| best.position.boxes.is_empty())
        {
            return false;
        }
        if self.expanded < self.moments.len() {
            self.expand(map, back, carrier);
            return true;
        }
        let next = self.queue.next_turn().and_then(|cell| self.queue.pop(cell));
        let Some(Candidate { parent, step, vanishes, .. }) = next else { return false };
        let before = &self.moments[parent];
        let (mut position, mut sources) = (before.position.after(step), before.sources.clone());
        if vanishes {
            position.boxes.retain(|&spot| spot != step.to.into());
            // Boxes that start on goals have no source of their own, so the last one serves them.
            if sources.len() > 1 {
                sources.retain(|&spot| spot != step.to.into());
            }
        }
        self.zones.enter(map, &position);
        if self.seen.insert(self.zones.hash, ()).is_none() {
            if position.boxes.len() < self.moments[self.best].position.boxes.len() {
                self.best = self.moments.len();
                self.queue.rewind();
            }
            let parked = before.parked + usize::from(!vanishes);
            self.moments.push(Moment { position, sources, parent: Some(parent), parked });
        }
        true
    }

    fn expand(&mut self, map: &Map, back: &Course, carrier: &mut Carrier) {
        let parent = self.expanded;
        self.expanded += 1;
        let Moment { position, sources, parked, .. } = &self.moments[parent];
        let (boxes, is_source) = (&position.boxes, map.blocked_by(sources));
        self.zones.split(map, position);
        let mut carries = Vec::new();
        carrier.each_move(map, back.way, &back.dead, position, &self.zones, boxes, |carry| {
            carries.push(carry);
        });

        let is_goal = map.blocked_by(&map.targets);
        let on_goals = boxes.iter().filter(|&&spot| is_goal[spot]).count();
        for carries in carries.chunk_by(|a, b| a.step.from == b.step.from) {
            self.effort += 3;
            let arrivals = Vec::from_iter(
                carries.iter().filter(|carry| is_source[usize::from(carry.step.to)]),
            );
            if let (Some(nearest), Some(farthest)) = (arrivals.first(), arrivals.last()) {
                let mut reached = Vec::from_iter(arrivals.iter().map(|carry| carry.step.to));
                reached.sort_unstable();
                reached.dedup();
                // The last box to be packed is likely to be the one from farthest away.
                let cost = [*parked, !reached.len(), nearest.distance as usize];
                self.queue.push(
                    [boxes.len() as u16 - 1, 0, 0, 0],
                    Candidate { cost, parent, step: farthest.step, vanishes: true },
                );
            }
            let mut parkings = Vec::from_iter(carries.iter().map(|carry| {
                let [from, to] = [carry.step.from, carry.step.to]
                    .map(|spot| usize::from(is_goal[usize::from(spot)]));
                let cell = [boxes.len(), 1 + on_goals + to - from, carry.zones.min(3), 0]
                    .map(|value| value as u16);
                let cost = [*parked, !carry.room, !(carry.distance as usize)];
                (cell, Candidate { cost, parent, step: carry.step, vanishes: false })
            }));
            parkings.sort_unstable();
            parkings
                .into_iter()
                .take(MOST_PARKINGS)
                .for_each(|(cell, parking)| self.queue.push(cell, parking));
        }
    }

    /// The boxes at each moment, from the full board to the emptiest that was reached.
    pub fn boards(&self) -> Vec<Vec<Spot>> {
        let before = |moment: &&Moment| Some(&self.moments[moment.parent?]);
        let moments = Vec::from_iter(std::iter::successors(self.moments.get(self.best), before));
        moments.into_iter().rev().map(|moment| moment.position.boxes.clone()).collect()
    }
}
