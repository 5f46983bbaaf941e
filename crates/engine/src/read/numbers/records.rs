//! Takes the lines of one case, and remembers where each of them stood.

use std::ops::Range;

use super::exact;
use super::lines::Cursor;
use super::tokens::{Split, Token};
use crate::form::Field;
use crate::read::{Reach, words};
use crate::{Message, Part, Phrase, Place};

/// What a line holds.
#[derive(Clone, Copy)]
pub struct Pattern<'f> {
    /// The last of them repeats, to the line's width.
    pub fields: &'f [Field],
    pub width: usize,
    /// What messages call the line.
    pub name: fn(&[Field]) -> Phrase,
}

impl<'f> Pattern<'f> {
    pub fn field(self, index: usize) -> &'f Field {
        &self.fields[index.min(self.fields.len() - 1)]
    }

    pub fn name(self) -> Phrase {
        (self.name)(self.fields)
    }
}

/// Some lines of the judge's format that follow one another in the text.
struct Record<'a> {
    start: Cursor<'a>,
    lines: usize,
    /// Where its values begin, in a case that stands on one line.
    byte: usize,
    split: Split,
}

pub struct Records<'a> {
    pub cursor: Cursor<'a>,
    /// For a case on one line, how far that line has been taken.
    flow: Option<usize>,
    taken: Vec<Record<'a>>,
    /// The byte of the text at which the last line taken ends.
    end: usize,
    /// Set for a trial, which only measures how far the reading gets.
    pub trial: Option<Reach>,
}

impl<'a> Records<'a> {
    pub fn new(cursor: Cursor<'a>, is_one_line: bool, trial: Option<Reach>) -> Self {
        Self { cursor, flow: is_one_line.then_some(0), taken: Vec::new(), end: 0, trial }
    }

    pub fn is_one_line(&self) -> bool {
        self.flow.is_some()
    }

    /// The index of the next line of the judge's format.
    pub fn count(&self) -> usize {
        self.taken.iter().map(|record| record.lines).sum()
    }

    /// Whether the next value has these many digits, in a case on one line.
    pub fn flows_into(&self, digits: usize) -> bool {
        let next = self.cursor.peek().zip(self.flow);
        let next = next.and_then(|(line, byte)| Split::Words.of(line, byte).next());
        next.is_some_and(|token| token.text.len() == digits)
    }

    /// The values of one line. One that cannot be read is left where it is.
    pub fn take(&mut self, pattern: Pattern, split: Split) -> Result<Vec<i32>, Message> {
        let line = self.cursor.peek().filter(|_| !self.cursor.is_at_end()).cloned();
        let line = line.ok_or_else(|| self.cut_short(pattern))?;
        let byte = self.flow.unwrap_or(0);
        let most = if self.is_one_line() { pattern.width } else { usize::MAX };
        let mut values = Vec::new();
        let mut end = byte;
        for token in split.of(&line, byte).take(most) {
            let field = pattern.field(values.len());
            let value = token.read(field, &line, || pattern.name())?;
            // Otherwise the audit refuses it, in the problem's own words.
            if self.trial.is_some() && !field.playable.contains(value) {
                return Err(Message::error(Place::START, field.refusal(value)));
            }
            values.push(value);
            end = token.byte + token.text.len();
        }
        if values.len() != pattern.width {
            let cause = words::field_count(pattern.name(), pattern.width, values.len());
            return Err(Message::error(line.whole(), cause));
        }
        self.taken.push(Record { start: self.cursor.clone(), lines: 1, byte, split });
        self.end = line.span().end;
        self.pass(end, values.len());
        Ok(values)
    }

    /// In a trial, a line that is forgiven gives plain values.
    pub fn take_or_forgive(&mut self, pattern: Pattern, split: Split) -> Result<Vec<i32>, Message> {
        self.take(pattern, split).or_else(|error| {
            self.forgive_line(error, pattern, split).map(|_| vec![0; pattern.width])
        })
    }

    /// Goes on after a line of the judge's format that ends at this byte, and had so many good values.
    fn pass(&mut self, end: usize, values: usize) {
        self.trial.iter_mut().for_each(|reach| reach.values += values);
        self.flow = self.flow.map(|_| end);
        if self.flow.is_none() {
            self.cursor.next();
        }
    }

