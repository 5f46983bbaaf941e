//! The judge's guarantees about a Sokoban board.

use super::*;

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
    let mut is_reached = board.map(|_| false);
    is_reached.flood(LETTERS.player(board), |_, next| board[next] != WALL);
    board.find(&[BOX]).find(|&cell| !is_reached[cell])
}

fn is_walled(board: &Grid) -> bool {
    let is_wall = |row: &[u8]| row.iter().all(|&symbol| symbol == WALL);
    is_wall(board.row(0))
        && is_wall(board.row(board.rows() - 1))
        && board.lines().all(|row| row[0] == WALL && row[row.len() - 1] == WALL)
}
