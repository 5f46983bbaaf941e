//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Shark {
    fn form() -> Form {
        Form::default()
            .line([Field::side("N", 2..=20).up_to(50)])
            .board(Field::cell_among(&[0, 1, 2, 3, 4, 5, 6, SHARK]), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        Vec::from_iter(case.require_one(SHARK, Text("shark (9)", "아기 상어(9)")))
    }

    fn work(case: &Case) -> u64 {
        2 * case.cells() * (case.cells() - case.board.count(0) as u64)
    }
}
