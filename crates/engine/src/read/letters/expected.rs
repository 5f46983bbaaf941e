//! An output that was pasted below its input.

use super::board::count_rows;
use super::cursor::Cursor;
use super::syntax::{Kind, marks};
use crate::read::clean::Line;
use crate::read::heading::Trust;
use crate::read::stated::Stated;

/// Whether the rows at the cursor have no moves below them, so that they are no game.
pub fn is_bare_board(cursor: &Cursor, rows: usize) -> bool {
    count_rows(cursor.clone()) == rows && !has_moves_below(cursor.clone())
}

fn has_moves_below(mut cursor: Cursor) -> bool {
    while cursor.next_if(Kind::Row).is_some() {}
    match (cursor.kind(), cursor.peek()) {
        (Some(Kind::Size(..)), Some(line)) => {
            cursor.syntax.keys.spells(line) && cursor.ahead().kind() != Some(Kind::Row)
        }
        (kind, _) => kind == Some(Kind::Moves),
    }
}

/// Takes the output at the cursor, with any heading above it. The right one has `right_lines`.
pub fn take<'a>(cursor: &mut Cursor<'a>, first_line: Line<'a>, right_lines: usize) -> Stated<'a> {
    let syntax = cursor.syntax;
    let label_of = |line: &Line| syntax.verdict(line.trimmed()).and_then(|(trust, _)| trust);
    let trust = match cursor.kind() {
        Some(Kind::OutputHeading(trust)) => cursor.next().map(|_| trust),
        _ => label_of(&first_line),
    };
    let mut lines = Vec::new();
    // Rows past the right number belong to it too, unless they are the next game.
    while lines.len() != right_lines || !has_moves_below(cursor.clone()) {
        let text = match (cursor.kind(), cursor.peek()) {
            // A verdict with another label opens another output.
            (Some(Kind::Verdict), Some(line))
                if label_of(line).is_none_or(|it| Some(it) == trust) =>
            {
                syntax.verdict(line.trimmed()).map_or("", |(_, verdict)| verdict).into()
            }
            (Some(Kind::Row), Some(line)) => marks(line)
                .map(|(_, cell)| syntax.cells.read(cell).map_or(cell, char::from))
                .collect(),
            _ => break,
        };
        lines.extend(cursor.next().map(|line| (text, line)));
    }
    Stated { trust: trust.unwrap_or(Trust::Output), first_line, lines }
}
