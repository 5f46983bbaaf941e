//! Reads one case, section by section. Where a size or a count does not fit what follows, it works
//! out which of the two has the typo.

use super::board::Board;
use super::lines::{Cursor, Kind};
use super::records::{Pattern, Records};
use super::tokens::{Split, is_all_numbers, tokens};
use crate::form::{Choices, Field, Form, Item, Role, Section, Spacing};
use crate::limits::{self, Limit};
use crate::read::reach::FEWEST_VALUES;
use crate::read::{Reach, check_size, words};
use crate::{Message, Part, Phrase, Text};

/// No first line of a case on several lines has more values than this.
const LONGEST_HEADER: usize = 6;

/// A number that says how many of something follow, and where it stands.
#[derive(Clone, Copy, Default)]
struct Count {
    /// In a trial it is unknown if the typo is in it.
    value: Option<usize>,
    field: Option<(Part, Text)>,
}

/// The values of a case, as far as they have been read.
pub struct Reader<'a> {
    form: &'a Form,
    pub records: Records<'a>,
    /// Rows and columns. Either is 0 while it is unknown.
    pub size: (usize, usize),
    pub cells: Option<Vec<i32>>,
    pub has_packed_rows: bool,
    pub settings: Vec<i32>,
    pub pieces: Vec<Item>,
    pub moves: Vec<Item>,
    piece_count: Count,
    move_count: Count,
}

/// Reads the case at the cursor, which stands on several lines or on one.
pub fn parse<'a>(form: &'a Form, cursor: &Cursor<'a>) -> Result<Reader<'a>, Message> {
    let attempt = |is_one_line| {
        let mut reader = Reader::new(form, Records::new(cursor.clone(), is_one_line, None));
        reader.sections().map(|()| reader)
    };
    if is_too_long_for_a_header(form, cursor) {
        return attempt(true);
    }
    let may_be_one_line = || has_values(cursor, Split::Digits, FEWEST_VALUES);
    attempt(false)
        .or_else(|error| may_be_one_line().then(|| attempt(true).ok()).flatten().ok_or(error))
}

/// Moves the cursor over the case at it, as far as it gets, and adds that to the reach.
pub fn try_out<'a>(form: &'a Form, cursor: &mut Cursor<'a>, reach: Reach) -> Reach {
    let is_one_line = is_too_long_for_a_header(form, cursor);
    let mut reader = Reader::new(form, Records::new(cursor.clone(), is_one_line, Some(reach)));
    let is_stopped = reader.sections().is_err();
    let Reach { values, faults } = reader.records.trial.unwrap_or(reach);
    *cursor = reader.records.cursor;
    Reach { values, faults: faults + usize::from(is_stopped) }
}

fn is_too_long_for_a_header(form: &Form, cursor: &Cursor) -> bool {
    has_values(cursor, Split::Words, LONGEST_HEADER.max(form.size.1) + 1)
}

fn has_values(cursor: &Cursor, split: Split, least: usize) -> bool {
    cursor.peek().is_some_and(|line| split.of(line, 0).nth(least - 1).is_some())
}

/// Groups values into pieces or moves, with their coordinates counted from 0.
pub fn items(values: &[i32], fields: &[Field]) -> Vec<Item> {
    let from_zero = |values: &[i32]| {
        std::array::from_fn(|at| fields.get(at).map_or(0, |field| values[at] - field.first))
    };
    values.chunks_exact(fields.len()).map(from_zero).collect()
}

pub fn item_pattern(fields: &[Field]) -> Pattern<'_> {
    Pattern { fields, width: fields.len(), name: |fields| words::item_line(&*names(fields)) }
}

fn names(fields: &[Field]) -> String {
    Vec::from_iter(fields.iter().map(|field| &*field.name)).join(" ")
}

fn line_name(fields: &[Field]) -> Phrase {
    match fields {
        [field] => words::line_with(field.meaning, &*field.name),
        _ => words::line_of(&*names(fields)),
    }
}

impl<'a> Reader<'a> {
    fn new(form: &'a Form, records: Records<'a>) -> Self {
        Self {
            form,
            records,
            size: form.size,
            cells: None,
            has_packed_rows: false,
            settings: Vec::new(),
            pieces: Vec::new(),
            moves: Vec::new(),
            piece_count: Count::default(),
            move_count: Count { value: Some(0), field: None },
        }
    }

