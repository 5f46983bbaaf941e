//! The judge's guarantees about a Sokoban board.

use gridstep_engine::{Cell, Direction, Finding, Grid, Part};

use super::tile::{BOX, PLACED_BOX, TARGET, WALL, WORKER_ON_TARGET};
use super::{LETTERS, words};

const WAYS: [Direction; 4] = [Direction::UP, Direction::DOWN, Direction::LEFT, Direction::RIGHT];

pub fn audit(board: &Grid, findings: &mut Vec<Finding>) {
    if !is_walled(board)
        && let Some(gap) = board.border().find(|&cell| board[cell] != WALL)
    {
        findings.push(Finding::note(Part::Cell(gap), words::open_border()));
    }
    let loose = board.count(BOX);
    let unfilled = board.count(TARGET) + board.count(WORKER_ON_TARGET);
    if loose != unfilled {
        let placed = board.count(PLACED_BOX);
        let cause = words::unequal_counts(loose + placed, unfilled + placed);
        findings.push(Finding::note(Part::Whole, cause));
    }
    if loose == 0 {
        findings.push(Finding::note(Part::Whole, words::already_complete()));
    }
}

/// A loose box that walls keep the worker from.
pub fn sealed_box(board: &Grid) -> Option<Cell> {
    let mut unreached = board.clone();
    let mut reached = vec![LETTERS.player(board)];
    while let Some(cell) = reached.pop() {
        for next in WAYS.iter().filter_map(|&way| board.neighbour(cell, way)) {
            if std::mem::replace(&mut unreached[next], WALL) != WALL {
                reached.push(next);
            }
        }
    }
    unreached.first(&[BOX])
}

fn is_walled(board: &Grid) -> bool {
    let is_wall = |row: &[u8]| row.iter().all(|&symbol| symbol == WALL);
    is_wall(board.row(0))
        && is_wall(board.row(board.rows() - 1))
        && board.lines().all(|row| row[0] == WALL && row[row.len() - 1] == WALL)
}
