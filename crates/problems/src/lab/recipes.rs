//! Tests for the laboratory. The usual program tries every three empty cells, so few tests have many.

use super::Lab;
use crate::prelude::*;

impl Checkable for Lab {
    const RECIPES: &'static [Recipe<Case>] = &[
        recipe!("tiny", 20, |chance, variant| random(chance, (3, 3), 3 + variant % 5, 2)),
        recipe!("small", 36, |chance, variant| {
            let size = [(3, 4), (4, 3), (4, 4), (3, 5), (5, 3), (4, 5)][variant % 6];
            random(chance, size, 7 + variant / 9, 2 + variant % 2)
        }),
        recipe!("just-three-empty", 3, |chance, variant| random(chance, (3 + variant, 3), 3, 2)),
        recipe!("most-viruses", 4, |chance, variant| random(chance, (5, 5 + variant / 2), 14, 10)),
        recipe!("roomy", 16, |chance, variant| chance.best_of(4, safe, |chance| {
            random(chance, [(4, 5), (5, 4), (3, 8), (8, 3)][variant % 4], 14 + variant / 4, 2)
        })),
        recipe!("largest", 4, |chance, variant| {
            random(chance, (8, 8), [10, 16, 24, 40][variant], 2 + variant)
        }),
    ];
    const CUTS: &'static [Cut<Case>] = &[cuts::form::smaller_board, cuts::form::plainer_cells];
}

fn safe(case: &Case) -> usize {
    Lab::finish(case).floor.count(super::EMPTY)
}

/// All other cells are walls.
fn random(
    chance: &mut Chance,
    (rows, columns): (usize, usize),
    empty: usize,
    viruses: usize,
) -> Case {
    let mut floor = Grid::filled(rows, columns, 1);
    for (index, cell) in chance.cells(&floor.area(), viruses + empty).into_iter().enumerate() {
        floor[cell] = if index < viruses { 2 } else { 0 };
    }
    Lab::case(floor)
}
