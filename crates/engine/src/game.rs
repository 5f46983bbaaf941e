//! What a game must provide. Everything else in Gridstep is written against this.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::read::words;
use crate::{Cell, Community, Grid, Phrase, Severity, Story};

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

/// A board with one player on it, and the keys to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: &'static Rules,
    pub board: Grid,
    pub keys: Vec<u8>,
}

/// Something in a setup that the judge would not have sent.
pub struct Finding {
    /// An error must be at a key: the game is played up to it.
    pub severity: Severity,
    pub spot: Spot,
    pub cause: Phrase,
}

/// A part of a setup, which a reader can trace back to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Board,
    Cell(Cell),
    Key(usize),
}

impl Finding {
    pub fn note(spot: Spot, cause: Phrase) -> Self {
        Self { severity: Severity::Note, spot, cause }
    }
}

impl Setup {
    pub fn start(&self) -> Box<dyn Game> {
        (self.rules.start)(self)
    }

    /// The position after the last key that counts.
    pub fn finish(&self) -> Box<dyn Game> {
        let mut game = self.start();
        game.play_out(&self.keys);
        game
    }

    /// Plays the keys on `game` until it ends, showing `watch` each new position.
    pub fn play(&self, game: &mut dyn Game, mut watch: impl FnMut(&dyn Game, Outcome)) {
        if game.ending().is_some() {
            return;
        }
        for &key in &self.keys {
            let outcome = game.advance(key);
            watch(game, outcome);
            if matches!(outcome, Outcome::Won | Outcome::Lost) {
                break;
            }
        }
    }

    /// The same game taken up after this many moves, with the keys that are left.
    pub fn after(&self, moves: usize) -> Self {
        let (played, left) = self.keys.split_at(moves.min(self.keys.len()));
        let board = Self { keys: played.to_vec(), ..self.clone() }.finish().board();
        Self { rules: self.rules, board, keys: left.to_vec() }
    }

    pub fn player(&self) -> Cell {
        self.board.first(self.rules.players).unwrap_or_default()
    }

    /// Everything that the judge would not have sent. A legal setup has nothing.
    pub fn audit(&self) -> Vec<Finding> {
        let Rules { judge_sides: sides, judge_moves, .. } = self.rules;
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let mut findings = Vec::new();
        if !sides.contains(&rows) || !sides.contains(&columns) {
            let cause = words::unusual_size(rows, columns, *sides.start(), *sides.end());
            findings.push(Finding::note(Spot::Board, cause));
        }
        if self.keys.is_empty() {
            findings.push(Finding::note(Spot::Key(0), words::no_moves()));
        } else if self.keys.len() > *judge_moves {
            let cause = words::many_moves(self.keys.len(), *judge_moves);
            findings.push(Finding::note(Spot::Key(*judge_moves), cause));
        }
        (self.rules.audit)(self, &mut findings);
        findings
    }
}

/// One game in the judge's format.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, keys, .. } = self;
        writeln!(
            f,
            "{} {}\n{board}{}",
            board.rows(),
            board.columns(),
            String::from_utf8_lossy(keys)
        )
    }
}

/// A whole input in the judge's format.
pub fn judge_input(games: &[Setup]) -> String {
    let closing = games.first().filter(|game| game.rules.many_games).map(|_| "0 0\n".into());
    games.iter().map(Setup::to_string).chain(closing).collect()
}
