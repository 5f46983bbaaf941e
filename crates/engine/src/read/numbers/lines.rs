//! Tells what each line of a text of numbers is, and walks those that matter.

use std::rc::Rc;

use super::answers::labelled;
use super::tokens::{Split, is_integer, tokens};
use crate::form::{Choices, Form, Section, Spacing};
use crate::read::clean::Line;
use crate::read::heading::{Heading, Trust, data_after_label, heading};
use crate::read::segments::Segments;
use crate::read::{is_aside, is_hash_comment, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Values, or mostly so.
    Data,
    InputHeading,
    OutputHeading(Trust),
    /// A blank line, a comment, a rule or a label.
    Aside,
    Prose,
}

impl Kind {
    pub fn is_heading(self) -> bool {
        matches!(self, Self::InputHeading | Self::OutputHeading(_))
    }

    fn of(line: &Line) -> Self {
        let text = line.trimmed();
        if text.is_empty() {
            return Self::Aside;
        }
        // A line whose first value is a typo can look like a comment, or like nothing at all.
        let mut symbols = text.chars();
        let first = symbols.next().unwrap_or_default();
        let rest = symbols.as_str();
        let is_a_word = !first.is_ascii() && first.is_alphabetic();
        let is_title =
            (first == '#' && !rest.is_empty() || is_a_word) && !rest.trim().contains(' ');
        let goes_on_in_numbers = rest.split(' ').all(|word| word.is_empty() || is_integer(word));
        if !is_title && goes_on_in_numbers && !matches!(first, '답' | '→') {
            return Self::Data;
        }
        let is_numbering = text.strip_suffix(['.', ')']).and_then(number).is_some();
        let is_empty = tokens(line).next().is_none() && !is_hash_comment(text);
        let found = match labelled(line) {
            Some(answer) => Some(Heading::Output(answer.trust)),
            // A comment such as `// 입력: 4 5` may hold the first line.
            None if is_aside(text) && is_labelled_input(text) => return Self::Prose,
            None if is_aside(text) || is_numbering || is_empty => return Self::Aside,
            None => heading(text),
        };
        match found {
            Some(Heading::Label) => Self::Aside,
            Some(Heading::Input) => Self::InputHeading,
            Some(Heading::Output(trust)) => Self::OutputHeading(trust),
            None if is_hash_comment(text) => Self::Aside,
            None if is_mostly_numbers(line) => Self::Data,
            None => Self::Prose,
        }
    }
}

fn is_labelled_input(text: &str) -> bool {
    let Some((label, data)) = data_after_label(text).map(|at| text.split_at(at)) else {
        return false;
    };
    heading(label) == Some(Heading::Input) && data.split_ascii_whitespace().all(is_integer)
}

/// One wrong character among numbers is a typo, and a word is prose.
fn is_mostly_numbers(line: &Line) -> bool {
    let mut numbers = 0;
    let mut others = 0;
    for token in tokens(line) {
        if is_integer(token.text) {
            numbers += 1;
        } else if token.text.len() == 1 || !token.text.contains(char::is_alphabetic) {
            others += 1;
        } else {
            others += 3;
        }
    }
    others <= numbers.max(1)
}

fn is_mostly(letters: &[u8], line: &Line) -> bool {
    let symbols = Split::Letters.of(line, 0);
    let is_letter = |text: &str| letters.contains(&text.as_bytes()[0].to_ascii_uppercase());
    2 * symbols.clone().filter(|symbol| is_letter(symbol.text)).count() > symbols.count()
}

/// Walks the lines that matter, knowing the kind of the next one. Cheap to clone.
#[derive(Clone)]
pub struct Cursor<'a> {
    /// Those that a board is written in, if it has no spaces, and the least length of such a row.
    letters: (&'a [u8], usize),
    /// The lines from the last one taken on, and those after the next.
    untaken: Segments<'a>,
    ahead: Segments<'a>,
    next: Option<(Kind, Rc<Line<'a>>)>,
    /// Whether a heading has opened a bracket, as in `Input:(`.
    is_bracketed: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(form: &'a Form, text: &'a str) -> Self {
        let packed = form.sections().iter().find_map(|section| match section {
            Section::Board(cell, Spacing::Packed) => Some(&cell.choices),
            _ => None,
        });
        let letters: (&[u8], _) = match packed {
            Some(Choices::Letters(letters)) => (letters, 1),
            Some(_) => (b"0123456789", form.size.1),
            None => (b"", usize::MAX),
        };
        let lines = Segments::new(text);
        let mut cursor =
            Self { letters, untaken: lines.clone(), ahead: lines, next: None, is_bracketed: false };
        cursor.next();
        cursor
    }

    pub fn kind(&self) -> Option<Kind> {
        self.next.as_ref().map(|(kind, _)| *kind)
    }

    pub fn peek(&self) -> Option<&Rc<Line<'a>>> {
        self.next.as_ref().map(|(_, line)| line)
    }

    /// Whether no more of a case can follow.
    pub fn is_at_end(&self) -> bool {
        self.kind().is_none_or(Kind::is_heading)
    }

    pub fn is_at_lone_number(&self) -> bool {
        self.peek().is_some_and(|line| is_integer(line.trimmed()))
    }

    /// Every line that has not been taken, those that do not matter included.
    pub fn untaken(&self) -> Segments<'a> {
        self.untaken.clone()
    }

    /// Goes on from the first of these lines.
    pub fn resume_at(&mut self, lines: Segments<'a>) {
        self.ahead = lines;
        self.next();
    }

    /// Returns how many lines it passed, which is no more than `most`.
    pub fn skip_data_while(&mut self, most: usize, is_wanted: impl Fn(&Line) -> bool) -> usize {
        let mut count = 0;
        while count < most && matches!(&self.next, Some((Kind::Data, line)) if is_wanted(line)) {
            self.next();
            count += 1;
        }
        count
    }

    fn kind_of(&mut self, line: &Line) -> Kind {
        if self.is_bracketed && line.trimmed() == ")" {
            self.is_bracketed = false;
            return Kind::Aside;
        }
        let (letters, least) = self.letters;
        if line.text.len() >= least && is_mostly(letters, line) {
            return Kind::Data;
        }
        let kind = Kind::of(line);
        self.is_bracketed |= kind.is_heading() && line.text.ends_with('(');
        kind
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Rc<Line<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let taken = self.next.take();
        self.untaken = self.ahead.clone();
        while let Some(line) = self.ahead.next() {
            let kind = self.kind_of(&line);
            if kind != Kind::Aside {
                self.next = Some((kind, Rc::new(line)));
                break;
            }
        }
        taken.map(|(_, line)| line)
    }
}
