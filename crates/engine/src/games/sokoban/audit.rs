//! The judge's guarantees about a Sokoban board.

use super::tile::{BOX, PLACED_BOX, TARGET, WALL, WORKER_ON_TARGET};
use super::{border, words};
use crate::{Finding, Grid, Setup, Spot};

pub fn audit(Setup { board, .. }: &Setup, findings: &mut Vec<Finding>) {
    if !is_walled(board)
        && let Some(gap) = border(board).find(|&cell| board[cell] != WALL)
    {
        findings.push(Finding::note(Spot::Cell(gap), words::open_border()));
    }
    let loose = board.count(BOX);
    let unfilled = board.count(TARGET) + board.count(WORKER_ON_TARGET);
    if loose != unfilled {
        let placed = board.count(PLACED_BOX);
        let cause = words::unequal_counts(loose + placed, unfilled + placed);
        findings.push(Finding::note(Spot::Board, cause));
    }
    if loose == 0 {
        findings.push(Finding::note(Spot::Board, words::already_complete()));
    }
}

fn is_walled(board: &Grid) -> bool {
    let is_wall = |row: &[u8]| row.iter().all(|&symbol| symbol == WALL);
    is_wall(board.row(0))
        && is_wall(board.row(board.rows() - 1))
        && board.lines().all(|row| row[0] == WALL && row[row.len() - 1] == WALL)
}
