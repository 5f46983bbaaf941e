//! Tests for the tomatoes.

use super::Tomato;
use crate::prelude::*;

impl Checkable for Tomato {
    const RECIPES: &'static [Recipe<Case>] = &[
        recipe!("tiny", 24, |chance, variant| {
            random(chance, (2 + variant % 2, 2 + variant / 12), 25, 1 + variant % 3)
        }),
        recipe!("none-ripe", 3, |chance, variant| {
            random(chance, (2, 2 + variant), 15 * variant, 0)
        }),
        recipe!("ripe-already", 4, |chance, variant| {
            random(chance, (2 + variant / 2, 3), 40 * (variant % 2), 9)
        }),
        recipe!("some-never-ripen", 16, |chance, variant| chance.until(|chance| {
            let size = chance.size(3..=4 + variant / 4);
            let case = random(chance, size, 25, 1 + variant % 2);
            let end = Self::finish(&case);
            (end.days > 1 && end.unripe == 1 + variant / 12).then_some(case)
        })),
        recipe!("all-ripen", 40, |chance, variant| chance.until(|chance| {
            let size = chance.size(2..=5 + variant / 6);
            let case = random(chance, size, 20, 1 + variant % 3);
            let end = Self::finish(&case);
            (end.days > 2 && end.unripe == 0).then_some(case)
        })),
        recipe!("long-and-thin", 2, |chance, variant| {
            random(chance, [(2, 1_000), (1_000, 2)][variant], 0, 1)
        }),
        recipe!("winding", 3, |_, variant| winding([7, 25, 101][variant])),
        recipe!("largest", 1, |chance, _| random(chance, (1_000, 1_000), 0, 3)),
    ];
    const CUTS: &'static [Cut<Case>] = &[cuts::form::smaller_board, cuts::form::plainer_cells];

    fn effort(case: &Case) -> u64 {
        8 * case.cells()
    }
}

/// `gaps` is the percentage of empty cells.
fn random(chance: &mut Chance, size: (usize, usize), gaps: usize, ripe: usize) -> Case {
    let mut tray = chance.board(size, gaps, -1..=-1);
    for cell in chance.cells(&tray.area(), ripe.max(1)) {
        tray[cell] = (ripe > 0).into();
    }
    Tomato::case(tray)
}

/// One path that goes to and fro, and so takes a day for nearly every tomato.
fn winding(side: usize) -> Case {
    let is_a_wall =
        |Cell { row, column }| row % 2 == 1 && column != if row % 4 == 1 { side - 1 } else { 0 };
    let mut tray = Grid::from_fn(side, side, |cell| -i32::from(is_a_wall(cell)));
    tray[Cell::new(0, 0)] = 1;
    Tomato::case(tray)
}
