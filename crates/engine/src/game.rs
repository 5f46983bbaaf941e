//! What a game must provide. Everything else in Gridstep is written against this.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::{Cell, Community, Finding, Grid, Phrase, Setup, Story};

/// A position that can be played on.
pub trait Game {
    /// Plays one key of a game that is not over. This is the hot path.
    fn advance(&mut self, key: u8) -> Outcome;

    /// Plays keys until the game is over. It is here so that each game gets a loop of its own,
    /// with `advance` inlined.
    fn play_out(&mut self, keys: &[u8]) {
        for &key in keys {
            if self.ending().is_some() {
                break;
            }
            self.advance(key);
        }
    }

    /// Tells what [`advance`](Self::advance) would do.
    fn describe(&self, key: u8) -> Story;

    /// [`Outcome::Won`] or [`Outcome::Lost`], once further keys are ignored.
    fn ending(&self) -> Option<Outcome>;

    /// Appends the judge's output for game `number`, were it to stop here.
    fn print(&self, number: usize, out: &mut Vec<u8>);

    /// How things stand, in a few words.
    fn standing(&self) -> Phrase;

    fn counts(&self) -> Counts;

    fn board(&self) -> Grid;

    /// The board with no player and no pieces, and spaces for what lies outside the playing area.
    fn ground(&self) -> Grid;

    fn player(&self) -> Cell;

    fn duplicate(&self) -> Box<dyn Game>;
}

/// The facts about a game that hold in every position.
pub struct Rules {
    pub name: &'static str,
    pub title: fn() -> Phrase,
    /// Every symbol of a board, the empty cell first.
    pub cells: &'static [u8],
    /// The symbols that stand for the player, of whom a board has one.
    pub players: &'static [u8],
    pub wall: Option<u8>,
    /// The symbol of the same cell with nothing standing on it.
    pub bare: fn(u8) -> u8,
    /// Says what a symbol of a board stands for.
    pub meaning: fn(u8) -> Phrase,
    pub keys: &'static [u8],
    /// Says that a character is none of them, in the problem's own term.
    pub bad_key: fn(char) -> Phrase,
    /// Whether a judge's input holds many games, closed by `0 0`, or just one.
    pub many_games: bool,
    /// The word that opens a line of output other than a row.
    pub verdict: &'static str,
    /// The rows, or columns, of the judge's boards.
    pub judge_sides: RangeInclusive<usize>,
    pub judge_moves: usize,
    /// Reports what else lies outside the judge's guarantees.
    pub audit: fn(&Setup, &mut Vec<Finding>),
    pub community: Option<&'static Community>,
    /// An input to start a board of one's own from.
    pub new_board: &'static str,
    pub start: fn(&Setup) -> Box<dyn Game>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Moved,
    Pushed,
    Blocked,
    Exploded,
    Won,
    Lost,
}

/// Named tallies of a position, such as the robots left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(pub Vec<(&'static str, usize)>);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
