//! The Arduino solver against a search of every move list, and the puzzles that we ship.

use gridstep_engine::games::arduino::{self, ROBOT};
use gridstep_engine::{Grid, Input, Outcome, Setup, Severity};
use gridstep_solver::{Solver, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn solve(setup: &Setup, memory: usize) -> Status {
    let mut solver = Solver::new(setup, memory);
    std::iter::repeat_with(|| solver.work()).find(|status| *status != Status::Searching).unwrap()
}

/// The fewest moves that leave no robot.
fn shortest(setup: &Setup) -> Option<usize> {
    if setup.board.count(ROBOT) == 0 {
        return Some(0);
    }
    let next = arduino::RULES.keys.iter().map(|&key| Setup { keys: vec![key], ..setup.clone() });
    next.filter(|game| game.audit().iter().all(|found| found.severity == Severity::Note))
        .filter(|game| game.finish().ending().is_none())
        .filter_map(|game| Some(1 + shortest(&game.after(1))?))
        .min()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(8972),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn verdicts_and_lengths_are_those_of_an_exhaustive_search(
        (rows, columns) in (1..=6_usize, 1..=7_usize),
        robots in prop::collection::vec(any::<prop::sample::Index>(), 0..6),
        player: prop::sample::Index,
    ) {
        let mut cells = vec![arduino::EMPTY; rows * columns];
        robots.iter().for_each(|robot| cells[robot.index(rows * columns)] = ROBOT);
        cells[player.index(rows * columns)] = arduino::PLAYER;
        let setup = Setup { rules: &arduino::RULES, board: Grid::new(columns, cells), keys: Vec::new() };
        match solve(&setup, 1 << 26) {
            Status::Solved(keys) => prop_assert_eq!(Some(keys.len()), shortest(&setup)),
            status => prop_assert_eq!((status, shortest(&setup)), (Status::Unsolvable, None)),
        }
    }
}

fn shipped(name: &str) -> Vec<Setup> {
    let text =
        std::fs::read_to_string(format!("{}/../../levels/{name}", env!("CARGO_MANIFEST_DIR")));
    Input::read(&text.unwrap())
        .unwrap()
        .levels
        .iter()
        .map(|level| level.setup().unwrap().clone())
        .collect()
}

#[test]
fn every_shipped_puzzle_is_solved() {
    for (name, count, last) in
        [("arduino.txt", 6, Outcome::Exploded), ("sokoban.sok", 12, Outcome::Won)]
    {
        assert_eq!(shipped(name).len(), count);
        for setup in shipped(name) {
            let Status::Solved(keys) = solve(&setup, 1 << 28) else { panic!("{setup}") };
            let mut outcome = None;
            Setup { keys, ..setup.clone() }
                .play(&mut *setup.start(), |_, latest| outcome = Some(latest));
            assert_eq!(outcome, Some(last));
        }
    }
}

#[test]
fn running_out_of_memory_is_no_proof() {
    let far = format!("I{}R\n", ".".repeat(58)) + &format!("{}\n", ".".repeat(60)).repeat(59);
    let setup = Input::read(&far).unwrap().levels[0].setup().unwrap().clone();
    assert_eq!(solve(&setup, 10_000), Status::GaveUp);
}

#[test]
fn a_lost_game_is_unsolvable() {
    let setup = Input::read("...\n.RI\n5").unwrap().levels[0].setup().unwrap().after(1);
    assert_eq!(solve(&setup, 1 << 20), Status::Unsolvable);
}
