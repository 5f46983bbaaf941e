//! What the checker must know of each game: how to make tests, and how to keep them legal.

mod arduino;
mod sokoban;

use gridstep_engine::{Grid, Outcome, Rules, Setup};

use crate::dice::Dice;

pub struct Kit {
    rules: &'static Rules,
    pub recipes: &'static [Recipe],
    /// Legal boards close to one that shrinking has cut into.
    pub mend: fn(Grid) -> Vec<Grid>,
}

/// Makes one kind of test. Each variant, counted from 0, stands once in the suite.
pub struct Recipe {
    pub kind: &'static str,
    pub variants: usize,
    pub make: fn(&mut Dice, usize) -> Vec<Setup>,
}

static ALL: &[&Kit] = &[&arduino::KIT, &sokoban::KIT];

pub fn of(rules: &Rules) -> &'static Kit {
    ALL.iter().find(|kit| kit.rules == rules).unwrap_or(&ALL[0])
}

pub fn outcomes(game: &Setup) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    game.play(&mut *game.start(), |_, outcome| outcomes.push(outcome));
    outcomes
}

/// The game without the keys that it ignores, if it ends in this way.
fn cut_at(ending: Outcome, mut game: Setup) -> Option<Setup> {
    let outcomes = outcomes(&game);
    game.keys.truncate(outcomes.len());
    (outcomes.last() == Some(&ending)).then_some(game)
}

#[test]
fn every_game_has_its_kit() {
    assert!(gridstep_engine::games::ALL.iter().all(|&rules| of(rules).rules == rules));
}