    fn sections(&mut self) -> Result<(), Message> {
        let sections = self.form.sections();
        for (index, section) in sections.iter().enumerate() {
            match section {
                // A text may end where its moves would begin.
                Section::Line(fields) if fields[0].role == Role::MoveCount && self.is_at_end() => {}
                Section::Line(fields) => self.line(fields)?,
                Section::Board(cell, Spacing::OneLine) => {
                    let value = Some(self.size.0 * self.size.1).filter(|&cells| cells > 0);
                    self.cells = Some(self.run(Count { value, field: None }, cell)?);
                }
                Section::Board(cell, spacing) => {
                    let following = self.width_of(sections.get(index + 1));
                    let is_square = self.form.is_square();
                    let mut board = Board {
                        cell,
                        spacing: *spacing,
                        size: self.size,
                        is_square,
                        has_a_size_line: index > 0,
                        following,
                    };
                    self.cells = Some(board.read(&mut self.records)?);
                    self.has_packed_rows = board.spacing != *spacing;
                }
                Section::Pieces(fields) => self.pieces = self.list(self.piece_count, fields)?,
                Section::Moves(fields) if fields.len() == 1 => {
                    self.moves = items(&self.run(self.move_count, &fields[0])?, fields);
                }
                Section::Moves(fields) => self.moves = self.list(self.move_count, fields)?,
            }
        }
        self.records.finish()
    }

    /// How many values the first line of a section has. What follows a case is an answer.
    fn width_of(&self, section: Option<&Section>) -> usize {
        match section {
            Some(Section::Moves(fields)) if fields.len() == 1 => self.move_count.value.unwrap_or(1),
            Some(Section::Line(fields) | Section::Pieces(fields) | Section::Moves(fields)) => {
                fields.len()
            }
            _ => 1,
        }
    }

    fn is_at_end(&self) -> bool {
        self.records.cursor.is_at_end()
    }

    fn line(&mut self, fields: &[Field]) -> Result<(), Message> {
        let line = self.records.count();
        let pattern = Pattern { fields, width: fields.len(), name: line_name };
        let values = match self.records.take(pattern, Split::Words) {
            Ok(values) => values.into_iter().map(Some).collect(),
            Err(error) => self.records.forgive_line(error, pattern, Split::Words)?,
        };
        for (index, field) in fields.iter().enumerate() {
            self.take_down(
                field,
                values.get(index).copied().flatten(),
                Part::Field { line, index },
            )?;
        }
        Ok(())
    }

    fn take_down(&mut self, field: &Field, value: Option<i32>, part: Part) -> Result<(), Message> {
        let count =
            Count { value: value.map(|it| it as usize), field: Some((part, field.meaning)) };
        let amount = count.value.unwrap_or(0);
        match field.role {
            Role::Rows => self.size.0 = amount,
            Role::Columns => self.size.1 = amount,
            Role::Side => self.size = (amount, amount),
            Role::PieceCount => self.piece_count = count,
            Role::MoveCount => self.move_count = count,
            Role::Row | Role::Column | Role::Value => {
                self.settings.extend(value.map(|value| value - field.first));
            }
        }
        // Reading on would take long, for a case that the audit is bound to refuse.
        let Some(value) = value.filter(|&it| !field.is_setting() && !field.playable.contains(it))
        else {
            return Ok(());
        };
        let whole = || self.records.locate(Part::Whole);
        let cause = match field.role {
            Role::Rows | Role::Side => {
                check_size(amount, 1, whole).map(|()| field.refusal(value))?
            }
            Role::Columns => check_size(1, amount, whole).map(|()| field.refusal(value))?,
            _ if amount > limits::MOVES => Limit::Moves.passed(),
            _ => field.refusal(value),
        };
        Err(Message::error(self.records.locate(part), cause))
    }

