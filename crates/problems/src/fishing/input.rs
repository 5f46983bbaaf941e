//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Fishing {
    fn form() -> Form {
        Form::default()
            .line([
                Field::rows("R", 2..=100).playable(2..=200),
                Field::columns("C", 2..=100).playable(2..=200),
                Field::piece_count("M", Text("the number of sharks", "상어 수"), 10_000),
            ])
            .pieces([
                Field::row("r", 1),
                Field::column("c", 1),
                Field::value("s", Text("the speed", "속력"), 0..=1_000).up_to(1_000_000),
                Field::choice("d", Text("the direction", "방향"), &[1, 2, 3, 4]),
                Field::value("z", Text("the size", "크기"), 1..=10_000).up_to(1_000_000),
            ])
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let error =
            |index, cause| move |shark| Finding::error(case.part_of_piece(shark, index), cause);
        let same_cell = case.piece_on_another().map(error(0, words::same_cell()));
        let same_size =
            case.repeated_piece(|shark| shark[4] as usize).map(error(4, words::same_size()));
        Vec::from_iter(same_cell.or(same_size))
    }

    fn work(case: &Case) -> u64 {
        case.board.columns() as u64 * (case.cells() + case.pieces.len() as u64)
    }
}
