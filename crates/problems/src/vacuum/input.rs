//! The vacuum's input, and the judge's guarantees about it.

use super::*;

impl Declared for Vacuum {
    fn form() -> Form {
        Form::default()
            .line([Field::rows("N", 3..=50), Field::columns("M", 3..=50)])
            .line([
                Field::row("r", 0),
                Field::column("c", 0),
                Field::value("d", Text("the heading", "방향"), 0..=3),
            ])
            .board(Field::cell_among(&[1, 0]), Spacing::Spaced)
    }

    fn guarantees(case: &Case) -> Vec<Finding> {
        let [row, column, ..] = case.settings;
        if case.board[Cell::at(row, column)] != 0 {
            return vec![Finding::error(case.part_of("r"), words::start_in_a_wall(row, column))];
        }
        let gap = case.board.border().find(|&cell| case.board[cell] == 0);
        Vec::from_iter(gap.map(|gap| Finding::note(Part::Cell(gap), words::open_border())))
    }

    fn complaint(case: &Case, field: &Field) -> Option<Phrase> {
        Some(match field.role {
            Role::Row | Role::Column => {
                words::start_off_the_board(case.board.rows() - 1, case.board.columns() - 1)
            }
            Role::Value => words::no_such_heading(),
            _ => return None,
        })
    }
}
