//! Tells what a line of the judge's format is.

use crate::keyed::Letters;
use crate::read::clean::Line;
use crate::read::heading::{Heading, Trust, heading, label};
use crate::read::{is_aside, is_hash_comment, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Two numbers. Where keys are digits these may be moves, too.
    Size(usize, usize),
    /// Cells, or mostly so.
    Row,
    /// Keys, or mostly so.
    Moves,
    /// A line of output other than a row.
    Verdict,
    InputHeading,
    OutputHeading(Trust),
    /// A blank line, a comment, a rule or a label.
    Aside,
    Prose,
}

/// The symbols that may stand in a row, or in a line of moves.
pub struct Alphabet {
    pub symbols: &'static [u8],
    /// The symbol that each byte is read as, or 0.
    readings: [u8; 256],
    is_symbol: [bool; 256],
}

impl Alphabet {
    /// Lower case is accepted as well, unless case carries meaning.
    pub fn new(symbols: &'static [u8]) -> Self {
        let folds = !symbols.iter().any(u8::is_ascii_lowercase);
        let mut readings = [0; 256];
        for &symbol in symbols {
            readings[usize::from(symbol)] = symbol;
            if folds {
                readings[usize::from(symbol.to_ascii_lowercase())] = symbol;
            }
        }
        let is_symbol =
            std::array::from_fn(|byte| byte != 0 && usize::from(readings[byte]) == byte);
        Self { symbols, readings, is_symbol }
    }

    pub fn read(&self, symbol: char) -> Option<u8> {
        let reading = self.readings[usize::from(u8::try_from(symbol).ok()?)];
        (reading != 0).then_some(reading)
    }

    /// Whether the text is these symbols and nothing else, as a clean input's lines are.
    pub fn spells_exactly(&self, text: &str) -> bool {
        // With no early exit there is no branch to mispredict.
        text.as_bytes().iter().fold(true, |exact, &byte| exact & self.is_symbol[usize::from(byte)])
    }

    /// Whether the line is these symbols, separators apart.
    pub fn spells(&self, line: &Line) -> bool {
        marks(line).all(|(_, symbol)| self.read(symbol).is_some())
    }

    /// How many of the line's marks are these symbols.
    pub fn count(&self, line: &Line) -> usize {
        if self.spells_exactly(&line.text) {
            return line.text.len();
        }
        marks(line).filter(|&(_, symbol)| self.read(symbol).is_some()).count()
    }

    fn dominates(&self, line: &Line) -> bool {
        let vote = |(_, symbol)| if self.read(symbol).is_some() { 1 } else { -1 };
        marks(line).map(vote).sum::<isize>() > 0
    }
}

/// A line's characters and their byte offsets, less what a debug print puts between them.
pub fn marks<'a>(line: &'a Line) -> impl Iterator<Item = (usize, char)> + 'a {
    let is_list = line.text.contains(',') || line.text.matches(['\'', '"']).nth(1).is_some();
    line.text.char_indices().filter(move |&(_, symbol)| match symbol {
        ' ' | ',' => false,
        '[' | ']' | '{' | '}' | '\'' | '"' => !is_list,
        _ => true,
    })
}

pub struct Syntax {
    pub letters: &'static Letters,
    pub cells: Alphabet,
    pub keys: Alphabet,
}

impl Syntax {
    pub fn new(letters: &'static Letters) -> Self {
        Self { letters, cells: Alphabet::new(letters.cells), keys: Alphabet::new(letters.keys) }
    }

    pub fn kind(&self, line: &Line) -> Kind {
        let text = line.trimmed();
        if text.is_empty() {
            Kind::Aside
        } else if self.cells.spells_exactly(text) {
            Kind::Row
        } else if self.keys.spells_exactly(text) {
            Kind::Moves
        } else if let Some((rows, columns)) = size(text) {
            Kind::Size(rows, columns)
        } else {
            self.untidy_kind(line)
        }
    }

    fn untidy_kind(&self, line: &Line) -> Kind {
        let text = line.trimmed();
        if self.verdict(text).is_some() {
            return Kind::Verdict;
        }
        if is_aside(text) || marks(line).next().is_none() {
            return Kind::Aside;
        }
        match heading(text) {
            Some(Heading::Label) => Kind::Aside,
            Some(Heading::Input) => Kind::InputHeading,
            Some(Heading::Output(trust)) => Kind::OutputHeading(trust),
            None if self.cells.dominates(line) => Kind::Row,
            None if is_hash_comment(text) => Kind::Aside,
            None if self.keys.dominates(line) || number(text).is_some() => Kind::Moves,
            None => Kind::Prose,
        }
    }

    /// The line of output that `text` is, or that it gives after a label such as `답`, and that label's trust.
    pub fn verdict<'a>(&self, text: &'a str) -> Option<(Option<Trust>, &'a str)> {
        let word = self.letters.info.verdict.as_bytes();
        let start =
            text.as_bytes().windows(word.len()).position(|it| it.eq_ignore_ascii_case(word))?;
        let (before, verdict) = text.split_at(start);
        let is_numbered =
            verdict[word.len()..].trim_ascii_start().starts_with(|c: char| c.is_ascii_digit());
        let trust = label(before);
        (is_numbered && (trust.is_some() || before.is_empty())).then_some((trust, verdict))
    }
}

pub fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once([' ', ','])?;
    Some((number(rows)?, number(columns.trim_start_matches([' ', ',']))?))
}
