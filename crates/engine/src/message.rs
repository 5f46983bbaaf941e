//! Errors and notes: what is wrong, where, and what may mend it.

use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::{Language, Phrase};

/// A stretch of one line of the text as the user gave it. Lines and columns count from 1, and a
/// column is a character, however many bytes it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1, length: 1 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Note,
}

/// Boxed, so that the results which carry one stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub severity: Severity,
    pub place: Place,
    pub cause: Phrase,
    pub fix: Option<Phrase>,
    /// The level of a collection that this error breaks.
    pub level: Option<usize>,
    /// How many more places the same note applies to.
    pub repeats: usize,
    /// Whether its place is in moves that were given apart from the text.
    pub is_in_moves: bool,
    /// The names of the problems to choose from, where the text fits several.
    pub candidates: Vec<&'static str>,
    /// The name of the problem that the text was taken for, where none was named and none can play it.
    pub assumed: Option<&'static str>,
}

impl Message {
    pub fn new(severity: Severity, place: Place, cause: Phrase) -> Self {
        Self(Box::new(Details {
            severity,
            place,
            cause,
            fix: None,
            level: None,
            repeats: 0,
            is_in_moves: false,
            candidates: Vec::new(),
            assumed: None,
        }))
    }

    pub fn error(place: Place, cause: Phrase) -> Self {
        Self::new(Severity::Error, place, cause)
    }

    /// The cause, with the number of the level that it breaks.
    pub fn headline(&self) -> Phrase {
        let cause = self.cause.clone();
        self.level.map_or(cause.clone(), |level| words::broken_level(level, cause))
    }

    pub fn with_fix(mut self, fix: Phrase) -> Self {
        self.fix = Some(fix);
        self
    }
}

impl Deref for Message {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Message {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, column, .. } = self.place;
        write!(f, "line {line}, column {column}: {}", self.headline().say(Language::English))
    }
}

impl std::error::Error for Message {}

mod words {
    crate::phrases! {
        broken_level(number, cause) "level {number} is broken: {cause}" "{number}번 레벨 오류: {cause}"
    }
}
