//! Tests for the angler.

use super::Fishing;
use crate::prelude::*;

impl Checkable for Fishing {
    const RECIPES: &'static [Recipe<Case>] = &[
        recipe!("no-sharks", 1, |chance, _| pond(chance, (2, 3), 0, 0)),
        recipe!("tiny", 24, |chance, variant| {
            pond(chance, (2 + variant % 2, 2 + variant / 8), 1 + variant % 4, 3)
        }),
        recipe!("to-and-fro", 36, |chance, variant| {
            let size = chance.size(2..=4 + variant / 12);
            pond(chance, size, 2 + variant / 4, 14)
        }),
        recipe!("crowded", 30, |chance, variant| {
            let (rows, columns) = chance.size(3..=4 + variant / 10);
            pond(chance, (rows, columns), rows * columns - variant % 3, [1, 2, 5][variant % 3])
        }),
        recipe!("fast", 16, |chance, variant| {
            let size = chance.size(2..=7);
            pond(chance, size, 3 + variant / 2, 1_000)
        }),
        recipe!("long-and-thin", 2, |chance, variant| {
            pond(chance, [(2, 100), (100, 2)][variant], 40, 300)
        }),
        recipe!("largest", 2, |chance, variant| {
            pond(chance, (100, 100), [300, 10_000][variant], 1_000)
        }),
    ];
    const CUTS: &'static [Cut<Case>] = cuts::form::ALL;

    /// Many programs move a shark a cell at a time.
    fn effort(case: &Case) -> u64 {
        let lap = (case.board.rows() + case.board.columns()) as u64;
        case.board.columns() as u64 * (case.cells() + lap * case.pieces.len() as u64 / 4)
    }
}

fn pond(chance: &mut Chance, (rows, columns): (usize, usize), sharks: usize, fastest: i32) -> Case {
    let board = Grid::filled(rows, columns, 0);
    let mut sizes = Vec::from_iter(1..=(3 * sharks as i32).min(10_000));
    chance.shuffle(&mut sizes);
    let cells = chance.cells(&board.area(), sharks);
    let shark = |(at, size): (Cell, i32)| {
        [at.row as i32, at.column as i32, chance.value(0..=fastest), chance.value(1..=4), size]
    };
    Case { pieces: cells.into_iter().zip(sizes).map(shark).collect(), ..Fishing::case(board) }
}
