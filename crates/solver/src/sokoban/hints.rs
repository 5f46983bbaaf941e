//! What can be said of a position at a glance, and for certain.

use gridstep_engine::games::sokoban::tile;
use gridstep_engine::{Cell, Grid};

use super::course::Course;
use super::deadlock::Deadlocks;
use super::freeze::frozen;
use super::map::{Map, Way};

/// Matching is tried while targets × spots is below this.
const MOST_MATCHING_WORK: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hints {
    /// Playable floor from which a box can never reach a target, in reading order.
    pub dead: Vec<Cell>,
    /// Whether the game is proved unwinnable.
    pub lost: bool,
}

pub fn hints(board: &Grid) -> Hints {
    let map = Map::new(board);
    let course = Course::new(&map, Way::Push);
    let dead = map.floor().filter(|&spot| course.dead[spot]).map(|spot| map.cell(spot)).collect();
    Hints { dead, lost: is_lost(board, &map, &course) }
}

pub fn is_lost(board: &Grid, map: &Map, course: &Course) -> bool {
    let boxes = &map.start.boxes;
    let loose_in_reach = boxes.iter().filter(|&&spot| !course.goals.has(spot)).count();
    loose_in_reach < board.count(tile::BOX)
        || boxes.len() > map.targets.len()
        || boxes.iter().any(|&spot| course.dead[spot])
        || !course.is_done(&frozen(map, &course.dead, boxes))
        || map.targets.len().saturating_mul(map.size()) <= MOST_MATCHING_WORK
            && Deadlocks::default().is_stuck(map, course, boxes)
}
