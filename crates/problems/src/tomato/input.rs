//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Tomato {
    fn form() -> Form {
        Form::default()
            .line([Field::columns("M", 2..=1_000), Field::rows("N", 2..=1_000)])
            .board(Field::cell(-1..=1), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let is_empty = case.board.values().iter().all(|&value| value < 0);
        Vec::from_iter(is_empty.then(|| Finding::note(Part::Whole, words::no_tomato())))
    }
}
