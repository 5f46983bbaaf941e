//! Every proof that a position is lost, cheapest first.

use super::corral::Corrals;
use super::freeze::frozen;
use super::matching::Reach;
use super::position::hash;
use super::{Carrier, Course, Map, Position, Spot, Table, Way, Zones};

/// Frozen boxes count as walls only while boxes × spots is below this: each new set costs as much.
const MOST_REACH_WORK: usize = 100_000;

/// Past these sizes a cache starts afresh.
const MOST_REACH_BYTES: usize = 16 << 20;
const MOST_VERDICTS: usize = 800_000;

#[derive(Default)]
pub struct Deadlocks {
    /// By the hash of the frozen boxes.
    reaches: Table<Reach>,
    reach_bytes: usize,
    carrier: Carrier,
    corrals: Corrals,
    effort: usize,
}

impl Deadlocks {
    /// By frozen boxes, or for want of a goal for each box.
    pub fn is_stuck(&mut self, map: &Map, course: &Course, boxes: &[Spot]) -> bool {
        let mut walls =
            if course.way == Way::Push { frozen(map, &course.dead, boxes) } else { Vec::new() };
        if !course.is_done(&walls) {
            return true;
        }
        let goals = map.goals(course.way).len();
        if goals * map.size() > MOST_REACH_WORK {
            walls.clear();
        }
        if self.reach_bytes > MOST_REACH_BYTES {
            (self.reaches, self.reach_bytes) = Default::default();
        }
        let reach = self.reaches.entry(hash(&walls)).or_insert_with(|| {
            let reach = Reach::new(map, course.way, &walls, &mut self.carrier);
            self.reach_bytes += reach.bytes();
            self.effort += goals - walls.len();
            reach
        });
        !reach.can_match(boxes)
    }

    /// For a position whose last move ended on `moved`. `zones` has been entered, and is completed.
    pub fn is_lost(
        &mut self,
        map: &Map,
        course: &Course,
        position: &Position,
        zones: &mut Zones,
        moved: Spot,
    ) -> bool {
        self.effort += 1;
        if self.is_stuck(map, course, &position.boxes) {
            return true;
        }
        if self.corrals.verdicts.len() > MOST_VERDICTS {
            self.corrals.verdicts.clear();
        }
        zones.complete(map);
        self.corrals.is_hopeless(map, course, position, zones, moved)
    }

    /// The work so far, in passes over the floor.
    pub fn effort(&self) -> usize {
        self.effort + self.corrals.effort
    }

    pub fn bytes(&self) -> usize {
        self.reach_bytes + self.corrals.verdicts.capacity() * 20
    }
}