    /// Lets a trial go on after its first fault, which shows so many of its values to be wrong.
    pub fn forgive(&mut self, error: Message, wrong_values: usize) -> Result<(), Message> {
        let Some(reach) = self.trial.as_mut().filter(|reach| reach.faults == 0) else {
            return Err(error);
        };
        *reach = Reach { values: reach.values.saturating_sub(wrong_values), faults: 1 };
        Ok(())
    }

    /// Lets a trial pass over a line that cannot be taken, and gives those of its values that can.
    pub fn forgive_line(
        &mut self,
        error: Message,
        pattern: Pattern,
        split: Split,
    ) -> Result<Vec<Option<i32>>, Message> {
        let line = self.cursor.peek().filter(|_| !self.cursor.is_at_end()).cloned();
        let Some(line) = line else { return Err(error) };
        let byte = self.flow.unwrap_or(0);
        // A typo within a number cuts it into several tokens, and leaves it one word.
        let found = Vec::from_iter(match split {
            Split::Words => Split::Spaces.of(&line, byte).take(pattern.width),
            _ => split.of(&line, byte).take(pattern.width),
        });
        let read = |(index, token): (usize, &Token)| {
            let field = pattern.field(index);
            token.value_in(field).filter(|&value| field.playable.contains(value))
        };
        let mut values = Vec::from_iter(found.iter().enumerate().map(read));
        let good = values.iter().flatten().count();
        let missing = pattern.width - values.len();
        let is_beyond_a_typo =
            if missing == 0 { values.len() - good > 1 } else { good == 0 && !found.is_empty() };
        if is_beyond_a_typo {
            self.forgive(error.clone(), 0)?;
        }
        self.forgive(error, 0)?;
        let end = found.last().map_or(byte, |token| token.byte + token.text.len());
        let surplus = if self.is_one_line() { 0 } else { split.of(&line, end).count() };
        self.pass(end, good.saturating_sub(missing + surplus));
        // With a value missing, it is not known which the others are.
        values.retain(|_| missing == 0);
        Ok(values)
    }

    /// The values of as many as `most` lines, for as long as they are just as the judge writes them.
    pub fn take_exact(&mut self, pattern: Pattern, most: usize) -> Vec<i32> {
        let mut segments = self.cursor.untaken();
        let first = self.cursor.peek().filter(|_| self.flow.is_none() && self.trial.is_none());
        let (Some(first), Some(lines)) = (first, segments.whole_lines()) else { return Vec::new() };
        let text = lines.rest();
        let (values, bytes) = exact::lines(text, most, pattern.width, pattern.fields);
        if !values.is_empty() {
            let count = values.len() / pattern.width;
            self.end = first.span().start + text[..bytes].trim_end_matches(['\r', '\n']).len();
            self.taken.push(Record {
                start: self.cursor.clone(),
                lines: count,
                byte: 0,
                split: Split::Words,
            });
            lines.skip_bytes(bytes, count);
            self.cursor.resume_at(segments);
        }
        values
    }

    /// A case on one line must use all of it.
    pub fn finish(&mut self) -> Result<(), Message> {
        let Some(byte) = self.flow else { return Ok(()) };
        let Some(line) = self.cursor.next() else { return Ok(()) };
        let extra = Split::Words.of(&line, byte).next();
        extra.map_or(Ok(()), |token| {
            Err(Message::error(line.place(token.byte), words::extra_values()))
        })
    }

    pub fn extent(&self) -> Range<usize> {
        let first = self.taken.first().and_then(|record| record.start.peek());
        first.map_or(0, |line| line.span().start)..self.end
    }

    /// A part that has no place of its own gets the first line.
    pub fn locate(&self, part: Part) -> Place {
        let of_field = match part {
            Part::Field { line, index } => self.locate_field(line, index),
            _ => None,
        };
        let first_line = || Some(self.taken.first()?.start.peek()?.whole());
        of_field.or_else(first_line).unwrap_or(Place::START)
    }

    fn locate_field(&self, mut line: usize, index: usize) -> Option<Place> {
        for record in &self.taken {
            if line < record.lines {
                let line = record.start.clone().nth(line)?;
                let token = record.split.of(&line, record.byte).nth(index)?;
                return Some(token.place_in(&line));
            }
            line -= record.lines;
        }
        None
    }

    pub fn cut_short(&self, pattern: Pattern) -> Message {
        let last = self.taken.last().and_then(|last| last.start.clone().nth(last.lines - 1));
        Message::error(
            last.map_or(Place::START, |line| line.whole()),
            words::missing_line(pattern.name()),
        )
        .with_fix(words::fix_cut_short())
    }
}
