//! Reads one board of the judge's format, with or without its size line.

use super::cursor::Cursor;
use super::syntax::{Alphabet, Kind, marks};
use crate::read::clean::Line;
use crate::read::segments::Segments;
use crate::read::{check_size, no_board, words};
use crate::{Grid, Message, Phrase};

/// The cursor is at a size line or a row. `game` is the board's number, for messages.
pub fn read(cursor: &mut Cursor, game: usize) -> Result<Grid, Message> {
    let below = cursor.lines_ahead();
    match (cursor.kind(), cursor.next()) {
        (Some(Kind::Size(rows, columns)), Some(line)) => {
            Declared { line, rows, columns, below }.read(cursor, game)
        }
        (_, Some(first_row)) => read_unsized(cursor, first_row),
        (_, None) => Err(no_board()),
    }
}

struct Declared<'a> {
    line: Line<'a>,
    rows: usize,
    columns: usize,
    below: Segments<'a>,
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
                self.check_asides(cursor)?;
                let last = cursor.passed().unwrap_or(&self.line);
                return Err(match cursor.peek() {
                    Some(line) => self.wrong_row_count(line, found),
                    None => Message::error(last.whole(), words::cut_short(game, found, rows))
                        .with_fix(words::fix_cut_short()),
                });
            };
            let width = read_row(&cursor.syntax.cells, &line, &mut symbols)?;
            if width != columns {
                return Err(self.wrong_width(&line, width, start));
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

    /// Where every row disagrees with the size line in the same way, the typo is in that line.
    fn wrong_width(&self, line: &Line, width: usize, mut rows: Cursor) -> Message {
        let widths = std::iter::from_fn(|| rows.next_if(Kind::Row)).map(|row| marks(&row).count());
        let (count, are_alike) =
            widths.fold((0, true), |(count, alike), other| (count + 1, alike && other == width));
        let cause = match (count, width) {
            found if are_alike && found == (self.columns, self.rows) => {
                words::size_swapped(count, width)
            }
            _ if are_alike && count > 1 => words::size_differs(count, width),
            _ => {
                return wrong_width(
                    line,
                    words::row_length(width, self.columns),
                    width,
                    self.columns,
                );
            }
        };
        Message::error(self.line.whole(), cause)
            .with_fix(words::fix_write(&*format!("{count} {width}")))
    }

    /// A typo can make a row look like a comment, which is then passed over.
    fn check_asides(&self, cursor: &Cursor) -> Result<(), Message> {
        let end = cursor.peek().map_or(usize::MAX, |line| line.number);
        for line in self.below.clone().take_while(|line| line.number < end) {
            let (cells, text) = (&cursor.syntax.cells, line.trimmed());
            let mut strangers =
                text.char_indices().filter(|&(_, symbol)| cells.read(symbol).is_none());
            if let (true, Some((byte, symbol)), None) =
                (text.len() == self.columns, strangers.next(), strangers.next())
            {
                return Err(bad_symbol(
                    cells,
                    &line,
                    line.text.len() - text.len() + byte,
                    symbol,
                    words::bad_cell,
                ));
            }
        }
        Ok(())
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
    // With no size to go by, the first row sets the width, and has to be looked at by itself.
    let next_width =
        cursor.peek().filter(|_| cursor.kind() == Some(Kind::Row)).map(|row| marks(row).count());
    if let Some(comma) = stray_comma(&first_row).filter(|_| next_width != Some(columns)) {
        return Err(comma_for_a_dot(&first_row, comma));
    }
    while let Some(line) = cursor.next_if(Kind::Row) {
        let width = read_row(&cursor.syntax.cells, &line, &mut symbols)?;
        if width != columns {
            return Err(wrong_width(&line, words::uneven_row(width, columns), width, columns));
        }
        check_size(symbols.len() / columns, columns, || line.whole())?;
    }
    Ok(Grid::new(columns, symbols))
}

/// Whether the line at the cursor stands right above a board, and is a typo away from its size line.
/// A line that looks like moves has no other reason to be there.
pub fn is_mistyped_size(cursor: &Cursor) -> bool {
    let line = cursor.peek().filter(|line| line.text.contains(|it: char| it.is_ascii_digit()));
    let Some((line, size)) = line.and_then(|line| Some((line, size_below(cursor)?))) else {
        return false;
    };
    let (typed, size) = (line.trimmed().as_bytes(), size.as_bytes());
    let same_start = typed.iter().zip(size).take_while(|(a, b)| a == b).count();
    let same_end = typed.iter().rev().zip(size.iter().rev()).take_while(|(a, b)| a == b).count();
    let is_near = same_start + same_end + 1 >= size.len() && typed.len() <= size.len() + 2;
    is_near || cursor.kind() == Some(Kind::Moves) && cursor.passed().is_none()
}

pub fn mistyped_size(cursor: &Cursor) -> Message {
    let size = size_below(cursor).unwrap_or_default();
    Message::error(super::whole(cursor.peek()), words::mistyped_size(&*size))
}

/// The size line of the board that begins one line after the cursor.
fn size_below(cursor: &Cursor) -> Option<String> {
    let below = cursor.ahead();
    let columns = marks(below.peek().filter(|_| below.kind() == Some(Kind::Row))?).count();
    Some(format!("{} {columns}", count_rows(below.clone())))
}

pub fn count_rows(mut cursor: Cursor) -> usize {
    std::iter::from_fn(|| cursor.next_if(Kind::Row)).count()
}

fn wrong_width(line: &Line, cause: Phrase, found: usize, wanted: usize) -> Message {
    // Commas may stand between cells, so one that was typed for a dot first shows as a short row.
    if let Some(comma) =
        line.text.find(',').filter(|_| found + line.text.matches(',').count() == wanted)
    {
        return comma_for_a_dot(line, comma);
    }
    let fix = if found < wanted { words::fix_add_cells } else { words::fix_remove_cells };
    Message::error(line.whole(), cause).with_fix(fix(found.abs_diff(wanted)))
}

fn comma_for_a_dot(line: &Line, byte: usize) -> Message {
    Message::error(line.place(byte), words::bad_cell(',')).with_fix(words::fix_lookalike('.'))
}

/// A comma in a row whose other cells have nothing between them.
fn stray_comma(line: &Line) -> Option<usize> {
    let text = line.trimmed();
    let is_packed =
        !text.contains([' ', '"', '\'', '[']) && text.split(',').any(|cells| cells.len() > 1);
    line.text.find(',').filter(|_| is_packed)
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
        symbols.push(
            alphabet.read(symbol).ok_or_else(|| bad_symbol(alphabet, line, byte, symbol, cause))?,
        );
    }
    Ok(())
}

fn bad_symbol(
    alphabet: &Alphabet,
    line: &Line,
    byte: usize,
    symbol: char,
    cause: fn(char) -> Phrase,
) -> Message {
    Message::error(line.place(byte), cause(symbol)).with_fix(suggest(alphabet, symbol))
}

fn suggest(alphabet: &Alphabet, symbol: char) -> Phrase {
    const LOOKALIKES: [(&str, char); 2] = [("l1|!ㅣⅠІΙ", 'I'), ("·•。_,", '.')];
    let lookalike = LOOKALIKES.iter().find(|(others, _)| others.contains(symbol));
    match lookalike.and_then(|&(_, meant)| alphabet.read(meant)) {
        Some(meant) => words::fix_lookalike(meant),
        None => {
            let spaced: String = alphabet.symbols.iter().flat_map(|&s| [s.into(), ' ']).collect();
            words::fix_choose(spaced.trim_ascii_end())
        }
    }
}
