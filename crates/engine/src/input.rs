//! A text that has been read: its games, and the judge's output for them.

use crate::{Message, Rules, Setup, read};

#[derive(Debug)]
pub struct Input {
    pub rules: &'static Rules,
    /// Never empty.
    pub levels: Vec<Level>,
    /// Notes, folded so that each kind stands once.
    pub notes: Vec<Message>,
}

/// One game of an input.
#[derive(Debug)]
pub struct Level {
    /// Its number in the judge's output.
    pub number: usize,
    pub(crate) setup: Setup,
    /// A move that cannot be played. The setup keeps the moves before it.
    pub(crate) bad_move: Option<Message>,
}

impl Input {
    /// Reads a text of any game, telling which from the text itself.
    pub fn read(text: &str) -> Result<Self, Message> {
        read::read(text)
    }

    /// The errors that spoil single levels, and leave the rest readable.
    pub fn errors(&self) -> impl Iterator<Item = &Message> {
        self.levels.iter().filter_map(|level| level.bad_move.as_ref())
    }

    /// The judge's output for the whole input.
    pub fn output(&self) -> Result<String, Message> {
        let mut out = Vec::new();
        for level in &self.levels {
            if let Some(error) = &level.bad_move {
                return Err(error.clone());
            }
            level.setup.finish().print(level.number, &mut out);
        }
        Ok(String::from_utf8(out).unwrap_or_default())
    }
}

impl Level {
    pub fn setup(&self) -> Result<&Setup, Message> {
        Ok(&self.setup)
    }

    pub fn error(&self) -> Option<&Message> {
        self.bad_move.as_ref()
    }
}
