//! A game's history, in which any move is a short replay away.

use crate::{Counts, Game, Outcome, Setup, Story};

/// Checkpoints stand at this many moves, and then at doubling distances, because early moves cost
/// the most: that is when the robots are many.
const LEAST_SPACING: usize = 128;
/// The distances stop doubling at this part of the game. A position can take 1 MB.
const PARTS: usize = 16;

pub struct Timeline {
    setup: Setup,
    /// One for each move that is played. Keys after the game's end have none.
    outcomes: Vec<Outcome>,
    /// Positions, each with the number of moves that lead to it. The first is the start.
    checkpoints: Vec<(usize, Box<dyn Game>)>,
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
        let most_spacing = setup.keys.len().div_ceil(PARTS).max(LEAST_SPACING);
        let game = setup.start();
        let mut checkpoints = vec![(0, game.duplicate())];
        let (mut outcomes, mut due) = (Vec::new(), LEAST_SPACING);
        setup.play(&mut *game.duplicate(), |game, outcome| {
            outcomes.push(outcome);
            if outcomes.len() == due {
                checkpoints.push((due, game.duplicate()));
                due += due.min(most_spacing);
            }
        });
        Self { setup: setup.clone(), outcomes, checkpoints, game, position: 0 }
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
        let passed = self.checkpoints.partition_point(|&(at, _)| at <= moves);
        let (at, checkpoint) = &self.checkpoints[passed - 1];
        let mut game = checkpoint.duplicate();
        game.play_out(&self.setup.keys[*at..moves]);
        game
    }
}
