//! A text that has been read: its games, and the judge's output for them.

use std::ops::Range;

use crate::{Message, Rules, Setup, read};

#[derive(Debug)]
pub struct Input {
    pub rules: &'static Rules,
    /// Never empty.
    pub levels: Vec<Level>,
    /// Notes, folded so that each kind stands once.
    pub notes: Vec<Message>,
    /// Whether the text is in one of the game's own formats, and not the judge's.
    pub is_collection: bool,
    /// Spells a level in the format that the text is in.
    pub(crate) spell: fn(&Setup) -> String,
}

/// One game of an input.
#[derive(Debug)]
pub struct Level {
    /// Its place in the text, from 1.
    pub ordinal: usize,
    /// Its number in the judge's output, which starts again with each example of a text.
    pub number: usize,
    pub title: String,
    pub author: String,
    /// The move lists saved with it. The first is the one in its setup.
    pub solutions: Vec<Solution>,
    /// An output to compare with the right one.
    pub expected: Option<String>,
    /// In a collection, one broken level does not spoil the rest.
    pub(crate) setup: Result<Setup, Message>,
    pub(crate) bad_move: Option<BadMove>,
    /// The bytes of the text that spell its board and moves.
    pub extent: Range<usize>,
    /// Whether it is a collection's level with moves of the user's own, ahead of any saved ones.
    pub has_own_moves: bool,
}

/// A move that cannot be played. The level's setup has only the moves before it.
#[derive(Debug)]
pub(crate) struct BadMove {
    pub error: Message,
    /// Its key, and all later ones.
    pub keys: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub title: String,
    pub keys: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Options {
    /// The game, where it should not be told from the text.
    pub rules: Option<&'static Rules>,
    /// The ordinal of the one level to keep.
    pub level: Option<usize>,
    /// Moves to play in place of each level's own, as [`read_moves`](crate::read_moves) gives them.
    pub keys: Option<Vec<u8>>,
    /// Makes errors of the notes about what the judge would not have sent.
    pub strict: bool,
}

impl Input {
    /// Reads a text of any game and format, telling which from the text itself.
    pub fn read(text: &str) -> Result<Self, Message> {
        Self::read_with(text, &Options::default())
    }

    pub fn read_with(text: &str, options: &Options) -> Result<Self, Message> {
        read::read(text, options)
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

    /// The `text` that this was read from, with `setup` in place of one of its levels.
    pub fn rewrite(&self, text: &str, level: &Level, setup: &Setup) -> String {
        let before = text.get(..level.extent.start).unwrap_or_default();
        let after = text.get(level.extent.end..).unwrap_or_default();
        [before, &self.spelling(setup), after].concat()
    }

    /// What to write in place of a level of `text` to make it `setup`, if that would read back.
    pub fn respell(&self, text: &str, index: usize, setup: &Setup) -> Option<String> {
        let level = self.levels.get(index)?;
        let again = Self::read(&self.rewrite(text, level, setup)).ok()?;
        let read_back = again.levels.get(index)?.as_written().ok()?;
        // A format may have to wall in a board whose own wall was opened, but never a resized one.
        let size = setup.board.area();
        let keeps_size = size == read_back.board.area() || size == level.setup().ok()?.board.area();
        let spelling = self.spelling(setup);
        let is_same =
            again.levels.len() == self.levels.len() && again.spelling(&read_back) == spelling;
        (is_same && keeps_size).then_some(spelling)
    }

    fn spelling(&self, setup: &Setup) -> String {
        (self.spell)(setup).trim_end_matches('\n').into()
    }
}

impl Level {
    pub fn setup(&self) -> Result<&Setup, Message> {
        self.setup.as_ref().map_err(Message::clone)
    }

    /// Its setup with every key that was written, playable or not.
    pub fn as_written(&self) -> Result<Setup, Message> {
        let mut setup = self.setup()?.clone();
        setup.keys.extend(self.bad_move.iter().flat_map(|bad| &bad.keys));
        Ok(setup)
    }

    pub fn error(&self) -> Option<&Message> {
        self.setup.as_ref().err().or(self.bad_move.as_ref().map(|bad| &bad.error))
    }

    /// This level's part of the judge's output.
    pub fn output(&self) -> String {
        let mut out = Vec::new();
        self.print(&mut out);
        String::from_utf8(out).unwrap_or_default()
    }

    /// Appends its part of the output.
    pub fn print(&self, out: &mut Vec<u8>) {
        if let Ok(setup) = &self.setup {
            setup.finish().print(self.number, out);
        }
    }
}
