//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Conveyor {
    fn form() -> Form {
        let length = Text("the belt’s length", "벨트의 길이");
        let worn = Text("the number of plates to wear out", "내구도 0인 칸의 수");
        Form::default()
            .line([
                Field::columns("N", 2..=100).playable(2..=100).called(length),
                Field::value("K", worn, 1..=200),
            ])
            .board(Field::cell(1..=1_000).playable(0..=1_000), Spacing::OneLine)
            .with_size(2, 0)
    }

    /// The robots stand in a row of their own, above the belt.
    fn drawn(rows: usize, columns: usize) -> (usize, usize) {
        (rows + 1, columns)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let plates = case.board.values().len();
        let error = || Finding::error(case.part_of("K"), words::never_ends(plates));
        Vec::from_iter((case.settings[0] as usize > plates).then(error))
    }

    /// Each plate passes the first place once in a lap, and loses at least 1 there.
    fn work(case: &Case) -> u64 {
        3 * case.cells() * case.board.values().iter().copied().fold(0, i32::max) as u64
    }
}
