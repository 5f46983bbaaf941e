//! Verdicts, hints and routes on small boards, held to a plain exhaustive search.

use std::cell::OnceCell;
use std::collections::HashSet;

use gridstep_engine::keyed::{Obstacle, Playable, Setup, Status};
use gridstep_engine::{Cell, Grid, Problem};
use gridstep_problems::adviser;
use gridstep_problems::sokoban::{Sokoban, direction, tile};
use proptest::prelude::*;

use crate::random::seeded;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct State {
    worker: Cell,
    boxes: Vec<Cell>,
}

impl State {
    fn of(board: &Grid) -> Self {
        Self { worker: board.first(b"wW").unwrap(), boxes: board.find(b"bB").collect() }
    }

    /// Nothing for a key that is blocked.
    fn after(&self, board: &Grid, key: u8) -> Option<Self> {
        let next = |cell| board.neighbour(cell, direction(key)).filter(|&to| board[to] != b'#');
        let (worker, mut boxes) = (next(self.worker)?, self.boxes.clone());
        if let Some(index) = boxes.iter().position(|&cell| cell == worker) {
            boxes[index] = next(worker).filter(|to| !boxes.contains(to))?;
            boxes.sort();
        }
        Some(Self { worker, boxes })
    }

    /// Every state that can follow, by steps that are `allowed`.
    fn futures(self, board: &Grid, allowed: impl Fn(&Self) -> bool) -> HashSet<Self> {
        let (mut seen, mut pending) = (HashSet::from([self.clone()]), vec![self]);
        while let Some(state) = pending.pop() {
            let nexts = b"UDLR".iter().filter_map(|&key| state.after(board, key));
            pending.extend(nexts.filter(|next| allowed(next) && seen.insert(next.clone())));
        }
        seen
    }

    fn can_win(self, board: &Grid) -> bool {
        let is_won = |state: &Self| state.boxes.iter().all(|&cell| tile::has_target(board[cell]));
        let won = OnceCell::new();
        let goes_on =
            |state: &Self| won.get().is_none() && (!is_won(state) || won.set(()).is_err());
        if goes_on(&self) {
            self.futures(board, goes_on);
        }
        won.get().is_some()
    }

    fn follow(self, board: &Grid, keys: &[u8], allowed: impl Fn(&Self) -> bool) -> Option<Self> {
        keys.iter().try_fold(self, |state, &key| state.after(board, key).filter(&allowed))
    }
}

fn solve(board: &Grid, memory_bytes: usize) -> Status {
    let status = crate::solve(adviser("sokoban").unwrap(), board, memory_bytes);
    if let Status::Solved(keys) = status.clone() {
        assert!(Sokoban::finish(&Setup { board: board.clone(), keys }).is_solved());
    }
    status
}

