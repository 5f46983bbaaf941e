//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Marbles {
    fn form() -> Form {
        let cell = Field::lettered_cell(&[FLOOR_CELL, WALL, HOLE, RED_MARBLE, BLUE_MARBLE]);
        Form::default()
            .line([Field::rows("N", 3..=10).up_to(20), Field::columns("M", 3..=10).up_to(20)])
            .board(cell, Spacing::Packed)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let singles = [
            (RED_MARBLE, Text("red marble (R)", "빨간 구슬(R)")),
            (BLUE_MARBLE, Text("blue marble (B)", "파란 구슬(B)")),
            (HOLE, Text("hole (O)", "구멍(O)")),
        ];
        let error =
            singles.into_iter().find_map(|(letter, what)| case.require_one(letter.into(), what));
        let gap = case.board.border().find(|&cell| case.board[cell] != WALL.into());
        let note = gap.map(|gap| Finding::note(Part::Cell(gap), words::open_border()));
        Vec::from_iter(error.or(note))
    }

    /// Each marble may stop in any cell.
    fn work(case: &Case) -> u64 {
        case.cells() * case.cells()
    }
}
