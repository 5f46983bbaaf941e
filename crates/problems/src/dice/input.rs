//! The die's input, and the judge's guarantees about it.

use gridstep_engine::read;

use super::*;

pub const MOST_COMMANDS: usize = 1_000;

impl Declared for Dice {
    fn form() -> Form {
        let commands = Text("the number of commands", "명령 개수");
        Form::default()
            .line([
                Field::rows("N", 1..=20),
                Field::columns("M", 1..=20),
                Field::row("x", 0),
                Field::column("y", 0),
                Field::move_count("K", commands, MOST_COMMANDS as i32),
            ])
            .board(Field::cell(0..=9).up_to(Field::LARGEST), Spacing::Spaced)
            .moves([Field::choice("command", Text("a command", "명령"), &[1, 2, 3, 4])])
            .with_long_answers()
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let start = Cell::at(case.settings[0], case.settings[1]);
        let note = || Finding::note(Part::Cell(start), words::number_at_the_start());
        Vec::from_iter((case.board[start] != 0).then(note))
    }

    fn complaint(case: &Case, field: &Field) -> Option<Phrase> {
        Some(match field.role {
            Role::Row | Role::Column => {
                words::start_off_the_board(case.board.rows() - 1, case.board.columns() - 1)
            }
            Role::MoveCount if case.moves.is_empty() => words::no_commands(),
            Role::MoveCount => read::words::many_moves(case.moves.len(), MOST_COMMANDS),
            Role::Value => words::large_number(),
            _ => return None,
        })
    }
}