/// Boxes are pulled off their targets, so that the game can be won. Half the boards are then
/// changed a little, which leaves many that are lost for no obvious reason.
fn boards() -> impl Strategy<Value = Grid> {
    let shape = (1..=5_usize, 4..=6_usize, 2..=5_usize, 0..8_usize);
    shape.prop_perturb(|(rows, columns, boxes, walls), mut rng| {
        // The exhaustive search can afford many boxes only on little floor.
        let boxes = boxes.min(100 / (rows * columns));
        let mut board = Grid::filled(rows, columns, b'.');
        let cells = Vec::from_iter(board.area().cells());
        let mut roll = |below: usize| rng.random_range(0..below);
        (0..walls).for_each(|_| board[cells[roll(cells.len())]] = b'#');
        (0..boxes).for_each(|_| board[cells[roll(cells.len())]] = b'B');
        let mut worker = cells[roll(cells.len())];
        board[worker] = b'.';
        for _ in 0..200 {
            let side = roll(4);
            let [ahead, behind] =
                [side, side ^ 1].map(|side| board.neighbour(worker, direction(b"UDLR"[side])));
            let Some(ahead) = ahead.filter(|&cell| tile::is_free(board[cell])) else { continue };
            if let Some(behind) = behind.filter(|&cell| tile::has_box(board[cell]) && roll(3) > 0) {
                board[behind] = tile::bare(board[behind]);
                board[worker] = tile::with_box(board[worker]);
            }
            worker = ahead;
        }
        let cell = cells[roll(cells.len())];
        match roll(8) {
            0 => board[cell] = b"#+bB"[roll(4)],
            1 => board[cell] = b'+',
            2 if board[cell] == b'.' => board[cell] = b'#',
            3 | 4 if tile::is_free(board[cell]) => worker = cell,
            _ => {}
        }
        board[worker] = tile::with_worker(board[worker]);
        board
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn verdicts_are_those_of_an_exhaustive_search(board in boards()) {
        let status = solve(&board, 64 << 20);
        if State::of(&board).can_win(&board) {
            prop_assert!(matches!(status, Status::Solved(_)), "{status:?}\n{board}");
            prop_assert!(!Sokoban::outlook(&board).lost, "\n{board}");
        } else {
            prop_assert_eq!(status, Status::Unsolvable, "\n{}", board);
        }
    }

    #[test]
    fn a_cell_is_dead_if_a_lone_box_there_is_lost(board in boards()) {
        let floor = State { boxes: Vec::new(), ..State::of(&board) }.futures(&board, |_| true);
        let floor = HashSet::<Cell>::from_iter(floor.iter().map(|state| state.worker));
        let is_dead = |&cell: &Cell| {
            let sides = b"UDLR".iter().filter_map(|&key| board.neighbour(cell, direction(key)));
            let mut workers = sides.filter(|side| floor.contains(side));
            floor.contains(&cell)
                && !tile::has_target(board[cell])
                && !workers.any(|worker| State { worker, boxes: vec![cell] }.can_win(&board))
        };
        prop_assert_eq!(Sokoban::outlook(&board).dead, Vec::from_iter(board.area().cells().filter(is_dead)));
    }

    #[test]
    fn walks_reach_every_cell_that_needs_no_push(board in boards()) {
        let start = State::of(&board);
        let allowed = |state: &State| state.boxes == start.boxes;
        let futures = start.clone().futures(&board, allowed);
        for to in board.area().cells() {
            let end = Sokoban::route(&board, None, to).map(|keys| start.clone().follow(&board, &keys, allowed));
            let expected = futures.iter().find(|state| state.worker == to);
            prop_assert_eq!(end, expected.cloned().map(Some));
        }
    }

    #[test]
    fn pushes_reach_every_cell_that_needs_no_other_box_moved(board in boards()) {
        let start = State::of(&board);
        for &from in &start.boxes {
            let others = Vec::from_iter(start.boxes.iter().filter(|&&cell| cell != from));
            let allowed = |state: &State| others.iter().all(|cell| state.boxes.contains(cell));
            let futures = start.clone().futures(&board, allowed);
            for to in board.area().cells().filter(|&to| to != from) {
                let is_there = |state: &State| state.boxes.contains(&to) && !others.contains(&&to);
                let end = Sokoban::route(&board, Some(from), to).map(|keys| start.clone().follow(&board, &keys, allowed));
                prop_assert_eq!(end.is_some(), futures.iter().any(is_there));
                prop_assert!(end.is_none_or(|end| end.is_some_and(|state| is_there(&state))));
            }
        }
    }
}

/// An open yard with a row of boxes above a row of targets.
fn yard(side: usize, boxes: usize) -> Grid {
    let mut board = Grid::filled(side, side, b'.');
    board[Cell::new(0, 0)] = b'w';
    for column in 1..=boxes {
        board[Cell::new(2, column)] = b'b';
        board[Cell::new(side - 2, column)] = b'+';
    }
    board
}

#[test]
fn the_largest_board_has_hints_and_routes_but_is_given_up() {
    let board = yard(1000, 480);
    assert_eq!(Sokoban::outlook(&board).dead.len(), 4 * 999);
    assert_eq!(Sokoban::route(&board, None, Cell::new(999, 999)).unwrap().len(), 2 * 999);
    assert!(Sokoban::route(&board, Some(Cell::new(2, 1)), Cell::new(998, 998)).is_some());
    assert_eq!(solve(&board, 64 << 20), Status::GaveUp(Obstacle::BoardSize));
}

#[test]
fn the_memory_cap_ends_a_search() {
    let board = yard(30, 20);
    assert!(matches!(solve(&board, 64 << 20), Status::Solved(_)));
    assert_eq!(solve(&board, 1 << 10), Status::GaveUp(Obstacle::Memory));
}
