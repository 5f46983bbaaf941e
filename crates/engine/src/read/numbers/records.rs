//! The lines of one case, as its problem asks for them.

use std::ops::Range;
use std::rc::Rc;

use super::lines::{Cursor, Kind, Token, tokens, tokens_from};
use crate::limits::{self, Limit};
use crate::read::clean::{Line, Lines};
use crate::read::{check_size, words};
use crate::{Message, Part, Phrase, Place, Text};

/// Any value fits 32 bits.
const LARGEST: usize = 999_999_999;

/// What a line holds.
#[derive(Clone, Copy)]
pub struct Shape {
    /// What messages call the line.
    pub name: Text,
    /// The only digits or letters that its last values can be, or none for any number.
    pub choices: &'static [u8],
    /// How many numbers come before those.
    pub leading: usize,
}

impl Shape {
    pub const fn numbers(name: Text) -> Self {
        Self { name, choices: b"", leading: 0 }
    }
}

/// A number that says how many of something follow, and where it stands.
#[derive(Clone, Copy)]
pub struct Count {
    pub value: usize,
    pub part: Part,
    pub of: Text,
}

/// Where a line of the judge's format stands in the text.
struct Record<'a> {
    line: Rc<Line<'a>>,
    byte: usize,
    /// Whether its values are digits with nothing between them.
    is_packed: bool,
}

pub struct Numbers<'a> {
    pub(super) cursor: Cursor<'a>,
    /// For a case on one line, how far that line has been taken.
    flow: Option<usize>,
    records: Vec<Record<'a>>,
    /// The cells and steps that the case stands for, which count against the limit on text.
    pub expanded: usize,
}

impl<'a> Numbers<'a> {
    pub(super) fn new(cursor: Cursor<'a>, is_one_line: bool) -> Self {
        Self { cursor, flow: is_one_line.then_some(0), records: Vec::new(), expanded: 0 }
    }

