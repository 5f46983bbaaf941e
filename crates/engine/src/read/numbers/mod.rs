//! Reads inputs that are declared as a [`Form`], and whatever stands around them.
//!
//! Lines count, so that a typo is reported where it is. But a whole case may also stand on one line.

mod answers;
mod board;
mod exact;
mod lines;
mod records;
mod sections;
mod tokens;

use std::rc::Rc;

use self::lines::{Cursor, Kind};
use self::sections::{Reader, item_pattern, items, parse, try_out};
use self::tokens::Split;
use super::clean::Lines;
use super::{Collector, Reach, introduction, words};
use crate::form::{Case, Form, Item};
use crate::{AnyCase, Grid, Message, Part, Place};

/// Whether values begin early in a text. This saves each form from reading a long one that has none.
pub fn claims(form: &Form, text: &str) -> bool {
    let mut cursor = Cursor::new(form, introduction(text));
    while cursor.kind().is_some_and(|kind| kind != Kind::Data) {
        cursor.next();
    }
    cursor.kind().is_some()
}

/// `erase` makes a case of the problem that the form belongs to.
pub fn read(
    form: Form,
    erase: fn(Case) -> AnyCase,
    text: &str,
    into: &mut Collector,
) -> Result<(), Message> {
    let form = &Rc::new(form);
    let mut cursor = Cursor::new(form, text);
    let opens_a_case = |cursor: &Cursor| parse(form, cursor).is_ok();
    // The index of the case that an output would be for, and the outputs that are stated below it.
    let mut unanswered = 0;
    let mut outputs = Vec::new();
    let mut prose_above = None;
    while let (Some(kind), Some(line)) = (cursor.kind(), cursor.peek().cloned()) {
        let prose =
            std::mem::replace(&mut prose_above, (kind == Kind::Prose).then(|| cursor.clone()));
        let awaits_output = unanswered < into.input.levels.len() && outputs.is_empty();
        match kind {
            Kind::Data => match parse(form, &cursor) {
                Ok(reader) => {
                    into.settle(unanswered, std::mem::take(&mut outputs))?;
                    cursor = reader.records.cursor.clone();
                    add(form, reader, erase, into)?;
                    unanswered = into.input.levels.len() - 1;
                }
                Err(_) if awaits_output && cursor.is_at_lone_number() => {
                    outputs.extend(answers::take(form, &mut cursor, opens_a_case));
                }
                Err(error) => {
                    let first = prose.filter(|prose| is_a_first_line(form, prose));
                    return Err(first.and_then(|first| parse(form, &first).err()).unwrap_or(error));
                }
            },
            Kind::OutputHeading(_) => {
                outputs.extend(answers::take(form, &mut cursor, opens_a_case));
            }
            Kind::InputHeading => {
                into.settle(unanswered, std::mem::take(&mut outputs))?;
                unanswered = into.input.levels.len();
                cursor.next();
            }
            Kind::Prose | Kind::Aside => {
                into.note(words::ignored_text(), || line.whole())?;
                cursor.next();
            }
        }
    }
    into.settle(unanswered, outputs)?;
    into.pass_over_the_end(cursor.untaken());
    Ok(())
}

pub fn reach(form: &Form, text: &str) -> Reach {
    let mut cursor = Cursor::new(form, text);
    let opens_a_case = |cursor: &Cursor| parse(form, cursor).is_ok();
    let mut reach = Reach::default();
    while let Some(kind) = cursor.kind().filter(|_| !reach.is_stopped()) {
        let may_be_an_answer = reach.values > 0 && cursor.is_at_lone_number();
        match kind {
            Kind::Data if may_be_an_answer && !opens_a_case(&cursor) => _ = cursor.next(),
            Kind::Data => reach = try_out(form, &mut cursor, reach),
            Kind::Prose if reach.values == 0 && is_a_first_line(form, &cursor) => {
                reach = try_out(form, &mut cursor, reach);
            }
            Kind::OutputHeading(_) => _ = answers::take(form, &mut cursor, opens_a_case),
            _ => _ = cursor.next(),
        }
    }
    reach
}

/// Whether the prose at the cursor is a case's first line with a typo, as `1ㅇ` is for `10`.
fn is_a_first_line<'a>(form: &'a Form, prose: &Cursor<'a>) -> bool {
    let mut below = prose.clone();
    below.next();
    let reach_from = |cursor: &Cursor<'a>| try_out(form, &mut cursor.clone(), Reach::default());
    below.kind() == Some(Kind::Data) && {
        let (with, without) = (reach_from(prose), reach_from(&below));
        !with.is_stopped()
            && without.faults > 0
            && (without.is_stopped() || with.values >= without.values)
    }
}

/// Reads moves that come without the rest of a case.
pub fn read_moves(form: &Form, text: &str) -> Result<Vec<Item>, Message> {
    let pattern = item_pattern(form.move_fields());
    let split = match pattern.width {
        0 => return Err(Message::error(Place::START, words::takes_no_moves())),
        1 => Split::Digits,
        _ => Split::Words,
    };
    let mut values = Vec::new();
    let mut last = None;
    for line in Lines::new(text) {
        for token in split.of(&line, 0) {
            let field = pattern.field(values.len() % pattern.width);
            values.push(token.read(field, &line, || pattern.name())?);
        }
        last = split.of(&line, 0).last().map(|token| line.place(token.byte)).or(last);
    }
    match (values.len() % pattern.width, last) {
        (found @ 1.., Some(place)) => {
            Err(Message::error(place, words::field_count(pattern.name(), pattern.width, found)))
        }
        _ => Ok(items(&values, pattern.fields)),
    }
}

fn add(
    form: &Rc<Form>,
    reader: Reader,
    erase: fn(Case) -> AnyCase,
    into: &mut Collector,
) -> Result<(), Message> {
    into.input.has_packed_rows |= reader.has_packed_rows;
    let Reader { records, size: (rows, columns), cells, settings, pieces, moves, .. } = reader;
    let board = Grid::new(columns, cells.unwrap_or_else(|| vec![0; rows * columns]));
    let settings = std::array::from_fn(|index| settings.get(index).copied().unwrap_or(0));
    let case = Case { form: form.clone(), board, settings, pieces, moves };
    let cell_part = case.cell_parts();
    let locate = |part| match part {
        Part::Cell(cell) => records.locate(cell_part(cell)),
        part => records.locate(part),
    };
    into.begin_input(|| locate(Part::Whole))?;
    // A board that is not written out still takes its room.
    into.expand(records.extent().len(), case.board.values().len(), || locate(Part::Whole))?;
    into.hand_on();
    into.add_game(1, erase(case), records.extent(), &locate)
}
