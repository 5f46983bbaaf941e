//! Its input, and the judge's guarantees about it.

use super::*;

const MOST_CAMERAS: usize = 8;

impl Declared for Cameras {
    fn form() -> Form {
        Form::default()
            .line([Field::rows("N", 1..=8).up_to(8), Field::columns("M", 1..=8).up_to(8)])
            .board(Field::cell(0..=6), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let count = kinds(case).count();
        let note = || Finding::note(Part::Whole, words::many_cameras(count, MOST_CAMERAS));
        Vec::from_iter((count > MOST_CAMERAS).then(note))
    }

    fn work(case: &Case) -> u64 {
        kinds(case)
            .fold(case.cells(), |work, kind| work.saturating_mul(search::turns_of(kind) as u64))
    }
}

fn kinds(case: &Case) -> impl Iterator<Item = usize> {
    case.board.values().iter().map(|&value| value as usize).filter(|kind| (1..=5).contains(kind))
}
