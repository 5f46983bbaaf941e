//! Reads one board of the judge's format, with or without its size line.

use super::clean::Line;
use super::cursor::Cursor;
use super::syntax::{Alphabet, Kind, marks};
use super::words;
use crate::limits::Limit;
use crate::{Grid, Message, Phrase, Place, limits};

/// The cursor is at a size line or a row. `game` is the board's number, for messages.
pub fn read(cursor: &mut Cursor, game: usize) -> Result<Grid, Message> {
    match (cursor.kind(), cursor.next()) {
        (Some(Kind::Size(rows, columns)), Some(line)) => {
            Declared { line, rows, columns }.read(cursor, game)
        }
        (_, Some(first_row)) => read_unsized(cursor, first_row),
        (_, None) => Err(super::no_board()),
    }
}

struct Declared<'a> {
    line: Line<'a>,
    rows: usize,
    columns: usize,
}

impl Declared<'_> {
    fn read(&self, cursor: &mut Cursor, game: usize) -> Result<Grid, Message> {
        let Self { rows, columns, .. } = *self;
        check_size(rows, columns, || self.line.whole())?;
        let start = cursor.clone();
        let mut symbols = Vec::with_capacity(rows * columns);
        for found in cursor.take_exact_rows(rows, columns, &mut symbols)..rows {
            // Here even a line that looks like prose must be a row, so name its first bad cell.
            let Some(line) = cursor.next_if(Kind::Row).or_else(|| cursor.next_if(Kind::Prose))
            else {
                let last = cursor.passed().unwrap_or(&self.line);
                return Err(match cursor.peek() {
                    Some(line) => self.wrong_row_count(line, found),
                    None => Message::error(last.whole(), words::cut_short(game, found, rows))
                        .with_fix(words::fix_cut_short()),
                });
            };
            let width = read_row(&cursor.syntax.cells, &line, &mut symbols)?;
            if width != columns {
                let swapped = found == 0 && width == rows && count_rows(start) == columns;
                return Err(if swapped {
                    Message::error(self.line.whole(), words::size_swapped(columns, rows))
                        .with_fix(words::fix_write(&*format!("{columns} {rows}")))
                } else {
                    wrong_width(&line, words::row_length(width, columns), width, columns)
                });
            }
        }
        match cursor.peek() {
            Some(extra)
                if cursor.kind() == Some(Kind::Row) && cursor.syntax.cells.spells(extra) =>
            {
                Err(self.wrong_row_count(extra, count_rows(start)))
            }
            _ => Ok(Grid::new(columns, symbols)),
        }
    }

    fn wrong_row_count(&self, at: &Line, found: usize) -> Message {
        Message::error(at.whole(), words::row_count(found, self.rows))
            .with_fix(words::fix_rows(self.line.number))
    }
}

fn read_unsized(cursor: &mut Cursor, first_row: Line) -> Result<Grid, Message> {
    let mut symbols = Vec::new();
    let columns = read_row(&cursor.syntax.cells, &first_row, &mut symbols)?;
    check_size(1, columns, || first_row.whole())?;
    while let Some(line) = cursor.next_if(Kind::Row) {
        let width = read_row(&cursor.syntax.cells, &line, &mut symbols)?;
        if width != columns {
            return Err(wrong_width(&line, words::uneven_row(width, columns), width, columns));
        }
        check_size(symbols.len() / columns, columns, || line.whole())?;
    }
    Ok(Grid::new(columns, symbols))
}

pub fn check_size(rows: usize, columns: usize, at: impl Fn() -> Place) -> Result<(), Message> {
    let cause = match (rows, columns) {
        (0, _) | (_, 0) => words::empty_size(),
        _ if rows > limits::SIDE => Limit::Rows.passed(),
        _ if columns > limits::SIDE => Limit::Columns.passed(),
        _ => return Ok(()),
    };
    Err(Message::error(at(), cause))
}

pub fn count_rows(mut cursor: Cursor) -> usize {
    std::iter::from_fn(|| cursor.next_if(Kind::Row)).count()
}

fn wrong_width(line: &Line, cause: Phrase, found: usize, wanted: usize) -> Message {
    let fix = if found < wanted { words::fix_add_cells } else { words::fix_remove_cells };
    Message::error(line.whole(), cause).with_fix(fix(found.abs_diff(wanted)))
}

fn read_row(cells: &Alphabet, line: &Line, symbols: &mut Vec<u8>) -> Result<usize, Message> {
    let before = symbols.len();
    spell(cells, line, symbols, words::bad_cell)?;
    Ok(symbols.len() - before)
}

/// Appends the line's symbols, or points at the first that is not in the alphabet.
pub fn spell(
    alphabet: &Alphabet,
    line: &Line,
    symbols: &mut Vec<u8>,
    cause: fn(char) -> Phrase,
) -> Result<(), Message> {
    if alphabet.spells_exactly(&line.text) {
        symbols.extend_from_slice(line.text.as_bytes());
        return Ok(());
    }
    for (byte, symbol) in marks(line) {
        symbols.push(alphabet.read(symbol).ok_or_else(|| {
            Message::error(line.place(byte), cause(symbol)).with_fix(suggest(alphabet, symbol))
        })?);
    }
    Ok(())
}

fn suggest(alphabet: &Alphabet, symbol: char) -> Phrase {
    const LOOKALIKES: [(&str, char); 2] = [("l1|!ㅣⅠІΙ", 'I'), ("·•。_", '.')];
    let lookalike = LOOKALIKES.iter().find(|(others, _)| others.contains(symbol));
    match lookalike.and_then(|&(_, meant)| alphabet.read(meant)) {
        Some(meant) => words::fix_lookalike(meant),
        None => {
            let spaced: String = alphabet.symbols.iter().flat_map(|&s| [s.into(), ' ']).collect();
            words::fix_choose(spaced.trim_ascii_end())
        }
    }
}
