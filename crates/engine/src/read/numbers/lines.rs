//! Tells what a line of a numeric format is, and cuts it into values.

use std::rc::Rc;

use crate::read::clean::{Line, Lines};
use crate::read::heading::{Heading, heading};
use crate::read::{is_aside, is_hash_comment, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Values, or mostly so.
    Data,
    InputHeading,
    OutputHeading,
    /// A blank line, a comment, a rule or a label.
    Aside,
    Prose,
}

impl Kind {
    pub fn is_heading(self) -> bool {
        matches!(self, Self::InputHeading | Self::OutputHeading)
    }
}

/// A run of digits, or of anything else that is no separator.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it begins in its line.
    pub byte: usize,
}

impl Token<'_> {
    pub fn number(self) -> Option<usize> {
        number(self.text)
    }
}

pub fn tokens<'a>(line: &'a Line) -> impl Iterator<Item = Token<'a>> + Clone {
    tokens_from(line, 0)
}

/// Debug prints put commas, brackets and quotes around values. A comment may follow them.
pub fn tokens_from<'a>(line: &'a Line, mut byte: usize) -> impl Iterator<Item = Token<'a>> + Clone {
    let is_separator = |byte: &u8| b" ,[](){}'\"".contains(byte);
    let bytes = line.text.as_bytes();
    std::iter::from_fn(move || {
        let start = byte + bytes[byte..].iter().position(|byte| !is_separator(byte))?;
        let rest = &line.text[start..];
        let opens_comment = rest.starts_with("//")
            || rest.starts_with("# ") && !rest[2..].starts_with(|c: char| c.is_ascii_digit());
        if opens_comment {
            return None;
        }
        let is_alike = |other: &u8| {
            !is_separator(other) && other.is_ascii_digit() == bytes[start].is_ascii_digit()
        };
        byte = start + bytes[start..].iter().take_while(|other| is_alike(other)).count();
        Some(Token { text: &line.text[start..byte], byte: start })
    })
}

/// The numbers in a line such as `answer: 9` or `-> 9`.
pub fn labelled_numbers<'a>(line: &'a Line) -> Option<&'a str> {
    let text = line.trimmed();
    let after_arrow = ["->", "=>", "→"].iter().find_map(|arrow| text.strip_prefix(arrow));
    let after_label = || {
        let (label, rest) = text.split_once(':')?;
        (heading(label) == Some(Heading::Output)).then_some(rest)
    };
    after_arrow.or_else(after_label).filter(|rest| is_all_numbers(rest))
}

pub fn is_all_numbers(text: &str) -> bool {
    !text.trim_ascii().is_empty()
        && text.split_ascii_whitespace().all(|word| number(word).is_some())
}

fn kind(line: &Line) -> Kind {
    let text = line.trimmed();
    if text.is_empty() {
        return Kind::Aside;
    }
    // A line whose first value is a slip can look like a comment, or like nothing at all.
    let mut symbols = text.chars();
    let (first, rest) = (symbols.next().unwrap_or_default(), symbols.as_str());
    let is_title = (first == '#' && !rest.is_empty() || !first.is_ascii() && first.is_alphabetic())
        && !rest.trim().contains(' ');
    if !is_title && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        return Kind::Data;
    }
    if labelled_numbers(line).is_some() {
        return Kind::OutputHeading;
    }
    let is_numbering = text.strip_suffix(['.', ')']).and_then(number).is_some();
    if is_aside(text) || is_numbering || tokens(line).next().is_none() && !is_hash_comment(text) {
        return Kind::Aside;
    }
    match heading(text) {
        Some(Heading::Label) => Kind::Aside,
        Some(Heading::Input) => Kind::InputHeading,
        Some(Heading::Output) => Kind::OutputHeading,
        None if is_hash_comment(text) => Kind::Aside,
        None if is_mostly_numbers(line) => Kind::Data,
        None => Kind::Prose,
    }
}

/// One wrong character among numbers is a slip, and a word is prose.
fn is_mostly_numbers(line: &Line) -> bool {
    let (mut numbers, mut others) = (0, 0);
    for token in tokens(line) {
        match token.number() {
            Some(_) => numbers += 1,
            None if token.text.len() == 1 || !token.text.contains(char::is_alphabetic) => {
                others += 1;
            }
            None => others += 3,
        }
    }
    others <= numbers.max(1)
}

/// Walks the lines that matter, knowing the kind of the next one. Cheap to clone.
#[derive(Clone)]
pub struct Cursor<'a> {
    lines: Lines<'a>,
    next: Option<(Kind, Rc<Line<'a>>)>,
}

impl<'a> Cursor<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let mut cursor = Self { lines, next: None };
        cursor.next();
        cursor
    }

    pub fn kind(&self) -> Option<Kind> {
        self.next.as_ref().map(|(kind, _)| *kind)
    }

    pub fn peek(&self) -> Option<&Rc<Line<'a>>> {
        self.next.as_ref().map(|(_, line)| line)
    }

    /// Returns how many lines it passed.
    pub fn skip_data_while(&mut self, is_wanted: impl Fn(&Line) -> bool) -> usize {
        let mut count = 0;
        while matches!(&self.next, Some((Kind::Data, line)) if is_wanted(line)) {
            self.next();
            count += 1;
        }
        count
    }

    pub fn is_at_lone_number(&self) -> bool {
        self.peek().is_some_and(|line| number(line.trimmed()).is_some())
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Rc<Line<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lines = self.lines.by_ref().map(|line| (kind(&line), line));
        let next =
            lines.find(|(kind, _)| *kind != Kind::Aside).map(|(kind, line)| (kind, Rc::new(line)));
        std::mem::replace(&mut self.next, next).map(|(_, line)| line)
    }
}
