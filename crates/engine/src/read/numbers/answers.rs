//! An answer that is stated below its input, in the ways that people write one.

use super::lines::{Cursor, Kind};
use super::tokens::{Split, Token, is_all_numbers, is_integer};
use crate::form::Form;
use crate::read::clean::Line;
use crate::read::heading::{Trust, label, names_a_sample};
use crate::read::stated::Stated;

/// A line such as `answer: 9`, `답 9` or `--> 9`.
pub struct Labelled<'a> {
    pub trust: Trust,
    numbers: &'a str,
    /// Whether the number could as well count the example, as in `Output 2`.
    may_be_numbering: bool,
}

pub fn labelled<'a>(line: &'a Line) -> Option<Labelled<'a>> {
    let text = line.trimmed();
    let tail = text.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '-')).len();
    let digits = tail + text[tail..].find(|c: char| c.is_ascii_digit())?;
    let (before, numbers) = text.split_at(digits - usize::from(text[..digits].ends_with('-')));
    let may_be_numbering = !before.trim_end().ends_with([':', '=', '>', '→']);
    let is_numbering = may_be_numbering && (names_a_sample(before) || before.ends_with('#'));
    let is_answer = numbers.split_ascii_whitespace().all(is_integer) && !is_numbering;
    Some(Labelled { trust: label(before).filter(|_| is_answer)?, numbers, may_be_numbering })
}

/// Takes the answer at the cursor, with any heading above it. `opens_a_case` tells whether numbers
/// are not an answer, but the next input.
pub fn take<'a>(
    form: &Form,
    cursor: &mut Cursor<'a>,
    opens_a_case: impl Fn(&Cursor<'a>) -> bool,
) -> Option<Stated<'a>> {
    let first_line = Line::clone(cursor.peek()?);
    let mut trust = Trust::Output;
    let mut lines = Vec::new();
    if let Some(Kind::OutputHeading(labels)) = cursor.kind() {
        trust = labels;
        cursor.next();
        let has_one_below =
            cursor.peek().is_some_and(|line| is_all_numbers(line)) && !opens_a_case(cursor);
        let answer = labelled(&first_line).filter(|it| !(it.may_be_numbering && has_one_below));
        let length = first_line.text.len();
        lines.extend(
            answer.map(|it| numbers_of(&first_line, length - it.numbers.len())).unwrap_or_default(),
        );
    }
    while let Some(line) = cursor.peek().filter(|_| form.has_long_answers || lines.is_empty()) {
        // Blogs put a long answer on one line.
        let may_be_many = form.has_long_answers && lines.is_empty();
        let is_a_list = || may_be_many && is_all_numbers(line) && !opens_a_case(cursor);
        if !cursor.is_at_lone_number() && !is_a_list() {
            break;
        }
        lines.extend(numbers_of(line, 0));
        cursor.next();
    }
    Some(Stated { trust, first_line, lines })
}

/// Each number from a byte on, as a line of output.
fn numbers_of<'a>(line: &Line<'a>, byte: usize) -> Vec<(String, Line<'a>)> {
    let place = |token: Token| line.segment(token.byte..token.byte + token.text.len());
    Split::Words.of(line, byte).map(|token| (token.text.into(), place(token))).collect()
}
