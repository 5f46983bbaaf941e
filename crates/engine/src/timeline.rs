//! A game's history, in which any move is a short replay away.

use crate::{Counts, Game, Outcome, Setup, Story};

/// Bounds the memory: a position of the largest board takes about 1 MB.
const MOST_CHECKPOINTS: usize = 16;
/// Replaying this many moves is too quick to be worth a checkpoint.
const LEAST_SPACING: usize = 256;

pub struct Timeline {
    setup: Setup,
    /// One for each move that is played. Keys after the game's end have none.
    outcomes: Vec<Outcome>,
    /// The positions after 0, `spacing`, 2 × `spacing`, … moves.
    checkpoints: Vec<Box<dyn Game>>,
    spacing: usize,
    game: Box<dyn Game>,
    position: usize,
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Step {
    /// The move's number, from 1.
    pub number: usize,
    pub key: char,
    pub outcome: Outcome,
    /// Tallies after the move: `robots` and `destroyed`, or `boxes`, `placed` and `pushes`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub counts: Counts,
}

impl Timeline {
    /// Plays the game through once, and waits before its first move.
    pub fn new(setup: &Setup) -> Self {
        let spacing = setup.keys.len().div_ceil(MOST_CHECKPOINTS).max(LEAST_SPACING);
        let game = setup.start();
        let mut checkpoints = vec![game.duplicate()];
        let mut outcomes = Vec::new();
        setup.play(&mut *game.duplicate(), |game, outcome| {
            outcomes.push(outcome);
            if outcomes.len().is_multiple_of(spacing) {
                checkpoints.push(game.duplicate());
            }
        });
        Self { setup: setup.clone(), outcomes, checkpoints, spacing, game, position: 0 }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The number of moves played so far.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The last position.
    pub fn end(&self) -> usize {
        self.outcomes.len()
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// Plays the next move, if there is one.
    pub fn step(&mut self) -> Option<Step> {
        let key = self.next_key()?;
        let outcome = self.game.advance(key);
        self.position += 1;
        Some(Step { number: self.position, key: key.into(), outcome, counts: self.game.counts() })
    }

    /// Goes to the position after `moves` moves, or to the end if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        self.position = moves.min(self.end());
        self.game = self.replay(self.position);
    }

    pub fn next_story(&self) -> Option<Story> {
        self.next_key().map(|key| self.game.describe(key))
    }

    /// The position before the last move, and that move's story.
    pub fn last_story(&self) -> Option<(Box<dyn Game>, Story)> {
        let index = self.position.checked_sub(1)?;
        let before = self.replay(index);
        let story = before.describe(self.setup.keys[index]);
        Some((before, story))
    }

    fn next_key(&self) -> Option<u8> {
        self.setup.keys[..self.end()].get(self.position).copied()
    }

    fn replay(&self, moves: usize) -> Box<dyn Game> {
        let checkpoint = moves / self.spacing;
        let mut game = self.checkpoints[checkpoint].duplicate();
        game.play_out(&self.setup.keys[checkpoint * self.spacing..moves]);
        game
    }
}
