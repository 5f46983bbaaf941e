//! Seeded, legal tests.

use gridstep_engine::{Rules, Setup, judge_input};

use crate::dice::Dice;
use crate::games::{self, Recipe};

/// One run's worth of games.
pub struct Test {
    /// What it was made to reach, such as `three-meet`.
    pub kind: &'static str,
    pub games: Vec<Setup>,
}

impl Test {
    fn new(recipe: &Recipe, dice: &mut Dice, variant: usize) -> Self {
        Self { kind: recipe.kind, games: (recipe.make)(dice, variant) }
    }

    /// A name for its files, as the test with this number in a set.
    pub fn name(&self, number: usize) -> String {
        format!("{number:03}-{}", self.kind)
    }

    pub fn input(&self) -> String {
        judge_input(&self.games)
    }

    pub fn output(&self) -> String {
        answers(&self.games).concat()
    }
}

/// The right output of each game.
pub fn answers(games: &[Setup]) -> Vec<String> {
    let answer = |(number, game): (usize, &Setup)| {
        let mut out = Vec::new();
        game.finish().print(number, &mut out);
        String::from_utf8(out).unwrap_or_default()
    };
    (1..).zip(games).map(answer).collect()
}

/// Several tests of every kind, the smallest first.
pub fn suite(rules: &Rules, seed: u64) -> Vec<Test> {
    let dice = &mut Dice::new(seed);
    let variants =
        games::of(rules).recipes.iter().flat_map(|r| (0..r.variants).map(move |v| (r, v)));
    let mut suite: Vec<_> =
        variants.map(|(recipe, variant)| Test::new(recipe, dice, variant)).collect();
    let size = |game: &Setup| game.board.symbols().len() + game.keys.len();
    suite.sort_by_key(|test| test.games.iter().map(size).sum::<usize>());
    suite.dedup_by(|a, b| a.games == b.games);
    suite
}

/// Tests without end, going round the kinds from one that the seed chooses.
pub fn tests(rules: &Rules, seed: u64) -> impl Iterator<Item = Test> + use<> {
    let recipes = games::of(rules).recipes;
    let mut dice = Dice::new(seed);
    recipes.iter().cycle().skip((seed % recipes.len() as u64) as usize).map(move |recipe| {
        let variant = dice.roll(0..=recipe.variants - 1);
        Test::new(recipe, &mut dice, variant)
    })
}
