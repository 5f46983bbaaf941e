//! Tests for 2048. Most wrong slides still reach the same largest tile on a roomy board, so the
//! ones that show a fault need all five slides, or are crowded.

use super::{MOST_SLIDES, Merge, search};
use crate::prelude::*;

impl Checkable for Merge {
    const RECIPES: &'static [Recipe<Case>] = &[
        recipe!("one-cell", 2, |_, variant| Self::case(Grid::filled(1, 1, [2, 1_024][variant]))),
        recipe!("tiny", 14, |chance, variant| tiles(chance, 2 + variant / 7, 80, 3)),
        recipe!("stuck", 3, |chance, variant| chance.until(|chance| {
            let case = tiles(chance, 2 + variant / 2, 100, 10);
            Self::start(&case).plan.is_empty().then_some(case)
        })),
        recipe!("needs-five-slides", 30, |chance, variant| chance.until(|chance| {
            let case =
                tiles(chance, 3 + variant / 20, 60 + variant % 3 * 20, 3 + variant as i32 % 3);
            (Self::start(&case).plan.len() == MOST_SLIDES).then_some(case)
        })),
        recipe!("a-sixth-would-help", 8, |chance, variant| chance.until(|chance| {
            let case = tiles(chance, 3 + variant / 4, 90, 4);
            let best = |slides| search(&case.board, slides).0;
            (best(MOST_SLIDES + 1) > best(MOST_SLIDES)).then_some(case)
        })),
        recipe!("crowded", 14, |chance, variant| {
            tiles(chance, 4 + variant / 6, 95, 2 + variant as i32 % 4)
        }),
        recipe!("largest-tiles", 1, |_, _| Self::case(Grid::filled(8, 8, 1_024))),
        recipe!("largest", 1, |chance, _| tiles(chance, 20, 70, 6)),
    ];
    const CUTS: &'static [Cut<Case>] =
        &[cuts::form::smaller_board, cuts::form::plainer_cells, cuts::form::smaller_cells];
}

/// `kinds` is how many powers of two there are.
fn tiles(chance: &mut Chance, side: usize, density: usize, kinds: i32) -> Case {
    let powers = chance.until(|chance| {
        Some(chance.board((side, side), density, 1..=kinds)).filter(|it| it.total() > 0)
    });
    Merge::case(powers.map(|power| if power > 0 { 1 << power } else { 0 }))
}
