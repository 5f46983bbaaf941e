//! Cuts a line into values, and reads each as its field asks.

use crate::form::{Choices, Field};
use crate::read::clean::Line;
use crate::read::{number, words};
use crate::{Message, Phrase, Place};

/// Debug prints put these around values.
const SEPARATORS: &[u8] = b" ,[](){}'\"";

/// A whole number, or a run of anything else that is no separator.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it begins in its line.
    pub byte: usize,
}

pub fn is_integer(text: &str) -> bool {
    number(text.strip_prefix('-').unwrap_or(text)).is_some()
}

impl<'a> Token<'a> {
    /// What it stands for in a field, if the field takes it.
    pub fn value_in(self, field: &Field) -> Option<i32> {
        let value = match (&field.choices, self.text.as_bytes()) {
            (Choices::Letters(_), [letter]) => letter.to_ascii_uppercase().into(),
            (Choices::Letters(_), _) => return None,
            _ => self.text.parse().ok().filter(|_| is_integer(self.text))?,
        };
        let is_small = (-Field::LARGEST..=Field::LARGEST).contains(&value);
        (is_small && field.takes(value)).then_some(value)
    }

    /// `name` is what messages call the line.
    pub fn read(
        self,
        field: &Field,
        line: &Line,
        name: impl Fn() -> Phrase,
    ) -> Result<i32, Message> {
        self.value_in(field).ok_or_else(|| self.refuse(field, line, name()))
    }

    fn refuse(self, field: &Field, line: &Line, name: Phrase) -> Message {
        let harmless = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
        let shown = &*self.text.chars().take(12).map(harmless).collect::<String>();
        let error = |cause| Message::error(self.place_in(line), cause);
        let may_be_negative = field.playable.least < 0;
        let choices: Vec<String> = match &field.choices {
            Choices::Numbers(numbers) => numbers.iter().map(i32::to_string).collect(),
            Choices::Letters(letters) => letters.iter().map(|&it| char::from(it).into()).collect(),
            Choices::Any
                if number(self.text).is_some() || may_be_negative && is_integer(self.text) =>
            {
                return error(words::huge_number(Field::LARGEST));
            }
            Choices::Any if may_be_negative => return error(words::not_an_integer(shown)),
            Choices::Any => return error(words::not_a_number(shown)),
        };
        error(words::bad_value(shown, name)).with_fix(words::fix_choose(&*choices.join(" ")))
    }

    pub fn place_in(self, line: &Line) -> Place {
        let first = line.place(self.byte);
        let last = line.place(self.byte + self.text.len() - 1);
        Place { length: last.column - first.column + 1, ..first }
    }
}

/// How the values of a line are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// By separators alone.
    Spaces,
    /// By separators, and where digits meet letters.
    Words,
    /// Each digit, with any sign before it, is a value too.
    Digits,
    /// Each character is one, and nothing opens a comment.
    Letters,
}

impl Split {
    /// The values of a line, from one of its bytes on. A comment may follow them.
    pub fn of<'a>(
        self,
        line: &'a Line,
        mut byte: usize,
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        std::iter::from_fn(move || {
            let start =
                byte + line.text[byte..].bytes().position(|it| !SEPARATORS.contains(&it))?;
            let rest = &line.text[start..];
            let length = self.length(rest, start == 0 || start > byte)?;
            byte = start + length;
            Some(Token { text: &rest[..length], byte: start })
        })
    }

    /// Of the value that opens a text, unless a comment does.
    fn length(self, text: &str, stands_apart: bool) -> Option<usize> {
        if self == Self::Letters {
            return text.chars().next().map(char::len_utf8);
        }
        let opens_comment = text.starts_with("//")
            || text.starts_with("# ") && !text[2..].starts_with(|it: char| it.is_ascii_digit());
        if opens_comment {
            return None;
        }
        // A dash right after a number is no sign, as in `3-4`.
        let may_be_signed = stands_apart || self == Self::Digits;
        let sign = usize::from(may_be_signed && matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]));
        let body = &text.as_bytes()[sign..];
        let is_number = body[0].is_ascii_digit();
        let is_alike = |it: &&u8| {
            !SEPARATORS.contains(it) && (self == Self::Spaces || it.is_ascii_digit() == is_number)
        };
        let most = if is_number && self == Self::Digits { 1 } else { body.len() };
        Some(sign + body[..most].iter().take_while(is_alike).count())
    }
}

pub fn tokens<'a>(line: &'a Line) -> impl Iterator<Item = Token<'a>> + Clone {
    Split::Words.of(line, 0)
}

/// Whether nothing stands between a line's values.
pub fn is_packed(line: &Line) -> bool {
    let later = tokens(line).skip(1);
    tokens(line).zip(later).all(|(token, next)| token.byte + token.text.len() == next.byte)
}

pub fn is_all_numbers(line: &Line) -> bool {
    tokens(line).all(|token| is_integer(token.text))
}
