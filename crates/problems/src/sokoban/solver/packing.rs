//! The order in which to fill the goals, found by taking boxes back off them.
//!
//! A box vanishes once it reaches a spot on which a box starts. Where none can, boxes are parked
//! elsewhere to make way, in a search whose buckets are the boxes left, those on goals, and the zones.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Buckets, Carrier, Carry, Course, Map, Move, Position, Spot, Table, Zones};

/// The search settles for its best after passing over this many spots.
const MOST_SPOTS: usize = 9_000_000;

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
    /// The least goes first: by boxes parked, then by the freedom that it leaves, then by distance.
    parked: usize,
    freedom: Reverse<usize>,
    distance: isize,
    parent: usize,
    step: Move,
    vanishes: bool,
}

#[derive(Default)]
pub struct Packing {
    moments: Vec<Moment>,
    expanded: usize,
    queue: Buckets<Candidate>,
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
        Self { moments, ..Self::default() }
    }

    /// Takes one step, unless the search is over. `back` is the course that pulls.
    pub fn grow(&mut self, map: &Map, back: &Course, carrier: &mut Carrier) -> bool {
        self.effort += 1;
        if self.effort * map.size().max(150) > MOST_SPOTS
            || self.moments.get(self.best).is_none_or(|best| best.position.boxes.is_empty())
        {
            return false;
        }
        if self.expanded < self.moments.len() {
            self.expand(map, back, carrier);
            return true;
        }
        let next = self.queue.next_turn().and_then(|bucket| self.queue.pop(bucket));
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
        let Moment { position, sources, .. } = &self.moments[parent];
        let (is_source, is_goal) = (map.blocked_by(sources), map.blocked_by(&map.targets));
        self.zones.split(map, position);
        let mut carries = Vec::new();
        carrier.each_move(map, back, position, &self.zones, &position.boxes, |carry| {
            carries.push(carry);
        });
        for of_one_box in carries.chunk_by(|a, b| a.step.from == b.step.from) {
            self.effort += 3;
            self.queue_vanishing(parent, of_one_box, &is_source);
            self.queue_parkings(parent, of_one_box, &is_goal);
        }
    }

    /// A box that can reach many sources goes first, and then one that is near to them.
    fn queue_vanishing(&mut self, parent: usize, carries: &[Carry], is_source: &[bool]) {
        let Moment { position, parked, .. } = &self.moments[parent];
        let arrivals =
            Vec::from_iter(carries.iter().filter(|carry| is_source[usize::from(carry.step.to)]));
        let (Some(nearest), Some(farthest)) = (arrivals.first(), arrivals.last()) else { return };
        let reached = BTreeSet::from_iter(arrivals.iter().map(|carry| carry.step.to));
        let candidate = Candidate {
            parked: *parked,
            freedom: Reverse(reached.len()),
            distance: nearest.distance as isize,
            parent,
            // The last box to be packed is likely to be the one from farthest away.
            step: farthest.step,
            vanishes: true,
        };
        self.queue.push([position.boxes.len() as u16 - 1, 0, 0, 0], candidate);
    }

    /// A box is best parked where it leaves the most room, and then far away.
    fn queue_parkings(&mut self, parent: usize, carries: &[Carry], is_goal: &[bool]) {
        let Moment { position: Position { boxes, .. }, parked, .. } = &self.moments[parent];
        let on_goals = boxes.iter().filter(|&&spot| is_goal[spot]).count();
        let mut parkings =
            Vec::from_iter(carries.iter().map(|&Carry { step, distance, zones, room }| {
                let [from, to] =
                    [step.from, step.to].map(|spot| usize::from(is_goal[usize::from(spot)]));
                let bucket = [boxes.len(), 1 + on_goals + to - from, zones.min(3), 0];
                let (freedom, distance) = (Reverse(room), -(distance as isize));
                let candidate =
                    Candidate { parked: *parked, freedom, distance, parent, step, vanishes: false };
                (bucket.map(|value| value as u16), candidate)
            }));
        parkings.sort_unstable();
        for (bucket, parking) in parkings.into_iter().take(MOST_PARKINGS) {
            self.queue.push(bucket, parking);
        }
    }

    /// The boxes at each moment, from the full board to the emptiest that was reached.
    pub fn boards(&self) -> Vec<Vec<Spot>> {
        let before = |moment: &&Moment| Some(&self.moments[moment.parent?]);
        let moments = Vec::from_iter(std::iter::successors(self.moments.get(self.best), before));
        moments.into_iter().rev().map(|moment| moment.position.boxes.clone()).collect()
    }
}
