//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Dust {
    fn form() -> Form {
        Form::default()
            .line([
                Field::rows("R", 6..=50).playable(4..=200),
                Field::columns("C", 6..=50).playable(2..=200),
                Field::value("T", Text("the number of seconds", "시간"), 1..=1_000)
                    .playable(0..=100_000),
            ])
            .board(Field::cell(PURIFIER..=1_000).up_to(10_000), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let cells = Vec::from_iter(case.board.find(&[PURIFIER]).take(3));
        let last = cells.last().map_or(Part::Whole, |&cell| Part::Cell(cell));
        let is_a_pair =
            |upper: Cell, lower| upper.column == 0 && lower == Cell::new(upper.row + 1, 0);
        match cells[..] {
            [upper, lower] if is_a_pair(upper, lower) => {
                match upper.row.min(case.board.rows() - 1 - lower.row) {
                    0 => vec![Finding::error(last, words::purifier_at_the_edge())],
                    1 => vec![Finding::note(last, words::purifier_near_the_edge())],
                    _ => Vec::new(),
                }
            }
            _ => vec![Finding::error(last, words::no_purifier())],
        }
    }

    fn work(case: &Case) -> u64 {
        2 * case.cells() * case.settings[0] as u64
    }
}
