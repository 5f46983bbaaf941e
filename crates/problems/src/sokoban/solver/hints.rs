//! What can be said of a position at a glance, and for certain.

use gridstep_engine::Grid;
use gridstep_engine::keyed::Outlook;

use super::deadlock::Deadlocks;
use super::freeze::frozen;
use super::{Course, Map, Way};
use crate::sokoban::tile;

/// Matching is tried while targets × spots is below this.
const MOST_MATCHING_WORK: usize = 100_000;

pub fn outlook(board: &Grid) -> Outlook {
    let map = Map::new(board);
    let course = Course::new(&map, Way::Push);
    let dead = map.floor().filter(|&spot| course.dead[spot]).map(|spot| map.cell(spot)).collect();
    Outlook { dead, lost: is_lost(board, &map, &course) }
}

pub fn is_lost(board: &Grid, map: &Map, course: &Course) -> bool {
    let boxes = &map.start.boxes;
    let loose_in_reach = boxes.iter().filter(|&&spot| !course.goals.contains(spot)).count();
    loose_in_reach < board.count(tile::BOX)
        || boxes.len() > map.targets.len()
        || boxes.iter().any(|&spot| course.dead[spot])
        || !course.is_done(&frozen(map, &course.dead, boxes))
        || map.targets.len().saturating_mul(map.size()) <= MOST_MATCHING_WORK
            && Deadlocks::default().is_stuck(map, course, boxes)
}
