//! The judge's guarantees about a Sokoban board.

use super::tile::{BOX, PLACED_BOX, TARGET, WALL, WORKER_ON_TARGET};
use super::{border, words};
use crate::{Finding, Setup, Spot};

pub fn audit(Setup { board, .. }: &Setup, findings: &mut Vec<Finding>) {
    if let Some(gap) = border(board).find(|&cell| board[cell] != WALL) {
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
