//! A text that has been read: its games, and the judge's output for them.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::read::{Format, telling};
use crate::{AnyCase, AnyProblem, Message};

pub struct Input {
    pub problem: &'static AnyProblem,
    pub format: Format,
    /// Never empty.
    pub levels: Vec<Level>,
    /// Notes, folded so that each kind stands once.
    pub notes: Vec<Message>,
    /// The output of the games before its levels, which were [handed on](Options::hands_on).
    pub printed: Vec<u8>,
    /// Whether any note is about a game itself, and not about the text around it.
    pub(crate) has_unusual_games: bool,
    /// Whether a board has no spaces where the judge writes them.
    pub(crate) has_packed_rows: bool,
}

/// One game of an input.
#[derive(Debug)]
pub struct Level {
    /// Its place in the text, from 1.
    pub ordinal: usize,
    /// Its number in the judge's output, which starts again with each example of a text.
    pub number: usize,
    pub title: String,
    /// Shared with the collection's other levels, where it is the collection's.
    pub author: Option<Rc<str>>,
    /// The move lists saved with it. The first is the one in its case.
    pub solutions: Vec<Solution>,
    /// An output to compare with the right one.
    pub expected: Option<String>,
    /// In a collection, one broken level does not spoil the rest.
    pub(crate) case: Result<AnyCase, Message>,
    pub(crate) bad_move: Option<Box<BadMove>>,
    /// The bytes of the text that spell its board and moves.
    pub extent: Range<usize>,
    /// Whether it is a collection's level with moves of the user's own, ahead of any saved ones.
    pub has_own_moves: bool,
}

/// A move that cannot be played. The level's case has only the moves before it.
#[derive(Debug)]
pub(crate) struct BadMove {
    pub error: Message,
    pub as_written: AnyCase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub title: String,
    pub keys: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Options {
    /// The problem, where it should not be told from the text.
    pub problem: Option<&'static AnyProblem>,
    /// The ordinal of the one level to keep.
    pub level: Option<usize>,
    /// Moves to play in place of each level's own.
    pub moves: Option<String>,
    /// Makes errors of the notes about what the judge would not send.
    pub strict: bool,
    /// Lets the reader print each game once it is read, and keep only the last. Thousands of games
    /// then take no more memory than their output.
    pub hands_on: bool,
}

impl Input {
    /// Reads a text as the problem that is named, or else as the one that it [tells](telling).
    pub fn read(
        text: &str,
        problems: &'static [AnyProblem],
        options: &Options,
    ) -> Result<Self, Message> {
        telling::read(text, problems, options)
    }

    /// The name of its problem.
    pub fn rules(&self) -> &'static str {
        self.problem.info.name
    }

    /// Whether the judge could send it.
    pub fn is_legal(&self) -> bool {
        self.notes.is_empty() && self.errors().next().is_none()
    }

    /// Whether the judge could send its games, whatever stands around them.
    pub fn has_legal_games(&self) -> bool {
        !self.has_unusual_games && self.errors().next().is_none()
    }

    /// Whether any of its levels is.
    pub fn is_playable(&self) -> bool {
        self.levels.iter().any(|level| level.case.is_ok())
    }

    /// Those that can be played.
    pub fn cases(&self) -> Vec<AnyCase> {
        self.levels.iter().filter_map(|level| level.case().ok().cloned()).collect()
    }

    /// The errors that spoil single levels, and leave the rest readable.
    pub fn errors(&self) -> impl Iterator<Item = &Message> {
        self.levels.iter().filter_map(Level::error)
    }

    /// The judge's output for the whole input. Broken levels of a collection have none.
    pub fn output(&self) -> Result<String, Message> {
        let mut out = Vec::new();
        self.printable()?.iter().for_each(|level| level.print(&mut out));
        Ok(String::from_utf8(out).unwrap_or_default())
    }

    /// The levels, unless a move that cannot be played leaves the input without an output.
    pub fn printable(&self) -> Result<&[Level], Message> {
        let bad_move = self.levels.iter().find_map(|level| level.bad_move.as_ref());
        bad_move.map_or(Ok(&self.levels), |bad| Err(bad.error.clone()))
    }

    /// A case as this input's format writes it.
    pub fn spell(&self, case: &AnyCase) -> String {
        (self.format.spell)(case).trim_end_matches('\n').into()
    }

    /// The `text` that this was read from, with `case` in place of one of its levels.
    pub fn rewrite(&self, text: &str, level: &Level, case: &AnyCase) -> String {
        let before = text.get(..level.extent.start).unwrap_or_default();
        let after = text.get(level.extent.end..).unwrap_or_default();
        [before, &self.spell(case), after].concat()
    }

    /// What to write in place of a level of `text` to make it `case`, if that would read back.
    pub fn respell(&self, text: &str, index: usize, case: &AnyCase) -> Option<String> {
        let level = self.levels.get(index)?;
        let options = Options { problem: Some(self.problem), ..Options::default() };
        let again = Self::read(&self.rewrite(text, level, case), &[], &options).ok()?;
        let read_back = again.levels.get(index)?.as_written().ok()?;
        // A format may have to wall in a board whose own wall was opened, but never a resized one.
        let shape = |case: &AnyCase| (case.size().rows, case.size().columns);
        let keeps_shape = [shape(read_back), shape(level.case().ok()?)].contains(&shape(case));
        let spelling = self.spell(case);
        let is_same = again.levels.len() == self.levels.len() && again.spell(read_back) == spelling;
        (is_same && keeps_shape).then_some(spelling)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.levels).finish()
    }
}

impl Level {
    pub fn case(&self) -> Result<&AnyCase, Message> {
        self.case.as_ref().map_err(Message::clone)
    }

    /// Its case with every move that was written, playable or not.
    pub fn as_written(&self) -> Result<&AnyCase, Message> {
        self.bad_move.as_ref().map_or_else(|| self.case(), |bad| Ok(&bad.as_written))
    }

    pub fn error(&self) -> Option<&Message> {
        self.case.as_ref().err().or(self.bad_move.as_ref().map(|bad| &bad.error))
    }

    /// This level's part of the judge's output.
    pub fn output(&self) -> String {
        self.case.as_ref().map(|case| case.output(self.number)).unwrap_or_default()
    }

    /// Appends its part of the output.
    pub fn print(&self, out: &mut Vec<u8>) {
        if let Ok(case) = &self.case {
            case.answer(self.number, out);
        }
    }
}
