//! The Arduino solver against a search of every move list, and the puzzles that we ship.

use gridstep_engine::keyed::{KeyedGame, Obstacle, Setup, Status};
use gridstep_engine::{Grid, Problem, Severity, State};
use gridstep_problems::arduino::{self, Arduino, ROBOT};
use gridstep_problems::{ADVISERS, adviser};
use proptest::prelude::*;

use crate::random::seeded;
use crate::{cases, setups};

fn solve(setup: &Setup, memory: usize) -> Status {
    crate::solve(adviser("arduino").unwrap(), &setup.board, memory)
}

/// The fewest moves that leave no robot.
fn shortest(setup: &Setup) -> Option<usize> {
    if setup.board.count(ROBOT) == 0 {
        return Some(0);
    }
    let next = Arduino::LETTERS.keys.iter().map(|&key| Setup { keys: vec![key], ..setup.clone() });
    next.filter(|game| Arduino::audit(game).iter().all(|found| found.severity == Severity::Note))
        .filter(|game| Arduino::finish(game).ending().is_none())
        .filter_map(|game| Some(1 + shortest(&Arduino::after(&game, 1))?))
        .min()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn verdicts_and_lengths_are_those_of_an_exhaustive_search(
        (rows, columns) in (1..=6_usize, 1..=7_usize),
        robots in prop::collection::vec(any::<prop::sample::Index>(), 0..6),
        player: prop::sample::Index,
    ) {
        let mut cells = vec![arduino::EMPTY; rows * columns];
        robots.iter().for_each(|robot| cells[robot.index(rows * columns)] = ROBOT);
        cells[player.index(rows * columns)] = arduino::PLAYER;
        let setup = Setup { board: Grid::new(columns, cells), keys: Vec::new() };
        match solve(&setup, 1 << 26) {
            Status::Solved(keys) => prop_assert_eq!(Some(keys.len()), shortest(&setup)),
            status => prop_assert_eq!((status, shortest(&setup)), (Status::Unsolvable, None)),
        }
    }
}

#[test]
fn every_shipped_puzzle_is_solved() {
    for (adviser, count) in ADVISERS.iter().zip([6, 12]) {
        let puzzles: Vec<_> = adviser.guide.puzzles.split("\n\n").collect();
        assert_eq!(puzzles.len(), count);
        for puzzle in puzzles {
            let board = &setups(puzzle)[0].board;
            let Status::Solved(keys) = crate::solve(adviser, board, 1 << 28) else {
                panic!("{puzzle}")
            };
            let solution = cases(puzzle)[0].with_moves(str::from_utf8(&keys).unwrap()).unwrap();
            assert!(!(adviser.is_solved)(board));
            assert!((adviser.is_solved)(&solution.finish().state().board()));
        }
    }
}

#[test]
fn running_out_of_memory_is_no_proof() {
    let far = format!("I{}R\n", ".".repeat(58)) + &format!("{}\n", ".".repeat(60)).repeat(59);
    let setup = setups(&far).remove(0);
    assert_eq!(solve(&setup, 10_000), Status::GaveUp(Obstacle::Memory));
}

#[test]
fn a_lost_game_is_unsolvable() {
    let setup = Arduino::after(&setups("...\n.RI\n5")[0], 1);
    assert_eq!(solve(&setup, 1 << 20), Status::Unsolvable);
}
