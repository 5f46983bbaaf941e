//! What a problem must provide. Everything else in Gridstep is written against this.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::read::Format;
use crate::scene::{Frame, Instant};
use crate::{Finding, Grid, Info, Message, Outcome, Phrase};

/// On the tape, a step that no key belongs to.
pub const NO_KEY: u8 = b' ';

/// A problem, implemented by the type of its state. The history is kept by the
/// [`Timeline`](crate::Timeline), which passes the number of steps that are `done`.
pub trait Problem: State + Clone + 'static {
    type Case: Written<Self>;

    const INFO: &'static Info;
    const FRAME: Animation<Self>;

    /// The key of each step. There may be more than are played, or fewer.
    fn tape(_case: &Self::Case) -> Vec<u8> {
        Vec::new()
    }

    fn start(case: &Self::Case) -> Self;

    /// Takes the next step, if there is one. This is the hot path.
    fn step(&mut self, case: &Self::Case, done: usize) -> Option<&'static Outcome>;

    /// Tells what the next step would do. Only the step on screen needs this.
    fn story(&self, case: &Self::Case, done: usize) -> Story;

    /// Appends the judge's output for the case with this number in its input.
    fn answer(case: &Self::Case, number: usize, out: &mut Vec<u8>);

    /// The last board, if answers show one and this output of a program does.
    fn board_in(_case: &Self::Case, _output: &str) -> Option<Grid> {
        None
    }

    fn finish(case: &Self::Case) -> Self {
        Self::after_steps(case, usize::MAX)
    }

    fn after_steps(case: &Self::Case, steps: usize) -> Self {
        let mut state = Self::start(case);
        let mut done = 0;
        while done < steps && state.step(case, done).is_some() {
            done += 1;
        }
        state
    }

    /// The position after the next step, for a story to tell the difference.
    fn stepped(&self, case: &Self::Case, done: usize) -> Self {
        let mut next = self.clone();
        next.step(case, done);
        next
    }

    fn outcomes(case: &Self::Case) -> Vec<&'static Outcome> {
        let mut state = Self::start(case);
        (0..).map_while(|done| state.step(case, done)).collect()
    }
}

/// What moves on the board, at an instant of the step that led from `before` to `now`.
pub type Animation<P> = fn(&<P as Problem>::Case, before: Option<&P>, now: &P, &Instant) -> Frame;

/// One game of the problem `P`, as the judge writes it. It displays in that format.
pub trait Written<P>: Clone + Display + 'static {
    /// The ways in which inputs are written, the judge's first.
    fn formats() -> Vec<Format>;

    fn size(&self) -> Size;

    /// Everything that the judge would not send. A legal case has nothing.
    fn audit(&self) -> Vec<Finding>;

    /// About how many cells the usual program visits, beyond reading them and one for each move.
    fn work(&self) -> u64 {
        0
    }

    /// The case with only this many of its written moves.
    fn prefix(&self, moves: usize) -> Self;

    /// The case with moves that were given apart from it.
    fn with_moves(&self, moves: &str) -> Result<Self, Message>;
}

/// Appends a line of an answer.
pub fn print_line(out: &mut Vec<u8>, value: impl Display) {
    out.extend(format!("{value}\n").bytes());
}

/// What can be asked of a position. Its grids hold the [symbols](Info::symbols) of its problem.
pub trait State {
    fn board(&self) -> Grid;

    /// The number in each cell, where cells hold numbers.
    fn numbers(&self) -> Option<Grid<i32>> {
        None
    }

    /// A board whose symbols' grounds never change, with spaces for what lies outside the playing area.
    fn ground(&self) -> Grid {
        self.board()
    }

    /// How things stand, in a few words.
    fn standing(&self) -> Phrase;

    fn counts(&self) -> Counts;

    /// The outcome that ended the game, if one has.
    fn ending(&self) -> Option<&'static Outcome> {
        None
    }

    /// The board as a debug print would show it.
    fn picture(&self) -> String {
        self.numbers().map_or_else(|| self.board().to_string(), |numbers| numbers.spaced())
    }

    /// What of the position no board shows.
    fn remark(&self) -> Option<Phrase> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
    /// The moves that are written, played or not.
    pub moves: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }
}

pub struct Story {
    /// What the step does, and why.
    pub sentence: Phrase,
    /// How many beats its animation takes.
    pub phases: usize,
}

impl Story {
    pub fn new(sentence: Phrase, phases: usize) -> Self {
        Self { sentence, phases }
    }
}

/// Named tallies of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(pub Vec<(&'static str, usize)>);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
