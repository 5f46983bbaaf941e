//! Corrals: floor that boxes fence off from the worker.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::freeze::frozen;
use super::{BLOCKED, Course, HOME, Map, Move, Position, Spot, Table, WALL, Way, Zones};

/// A search of one corral gives up after this many positions.
const MOST_POSITIONS: usize = 200;

/// The boxes of a PI-corral: one that must be opened, and whose fence can only be pushed inwards,
/// by pushes that are all possible now. Any solution can be reordered to begin with one of them.
pub fn urgent_boxes(map: &Map, course: &Course, zones: &Zones) -> Option<Vec<Spot>> {
    let seeds = zones.spots.chunk_by(|&a, &b| zones.of[a] == zones.of[b]).skip(1);
    seeds.filter_map(|zone| fence(map, course, zones, zone[0])).min_by_key(Vec::len)
}

/// Grows a corral over whatever stands in the way of a push, and returns its pushable boxes.
fn fence(map: &Map, course: &Course, zones: &Zones, seed: Spot) -> Option<Vec<Spot>> {
    let mut inside = map.blocked_by(&[seed]);
    let (mut pending, mut pushable, mut is_unfinished) = (vec![seed], Vec::new(), false);
    let has_spare_goals = map.targets.len() > map.start.boxes.len();
    while let Some(spot) = pending.pop() {
        let (is_box, is_goal) = (zones.of[spot] == BLOCKED, course.goals.contains(spot));
        is_unfinished |= if is_box { !is_goal } else { is_goal && !has_spare_goals };
        for side in 0..4 {
            let (near, far) = (map.next(spot, side), map.next(spot, side ^ 1));
            let joining = match (zones.of[near], zones.of[far]) {
                _ if !is_box => near,
                (_, beyond) if course.dead[far] || beyond == BLOCKED && inside[far] => continue,
                (HOME, HOME) => return None,
                (HOME, BLOCKED) => far,
                (HOME, _) => {
                    pushable.push(spot);
                    far
                }
                _ => near,
            };
            if !std::mem::replace(&mut inside[joining], true) {
                pending.push(joining);
            }
        }
    }
    pushable.dedup();
    is_unfinished.then_some(pushable)
}

/// Tries to open corrals with every other box taken away, which can only make it easier.
#[derive(Default)]
pub struct Corrals {
    /// Whether each set of boxes is known to be hopeless.
    pub verdicts: Table<bool>,
    /// Positions looked at.
    pub effort: usize,
    zones: Zones,
}

impl Corrals {
    /// Whether a corral beside the box on `moved` can never be cleared.
    pub fn is_hopeless(
        &mut self,
        map: &Map,
        course: &Course,
        position: &Position,
        zones: &Zones,
        moved: Spot,
    ) -> bool {
        let near = map.around(moved).into_iter().flat_map(|next| {
            let beyond = if zones.of[next] == BLOCKED { map.around(next) } else { [WALL; 4] };
            beyond.into_iter().chain([next])
        });
        let mut corrals =
            Vec::from_iter(near.filter(|&spot| zones.is_corral(spot)).map(|spot| zones.of[spot]));
        corrals.sort_unstable();
        corrals.dedup();
        let mut is_hopeless = |corrals: &[u16]| {
            let boxes = fenced(map, &position.boxes, |spot| corrals.contains(&zones.of[spot]));
            self.search(map, course, Position { boxes, worker: position.worker })
        };
        corrals.chunks(1).any(&mut is_hopeless) || corrals.len() > 1 && is_hopeless(&corrals)
    }

    /// Moves a box one spot at a time, and drops those that no longer fence anything in.
    fn search(&mut self, map: &Map, course: &Course, start: Position) -> bool {
        self.zones.enter(map, &start);
        self.effort += 1;
        let key = self.zones.hash;
        if let Some(&verdict) = self.verdicts.get(&key) {
            return verdict;
        }
        let mut seen = Table::<()>::default();
        let mut queue = BinaryHeap::from([((Reverse(start.boxes.len()), 0), 0)]);
        let mut positions = vec![start];
        self.verdicts.insert(key, false);
        seen.insert(key, ());
        while let Some((_, index)) = queue.pop() {
            let position = positions[index].clone();
            if positions.len() > MOST_POSITIONS || course.is_done(&position.boxes) {
                return false;
            }
            self.zones.enter(map, &position);
            for step in single_moves(map, course, &position, &self.zones) {
                let mut next = position.after(step);
                self.effort += 1;
                if course.way == Way::Push
                    && !course.is_done(&frozen(map, &course.dead, &next.boxes))
                {
                    continue;
                }
                self.zones.enter(map, &next);
                let hash = self.zones.hash;
                if seen.insert(hash, ()).is_none() && self.verdicts.get(&hash) != Some(&true) {
                    next.boxes = fenced(map, &next.boxes, |spot| self.zones.is_corral(spot));
                    if course.is_done(&next.boxes) {
                        return false;
                    }
                    queue.push((
                        (Reverse(next.boxes.len()), self.zones.spots.len()),
                        positions.len(),
                    ));
                    positions.push(next);
                }
            }
        }
        self.verdicts.extend(seen.into_keys().map(|hash| (hash, true)));
        true
    }
}

/// The boxes that touch a corral, and the boxes that touch those.
fn fenced(map: &Map, boxes: &[Spot], is_corral: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let mut kept = Vec::with_capacity(boxes.len());
    kept.extend(boxes.iter().filter(|&&spot| map.around(spot).into_iter().any(&is_corral)));
    let mut is_fence = map.blocked_by(&kept);
    is_fence[WALL] = false;
    let leans =
        |&&spot: &&Spot| !is_fence[spot] && map.around(spot).iter().any(|&next| is_fence[next]);
    kept.extend(boxes.iter().filter(leans));
    kept
}

fn single_moves(map: &Map, course: &Course, position: &Position, zones: &Zones) -> Vec<Move> {
    let mut moves = Vec::new();
    for &from in &position.boxes {
        for side in (0..4).filter(|&side| zones.of[map.next(from, side)] == HOME) {
            let (to, worker) = map.shift(course.way, from, side);
            let is_free = |spot: Spot| spot == from || zones.of[spot] != BLOCKED;
            if !course.dead[to] && is_free(to) && is_free(worker) {
                moves.push(Move { from: from as u16, to: to as u16, worker: worker as u16 });
            }
        }
    }
    moves
}
