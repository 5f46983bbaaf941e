//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Rain {
    fn form() -> Form {
        Form::default()
            .line([
                Field::side("N", 2..=50).playable(2..=200),
                Field::move_count("M", Text("the number of commands", "이동 횟수"), 100),
            ])
            .board(Field::cell(0..=100).up_to(10_000), Spacing::Spaced)
            .moves([
                Field::choice("d", Text("the direction", "방향"), &[1, 2, 3, 4, 5, 6, 7, 8]),
                Field::value("s", Text("the distance", "거리"), 1..=50).playable(0..=1_000_000),
            ])
    }

    fn work(case: &Case) -> u64 {
        5 * case.cells() * case.moves.len() as u64
    }
}
