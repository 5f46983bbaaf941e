//! Tests for the shark. A wrong choice between equals costs seconds only later, so most seas have
//! many small fish.

use super::{SHARK, Shark};
use crate::prelude::*;

impl Checkable for Shark {
    const RECIPES: &'static [Recipe<Case>] = &[
        recipe!("tiny", 20, |chance, variant| sea(chance, 2 + variant / 8, 60, 2)),
        recipe!("equally-near", 36, |chance, variant| chance.until(|chance| {
            let case = sea(chance, 4 + variant / 12, 25 + variant, 1 + variant as i32 % 3);
            let has_a_tie = |steps| !Self::after_steps(&case, steps).spared.is_empty();
            (1..4).any(has_a_tie).then_some(case)
        })),
        recipe!("larger-fish-in-the-way", 30, |chance, variant| chance.until(|chance| {
            let case = sea(chance, 3 + variant / 6, 60, 3 + variant as i32 % 4);
            (Self::finish(&case).size > 2).then_some(case)
        })),
        recipe!("nothing-to-eat", 4, |chance, variant| chance.until(|chance| {
            let case = sea(chance, 3, 30 * variant, 6);
            Self::outcomes(&case).is_empty().then_some(case)
        })),
        recipe!("outgrows-nine", 8, |chance, variant| chance.until(|chance| {
            let case = sea(chance, 7 + variant / 2, 100, 1 + variant as i32 / 2);
            (Self::finish(&case).size > SHARK).then_some(case)
        })),
        recipe!("largest", 5, |chance, variant| {
            sea(chance, 20, [2, 10, 30, 60, 100][variant], [1, 2, 6, 4, 2][variant])
        }),
    ];
    const CUTS: &'static [Cut<Case>] =
        &[cuts::form::smaller_board, cuts::form::plainer_cells, cuts::form::smaller_cells];
}

fn sea(chance: &mut Chance, side: usize, density: usize, largest: i32) -> Case {
    let mut sea = chance.board((side, side), density, 1..=largest);
    let start = chance.cells(&sea.area(), 1)[0];
    sea[start] = SHARK;
    Shark::case(sea)
}
