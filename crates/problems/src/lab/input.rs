//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Lab {
    fn form() -> Form {
        Form::default()
            .line([Field::rows("N", 3..=8).up_to(8), Field::columns("M", 3..=8).up_to(8)])
            .board(Field::cell(0..=2), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        match (case.board.count(0), case.board.count(2)) {
            (..3, _) => vec![Finding::error(Part::Whole, words::no_room())],
            (_, 2..=10) => Vec::new(),
            (_, viruses) => vec![Finding::note(Part::Whole, words::unusual_viruses(viruses))],
        }
    }

    fn work(case: &Case) -> u64 {
        choices_of_three(case.board.count(0) as u64) * case.cells()
    }
}

fn choices_of_three(count: u64) -> u64 {
    count * count.saturating_sub(1) * count.saturating_sub(2) / 6
}
