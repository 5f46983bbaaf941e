//! Reads the rows of a board. Where they do not fit its size, it works out which has the typo.

use super::lines::Cursor;
use super::records::{Pattern, Records};
use super::tokens::{Split, is_all_numbers, is_packed, tokens};
use crate::form::{Choices, Field, Spacing};
use crate::read::clean::Line;
use crate::read::words;
use crate::{Message, Part, limits};

pub struct Board<'f> {
    pub cell: &'f Field,
    pub spacing: Spacing,
    /// Rows and columns. In a trial either may be unknown, and 0.
    pub size: (usize, usize),
    pub is_square: bool,
    pub has_a_size_line: bool,
    /// How many values the line below it should have.
    pub following: usize,
}

impl Board<'_> {
    pub fn read(&mut self, records: &mut Records) -> Result<Vec<i32>, Message> {
        if self.is_written_packed(records) {
            self.spacing = Spacing::Packed;
        }
        self.fill_in_size(records.cursor.clone());
        let mut values = records.take_exact(self.pattern(), self.size.0);
        let mut taken = values.len() / self.size.1;
        loop {
            if taken == self.size.0 && !self.resize(records, taken)? {
                return Ok(values);
            }
            let row = records.cursor.peek().cloned();
            let split = self.split_of(row.as_deref());
            match records.take(self.pattern(), split) {
                Ok(row) => values.extend(row),
                Err(error) => {
                    let has_its_width = row.is_some_and(|row| self.width_of(&row) == self.size.1);
                    if !has_its_width && self.resize(records, taken)? {
                        continue;
                    }
                    records.forgive_line(error, self.pattern(), split)?;
                }
            }
            taken += 1;
        }
    }

    fn pattern(&self) -> Pattern<'_> {
        let fields = std::slice::from_ref(self.cell);
        Pattern { fields, width: self.size.1, name: |_| words::board_row() }
    }

    /// One row with no gaps might only lack a value, so this takes two where there are two.
    fn is_written_packed(&self, records: &Records) -> bool {
        let (rows, columns) = self.size;
        let mut first_rows = records.cursor.clone().take(if rows == 1 { 1 } else { 2 });
        columns != 1
            && match records.is_one_line() {
                true => self.cell.has_one_digit() && records.flows_into(columns),
                false => first_rows.all(|row| is_packed(&row) && row.trimmed().len() > 1),
            }
    }

    fn split(&self) -> Split {
        match (&self.cell.choices, self.spacing) {
            (Choices::Letters(_), _) => Split::Letters,
            (_, Spacing::Packed) => Split::Digits,
            _ => Split::Words,
        }
    }

    /// Rows with and without gaps may mix, where no cell has two digits.
    fn split_of(&self, row: Option<&Line>) -> Split {
        match self.split() {
            Split::Words
                if self.cell.has_one_digit() && self.size.1 > 1 && row.is_some_and(is_packed) =>
            {
                Split::Digits
            }
            split => split,
        }
    }

    fn width_of(&self, row: &Line) -> usize {
        self.split().of(row, 0).count()
    }

    /// Takes what is unknown of the size from the rows.
    fn fill_in_size(&mut self, mut cursor: Cursor) {
        let (mut rows, mut columns) = self.size;
        if columns == 0 {
            columns = cursor.peek().map_or(1, |row| self.width_of(row).max(1));
        }
        if rows == 0 && self.is_square {
            rows = columns;
        } else if rows == 0 {
            rows = cursor.skip_data_while(limits::SIDE, |row| self.width_of(row) == columns).max(1);
        }
        self.size = (rows, columns);
    }

    /// An error if the board is whole in itself, and not of its size. A trial forgives that, and takes
    /// the size that it found. Tells whether it has.
    fn resize(&mut self, records: &mut Records, taken: usize) -> Result<bool, Message> {
        let is_declared = self.has_a_size_line && !records.is_one_line();
        let found = is_declared.then(|| self.other_size(records.cursor.clone(), taken)).flatten();
        let Some((rows, columns)) = found else { return Ok(false) };
        let is_swapped = (columns, rows) == self.size;
        let cause = if is_swapped { words::size_swapped } else { words::size_differs };
        let fix = if self.is_square && rows != columns {
            words::fix_square(self.size.0)
        } else {
            words::fix_size(rows, columns)
        };
        let error = Message::error(records.locate(Part::Whole), cause(rows, columns));
        let wrong_sides = usize::from(rows != self.size.0) + usize::from(columns != self.size.1);
        let error = error.with_fix(fix);
        let is_one_typo = wrong_sides == 1 || is_swapped || self.is_square && rows == columns;
        if !is_one_typo {
            records.forgive(error.clone(), 0)?;
        }
        records.forgive(error, if is_swapped { 1 } else { wrong_sides })?;
        self.size = (rows, columns);
        Ok(true)
    }

    /// The size of the board, of which some rows are `taken`, if it is whole in itself and not the size
    /// declared. Then the typo is in the size line, and otherwise in a row.
    fn other_size(&self, mut cursor: Cursor, taken: usize) -> Option<(usize, usize)> {
        let Self { size: (rows, columns), following, .. } = *self;
        let width = |line: &Line| self.width_of(line);
        let count = |line: &Line| tokens(line).count();
        let found_columns = if taken > 0 { columns } else { width(cursor.peek()?) };
        let found_rows =
            taken + cursor.skip_data_while(limits::SIDE, |line| width(line) == found_columns);
        let is_last = cursor.is_at_end();
        let ends_there = is_last
            || cursor.next().is_some_and(|line| {
                width(&line).min(count(&line)) == following && is_all_numbers(&line)
            }) && cursor.peek().is_none_or(|line| {
                count(line) == 1 || ![found_columns, following].contains(&count(line))
            });
        let is_what_follows = following.is_multiple_of(columns) || is_last && following > 1;
        let is_whole = match found_columns == columns {
            // Whatever follows a board may be as wide as its rows by chance.
            true if found_rows > rows => {
                ends_there && (!is_last && following > 2 || columns > 2 && !is_what_follows)
            }
            true => 0 < found_rows && found_rows < rows && ends_there,
            false if found_columns == following => found_rows > 2 && found_rows > rows,
            false => found_rows > 1 && (found_rows >= rows || ends_there),
        };
        (is_whole && (ends_there || found_rows - taken < limits::SIDE))
            .then_some((found_rows, found_columns))
    }
}
