//! Macro moves: everywhere that one box can be taken while the others stand still.

use super::cuts::Cuts;
use super::{BLOCKED, Course, HOME, Map, Move, Position, Spot, Way, Zones};

/// The distance to a spot that cannot be reached.
pub const FAR: u32 = u32::MAX;

/// A box on a spot, with the worker on one side of it.
#[derive(Clone, Copy)]
pub struct Stop {
    pub spot: u32,
    pub side: u8,
    /// In pushes or pulls.
    pub distance: u32,
    /// The index of the stop before.
    pub previous: u32,
}

#[derive(Default)]
pub struct Carrier {
    pub cuts: Cuts,
    /// Nearest first.
    pub stops: Vec<Stop>,
    seen: Vec<u8>,
}

/// A move, and what it does to the zones.
pub struct Carry {
    pub step: Move,
    pub distance: u32,
    pub zones: usize,
    /// The size of the worker's zone.
    pub room: usize,
}

impl Carrier {
    /// Lists the stops that follow from `starts`, on a floor that `cuts` has surveyed.
    pub fn spread(
        &mut self,
        map: &Map,
        way: Way,
        blocked: &[bool],
        avoided: &[bool],
        starts: impl IntoIterator<Item = (Spot, usize)>,
    ) {
        self.seen.clear();
        self.seen.resize(map.size(), 0);
        self.stops.clear();
        starts.into_iter().for_each(|(spot, side)| self.visit(map, spot, side, 0, 0));
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index) {
            let mut sides = self.cuts.sides(map, stop.spot as Spot, stop.side.into());
            while sides != 0 {
                let side = sides.trailing_zeros() as usize & 3;
                sides &= sides - 1;
                let (to, worker) = map.shift(way, stop.spot as Spot, side);
                if !(blocked[to] | blocked[worker] | avoided[to]) {
                    self.visit(map, to, side, stop.distance + 1, index as u32);
                }
            }
            index += 1;
        }
    }

    #[inline]
    fn visit(&mut self, map: &Map, spot: Spot, side: usize, distance: u32, previous: u32) {
        if self.seen[spot] >> side & 1 == 0 {
            self.seen[spot] |= self.cuts.sides(map, spot, side);
            self.stops.push(Stop { spot: spot as u32, side: side as u8, distance, previous });
        }
    }

    /// Lists the stops from which a lone box can be taken to any of `goals`, after a survey.
    pub fn gather(&mut self, map: &Map, way: Way, blocked: &[bool], goals: &[Spot]) {
        let starts = goals.iter().flat_map(|&goal| (0..4).map(move |side| (goal, side)));
        let starts =
            starts.filter(|&(goal, side)| !blocked[goal] && !blocked[map.next(goal, side)]);
        self.spread(map, way.reverse(), blocked, blocked, starts);
    }

    /// How far a lone box on each spot is from the nearest of `goals`.
    pub fn distances(&mut self, map: &Map, way: Way, walls: &[Spot], goals: &[Spot]) -> Vec<u32> {
        let blocked = map.blocked_by(walls);
        self.cuts.survey(map, &blocked, map.floor());
        self.gather(map, way, &blocked, goals);
        let mut distances = vec![FAR; map.size()];
        self.stops.iter().rev().for_each(|stop| distances[stop.spot as Spot] = stop.distance);
        goals.iter().for_each(|&goal| distances[goal] = 0);
        distances
    }

    /// Shows `take` every move of the `movable` boxes that keeps off dead spots, box by box.
    pub fn each_move(
        &mut self,
        map: &Map,
        course: &Course,
        position: &Position,
        zones: &Zones,
        movable: &[Spot],
        mut take: impl FnMut(Carry),
    ) {
        let (way, dead) = (course.way, &course.dead);
        let mut blocked = map.blocked_by(&position.boxes);
        for &from in movable {
            let around = map.around(from).map(|next| zones.of[next]);
            let can_start = |&side: &usize| {
                let (to, worker) = map.shift(way, from, side);
                around[side] == HOME
                    && !blocked[to]
                    && !dead[to]
                    && (worker == from || !blocked[worker])
            };
            let Some(side) = (0..4).find(can_start) else { continue };
            let is_new =
                |&side: &usize| around[side] != BLOCKED && !around[..side].contains(&around[side]);
            let untouched = zones.count - (0..4).filter(is_new).count();

            blocked[from] = false;
            self.cuts.survey(map, &blocked, [from]);
            self.spread(map, way, &blocked, dead, [(from, side)]);
            blocked[from] = true;
            for stop in &self.stops[1..] {
                let to = stop.spot as Spot;
                let worker = map.next(to, stop.side.into());
                take(Carry {
                    step: Move { from: from as u16, to: to as u16, worker: worker as u16 },
                    distance: stop.distance,
                    zones: untouched + self.cuts.parts(to),
                    room: self.cuts.room(to, worker),
                });
            }
        }
    }
}