    /// A line for each item.
    fn list(&mut self, count: Count, fields: &[Field]) -> Result<Vec<Item>, Message> {
        let pattern = item_pattern(fields);
        let mut values = self.records.take_exact(pattern, count.value.unwrap_or(0));
        let mut wanted = count.value.unwrap_or(0);
        // A bad value is found before the rest of a long list is counted.
        while values.len() < wanted * pattern.width
            && self.records.cursor.kind() == Some(Kind::Data)
            && self.records.cursor.peek().is_some_and(|line| tokens(line).count() == pattern.width)
        {
            values.extend(self.records.take_or_forgive(pattern, Split::Words)?);
        }
        let taken = values.len() / pattern.width;
        if !self.records.is_one_line() {
            let mut cursor = self.records.cursor.clone();
            let found = taken
                + cursor.skip_data_while(usize::MAX, |line| tokens(line).count() == pattern.width);
            // If the list goes on after the line that stopped it, the typo is in that line.
            let stops_cleanly = cursor.kind() != Some(Kind::Data) || cursor.is_at_lone_number();
            let is_short =
                found < wanted && stops_cleanly && !resumes(cursor, wanted - found, pattern.width);
            if found > wanted || is_short {
                self.forgive_count(count, found)?;
                wanted = found;
            }
        }
        for _ in taken..wanted {
            values.extend(self.records.take_or_forgive(pattern, Split::Words)?);
        }
        Ok(items(&values, fields))
    }

    /// Single values, on one line or wrapped over several.
    fn run(&mut self, count: Count, field: &Field) -> Result<Vec<i32>, Message> {
        let split =
            if matches!(field.choices, Choices::Any) { Split::Words } else { Split::Digits };
        let start = self.records.cursor.peek().cloned();
        let on_the_line = || start.as_ref().map_or(1, |line| split.of(line, 0).count());
        let wanted = count.value.unwrap_or_else(on_the_line);
        let fields = std::slice::from_ref(field);
        let pattern = Pattern { fields, width: wanted, name: |_| words::line_of_values() };
        if self.records.is_one_line() {
            // With no values to show for it, a count of 0 would fit other forms' lines by chance.
            return self
                .records
                .take_or_forgive(Pattern { width: wanted.max(1), ..pattern }, split);
        }
        let mut values = self.records.take_exact(pattern, usize::from(wanted > 1));
        let mut last_width = 1;
        while values.len() < wanted
            && let Some(line) = self.records.cursor.peek().filter(|_| !self.is_at_end())
        {
            // Lone numbers below a full line are an output, and not the rest of the values.
            let mut ahead = self.records.cursor.clone();
            let is_lone_digit = ahead.is_at_lone_number() && line.trimmed().len() == 1;
            if last_width > 1
                && is_lone_digit
                && ahead.next().is_some()
                && ahead.is_at_lone_number()
            {
                break;
            }
            last_width = split.of(line, 0).count();
            values.extend(
                self.records.take_or_forgive(Pattern { width: last_width, ..pattern }, split)?,
            );
        }
        match (values.len(), start) {
            (found, _) if found == wanted => {}
            (0, _) | (_, None) => return Err(self.records.cut_short(pattern)),
            (found, Some(line)) if count.field.is_none() => {
                let cause = words::field_count(pattern.name(), wanted, found);
                self.records
                    .forgive(Message::error(line.whole(), cause), found.abs_diff(wanted))?;
            }
            (found, _) => self.forgive_count(count, found)?,
        }
        Ok(values)
    }

    /// An error for a count that is not what was found, unless a trial forgives it or has done so.
    fn forgive_count(&mut self, count: Count, found: usize) -> Result<(), Message> {
        let (Some(declared), Some((part, what))) = (count.value, count.field) else {
            return Ok(());
        };
        let error =
            Message::error(self.records.locate(part), words::wrong_count(what, found, declared));
        self.records.forgive(error.with_fix(words::fix_count(found)), 1)
    }
}

/// Whether the line at the cursor is an item with a typo, with the rest of `missing` after it.
fn resumes(mut cursor: Cursor, missing: usize, width: usize) -> bool {
    let is_data = cursor.next().is_some();
    let rest =
        cursor.clone().take_while(|line| tokens(line).count() == width).take(missing).count();
    is_data
        && rest == missing - 1
        && (cursor.peek().is_none_or(|line| is_all_numbers(line)) || rest > 0)
}
