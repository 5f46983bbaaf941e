//! A game before its first move, and whether the judge could have sent it.

use std::fmt;

use crate::read::words;
use crate::{Cell, Game, Grid, Outcome, Phrase, Rules, Severity};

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