    /// Reads values that come without the rest of a case, `width` to an item.
    pub fn apart(text: &str, shape: Shape, width: usize) -> Result<Vec<usize>, Message> {
        let mut values = Vec::new();
        let mut last = Place::START;
        for line in Lines::new(text) {
            for token in tokens(&line).flat_map(|token| split(token, width == 1)) {
                values.push(value(&line, token, shape, values.len() % width)?);
                last = line.place(token.byte);
            }
        }
        match values.len() % width {
            0 => Ok(values),
            found => Err(Message::error(last, words::field_count(shape.name, width, found))),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.kind().is_none_or(Kind::is_heading)
    }

    /// The next line, of `N` numbers.
    pub fn line<const N: usize>(&mut self, name: Text) -> Result<[usize; N], Message> {
        let mut values = Vec::new();
        self.take(Shape::numbers(name), N, false, &mut values)?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    /// The next line, which says how many lines follow.
    pub fn count(&mut self, name: Text, of: Text) -> Result<Count, Message> {
        let [value] = self.line(name)?;
        let part = Part::Field { line: self.records.len() - 1, index: 0 };
        self.within_limit(Count { value, part, of })
    }

    /// A board whose size opens the case's first line. A line of `following` values may come next.
    pub fn board(
        &mut self,
        rows: usize,
        columns: usize,
        shape: Shape,
        following: usize,
    ) -> Result<Vec<usize>, Message> {
        check_size(rows, columns, || self.locate(Part::Whole))?;
        if let Some((found_rows, found_columns)) = self.other_size(rows, columns, following) {
            let is_swapped = (found_rows, found_columns) == (columns, rows);
            let cause = if is_swapped { words::size_swapped } else { words::size_differs };
            let error = Message::error(self.locate(Part::Whole), cause(found_rows, found_columns));
            return Err(error.with_fix(words::fix_size(found_rows, found_columns)));
        }
        let mut values = Vec::new();
        (0..rows).try_for_each(|_| self.take(shape, columns, true, &mut values))?;
        Ok(values)
    }

    /// The size of the board ahead, if it is whole in itself and not the size declared. Then the
    /// slip is in the size line, and otherwise in a row.
    fn other_size(&self, rows: usize, columns: usize, following: usize) -> Option<(usize, usize)> {
        let count = |line: &Line| tokens(line).count();
        let width = |line: &Line| match tokens(line).next() {
            Some(packed) if columns > 1 && count(line) == 1 => packed.text.len(),
            _ => count(line),
        };
        let mut cursor = self.cursor.clone();
        let found_columns = width(cursor.peek().filter(|_| self.flow.is_none())?);
        let found_rows = cursor.skip_data_while(|line| width(line) == found_columns);
        let is_last = cursor.kind().is_none_or(Kind::is_heading);
        let ends_there = is_last
            || cursor.next().is_some_and(|line| count(&line) == following)
                && cursor.peek().is_none_or(|line| {
                    count(line) == 1 || ![found_columns, following].contains(&count(line))
                });
        let is_what_follows = following.is_multiple_of(columns) || is_last && following > 1;
        let is_whole = match found_columns == columns {
            // Whatever follows a board may be as wide as its rows by chance.
            true if found_rows > rows => {
                ends_there && (!is_last && following > 2 || columns > 2 && !is_what_follows)
            }
            true => found_rows < rows && ends_there,
            false if found_columns == following => found_rows > 2 && found_rows > rows,
            false => found_rows > 1 && (found_rows >= rows || ends_there),
        };
        is_whole.then_some((found_rows, found_columns))
    }

    /// As many lines as `count` says, of `width` values each.
    pub fn list(
        &mut self,
        count: Count,
        shape: Shape,
        width: usize,
    ) -> Result<Vec<usize>, Message> {
        if self.flow.is_none() {
            let mut cursor = self.cursor.clone();
            let found = cursor.skip_data_while(|line| tokens(line).count() == width);
            // If the list goes on after the line that stopped it, the slip is in that line.
            let stops_cleanly = cursor.kind() != Some(Kind::Data) || cursor.is_at_lone_number();
            if found > count.value
                || found < count.value
                    && stops_cleanly
                    && !self.resumes(cursor, count.value - found, width)
            {
                return Err(self.wrong_count(count, found));
            }
        }
        let mut values = Vec::new();
        (0..count.value).try_for_each(|_| self.take(shape, width, false, &mut values))?;
        Ok(values)
    }

    /// Whether the line at the cursor is an item with a slip, with the rest of `missing` after it.
    fn resumes(&self, mut cursor: Cursor, missing: usize, width: usize) -> bool {
        let is_data = cursor.next().is_some();
        let rest =
            cursor.clone().take_while(|line| tokens(line).count() == width).take(missing).count();
        let is_numbers =
            cursor.peek().is_none_or(|line| tokens(line).all(|token| token.number().is_some()));
        is_data && rest == missing - 1 && (is_numbers || rest > 0)
    }

    /// As many single values as `count` says, on one line or wrapped over several.
    pub fn sequence(&mut self, count: Count, shape: Shape) -> Result<Vec<usize>, Message> {
        let count = self.within_limit(count)?;
        let mut values = Vec::new();
        if self.flow.is_some() {
            return self.take(shape, count.value, false, &mut values).map(|()| values);
        }
        let mut last_width = 1;
        while values.len() < count.value
            && let Some(line) = self.cursor.peek().filter(|_| !self.is_at_end()).cloned()
        {
            // Lone numbers below a full line are an output, and not the rest of the sequence.
            let mut ahead = self.cursor.clone();
            if last_width > 1
                && self.cursor.is_at_lone_number()
                && ahead.next().is_some()
                && ahead.is_at_lone_number()
                && line.trimmed().len() == 1
            {
                break;
            }
            let before = values.len();
            for token in tokens(&line).flat_map(|token| split(token, true)).take(count.value + 1) {
                values.push(value(&line, token, shape, 0)?);
            }
            last_width = values.len() - before;
            self.records.push(Record { line, byte: 0, is_packed: false });
            self.cursor.next();
        }
        match values.len() {
            found if found == count.value => Ok(values),
            0 => Err(self.cut_short(shape)),
            found => Err(self.wrong_count(count, found)),
        }
    }

    /// Appends the values of one line of the judge's format.
    fn take(
        &mut self,
        shape: Shape,
        width: usize,
        may_be_packed: bool,
        values: &mut Vec<usize>,
    ) -> Result<(), Message> {
        let line = self
            .cursor
            .peek()
            .filter(|_| !self.is_at_end())
            .cloned()
            .ok_or_else(|| self.cut_short(shape))?;
        let byte = self.flow.unwrap_or(0);
        let is_packed =
            may_be_packed && width > 1 && self.flow.is_none() && tokens(&line).nth(1).is_none();
        let most = if self.flow.is_some() { width } else { usize::MAX };
        let mut found = 0;
        for token in tokens_from(&line, byte).flat_map(|token| split(token, is_packed)).take(most) {
            let value = value(&line, token, shape, found.min(width - 1))?;
            values.extend((found < width).then_some(value));
            found += 1;
            self.flow = self.flow.map(|_| token.byte + token.text.len());
        }
        if found != width {
            return Err(Message::error(line.whole(), words::field_count(shape.name, width, found)));
        }
        if self.flow.is_none() {
            self.cursor.next();
        }
        self.records.push(Record { line, byte, is_packed });
        Ok(())
    }

    /// A case on one line must use all of it.
    pub(super) fn finish(&mut self) -> Result<(), Message> {
        let Some((byte, line)) = self.flow.and_then(|byte| Some((byte, self.cursor.next()?)))
        else {
            return Ok(());
        };
        let extra = tokens_from(&line, byte).next();
        extra.map_or(Ok(()), |token| {
            Err(Message::error(line.place(token.byte), words::extra_values()))
        })
    }

    pub(super) fn extent(&self) -> Range<usize> {
        let lines = self.records.first().zip(self.records.last());
        lines.map_or(0..0, |(first, last)| first.line.span().start..last.line.span().end)
    }

    pub fn locate(&self, part: Part) -> Place {
        let field = match part {
            Part::Field { line, index } => self.records.get(line).map(|record| (record, index)),
            _ => None,
        };
        let place = field.and_then(|(Record { line, byte, is_packed }, index)| {
            let token =
                tokens_from(line, *byte).flat_map(|token| split(token, *is_packed)).nth(index)?;
            Some(place_of(line, token))
        });
        place.or_else(|| Some(self.records.first()?.line.whole())).unwrap_or(Place::START)
    }

    fn within_limit(&self, count: Count) -> Result<Count, Message> {
        let too_many = || Message::error(self.locate(count.part), Limit::Moves.passed());
        (count.value <= limits::MOVES).then_some(count).ok_or_else(too_many)
    }

    fn wrong_count(&self, count: Count, found: usize) -> Message {
        Message::error(self.locate(count.part), words::wrong_count(count.of, found, count.value))
            .with_fix(words::fix_count(found))
    }

    fn cut_short(&self, shape: Shape) -> Message {
        let place = self.records.last().map_or(Place::START, |last| last.line.whole());
        Message::error(place, words::missing_line(shape.name)).with_fix(words::fix_cut_short())
    }
}

/// The token itself or, if it `is_packed` digits, each of them.
fn split(token: Token, is_packed: bool) -> impl Iterator<Item = Token> {
    let step = if is_packed && token.number().is_some() { 1 } else { token.text.len() };
    (0..token.text.len())
        .step_by(step)
        .map(move |at| Token { text: &token.text[at..at + step], byte: token.byte + at })
}

/// A digit among the choices is its number, and a letter is its byte in upper case.
fn value(line: &Line, token: Token, shape: Shape, index: usize) -> Result<usize, Message> {
    let refuse = |cause: Phrase| Message::error(place_of(line, token), cause);
    let shown = || {
        token
            .text
            .chars()
            .take(12)
            .map(|c| if c.is_control() { '\u{fffd}' } else { c })
            .collect::<String>()
    };
    if shape.choices.is_empty() || index < shape.leading {
        return match token.number() {
            Some(number @ ..=LARGEST) => Ok(number),
            Some(_) => Err(refuse(words::huge_number(LARGEST))),
            None => Err(refuse(words::not_a_number(&*shown()))),
        };
    }
    match *token.text.to_ascii_uppercase().as_bytes() {
        [choice] if shape.choices.contains(&choice) => Ok(token.number().unwrap_or(choice.into())),
        _ => {
            let spaced: String =
                shape.choices.iter().flat_map(|&choice| [choice.into(), ' ']).collect();
            Err(refuse(words::bad_value(&*shown(), shape.name))
                .with_fix(words::fix_choose(spaced.trim_ascii_end())))
        }
    }
}

fn place_of(line: &Line, token: Token) -> Place {
    let (first, last) = (line.place(token.byte), line.place(token.byte + token.text.len() - 1));
    Place { length: last.column - first.column + 1, ..first }
}
