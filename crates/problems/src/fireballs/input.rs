//! Its input, and the judge's guarantees about it.

use super::*;

/// The mass of one fireball runs out before it has split into more than this many.
const MOST_OFFSPRING: u64 = 128;

impl Declared for Fireballs {
    fn form() -> Form {
        Form::default()
            .line([
                Field::side("N", 4..=50).up_to(100),
                Field::piece_count("M", Text("the number of fireballs", "파이어볼 수"), 2_500)
                    .up_to(10_000),
                Field::value("K", Text("the number of orders", "명령 횟수"), 1..=1_000)
                    .playable(0..=100_000),
            ])
            .pieces([
                Field::row("r", 1),
                Field::column("c", 1),
                Field::value("m", Text("the mass", "질량"), 1..=1_000).up_to(10_000),
                Field::value("s", Text("the speed", "속력"), 1..=1_000).playable(0..=10_000),
                Field::choice("d", Text("the direction", "방향"), &[0, 1, 2, 3, 4, 5, 6, 7]),
            ])
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let note = |ball| Finding::note(case.part_of_piece(ball, 0), words::same_cell());
        Vec::from_iter(case.piece_on_another().map(note))
    }

    fn work(case: &Case) -> u64 {
        let most = (4 * case.cells()).min(MOST_OFFSPRING * case.pieces.len() as u64);
        case.settings[0] as u64 * (case.cells() + most)
    }
}
