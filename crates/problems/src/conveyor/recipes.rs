//! Tests for the conveyor.

use super::*;

impl Checkable for Conveyor {
    const RECIPES: &[Recipe<Case>] = &[
        recipe!("shortest", 12, |chance, variant| {
            Belt { half: 2, strongest: 2 + variant / 4, worn: 1 + variant % 4 }.make(chance)
        }),
        recipe!("soon-over", 30, |chance, variant| {
            Belt { half: 3 + variant % 5, strongest: 3, worn: 2 + variant / 6 }.make(chance)
        }),
        recipe!("queues", 40, |chance, variant| {
            let half = 4 + variant % 6;
            let worn = chance.number(half..=2 * half);
            Belt { half, strongest: 3 + variant / 5, worn }.make(chance)
        }),
        recipe!("every-plate", 8, |chance, variant| {
            Belt { half: 2 + variant, strongest: 12, worn: 4 + 2 * variant }.make(chance)
        }),
        recipe!("most-durable", 3, |chance, variant| {
            Belt { half: 2 + 2 * variant, strongest: 1_000, worn: 2 + variant }.make(chance)
        }),
        recipe!("longest", 3, |chance, variant| {
            let (strongest, worn) = [(5, 20), (10, 200), (100, 100)][variant];
            Belt { half: 100, strongest, worn }.make(chance)
        }),
    ];
    const CUTS: &[Cut<Case>] =
        &[form::smaller_settings, form::smaller_board, form::smaller_cells, form::plainer_cells];

    fn effort(case: &Case) -> u64 {
        2 * case.cells() * Self::finish(case).rounds as u64
    }
}

struct Belt {
    /// The plates on its upper side.
    half: usize,
    strongest: usize,
    /// How many worn plates end the game.
    worn: usize,
}

impl Belt {
    fn make(self, chance: &mut Chance) -> Case {
        let plates = chance.board((2, self.half), 100, 1..=self.strongest as i32);
        Conveyor::case(plates).with_settings(&[self.worn as i32])
    }
}
