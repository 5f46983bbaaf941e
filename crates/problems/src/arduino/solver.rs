//! Finds moves that leave no robot, or shows that there are none.
//!
//! Every game ends within as many turns as the board is long, so the search is finite. It goes
//! breadth first, which gives the shortest answer, for as long as that is cheap. After that it
//! prefers positions with few robots.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::rc::Rc;

use fixedbitset::FixedBitSet;
use gridstep_engine::keyed::{KeyedGame, Obstacle, Search, Status};
use gridstep_engine::{Cell, Grid, State};

use super::{Arduino, EMPTY, LETTERS, LOST, PLAYER, ROBOT, direction};

/// Positions times cells that may go into looking for the shortest answer.
const BREADTH_FIRST_WORK: usize = 60_000_000;
/// Cells to look at in one slice.
const SLICE: usize = 50_000;
/// The bytes that a position takes beside its robots, counting the tables' spare room.
const OVERHEAD: usize = 240;

#[derive(PartialEq, Eq, Hash)]
struct Position {
    player: Cell,
    robots: FixedBitSet,
}

struct Node {
    position: Rc<Position>,
    parent: usize,
    key: u8,
    robots: usize,
}

pub struct Escape {
    rows: usize,
    columns: usize,
    most_nodes: usize,
    nodes: Vec<Node>,
    seen: HashSet<Rc<Position>>,
    /// Ranks and indices of the nodes that are still to expand. Equal ranks go by age.
    open: BinaryHeap<Reverse<(usize, usize)>>,
    is_greedy: bool,
}

impl Escape {
    pub fn new(board: &Grid, memory: usize) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let mut search = Self {
            rows,
            columns,
            most_nodes: memory / (rows * columns / 8 + OVERHEAD),
            nodes: Vec::new(),
            seen: HashSet::new(),
            open: BinaryHeap::new(),
            is_greedy: false,
        };
        search.add(&Arduino::new(board), 0, 0);
        search
    }

    /// Returns the number of robots in the position.
    fn add(&mut self, game: &Arduino, parent: usize, key: u8) -> usize {
        let board = game.board();
        let cells = board.values();
        let pack = |cells: &[u8]| {
            cells.iter().rev().fold(0, |bits, &symbol| bits << 1 | usize::from(symbol == ROBOT))
        };
        let blocks = cells.chunks(usize::BITS as usize).map(pack);
        let robots = FixedBitSet::with_capacity_and_blocks(cells.len(), blocks);
        let position = Rc::new(Position { player: game.player, robots });
        let robots = game.robots.len();
        if self.seen.insert(position.clone()) {
            self.open.push(Reverse((if self.is_greedy { robots } else { 0 }, self.nodes.len())));
            self.nodes.push(Node { position, parent, key, robots });
        }
        robots
    }

    fn board(&self, position: &Position) -> Grid {
        let symbol = |at: usize| if position.robots[at] { ROBOT } else { EMPTY };
        let mut board =
            Grid::new(self.columns, (0..self.rows * self.columns).map(symbol).collect());
        board[position.player] = PLAYER;
        board
    }

    fn keys_to(&self, node: usize) -> Vec<u8> {
        let path = std::iter::successors(Some(node), |&at| Some(self.nodes[at].parent));
        let mut keys: Vec<_> =
            path.take_while(|&at| at != 0).map(|at| self.nodes[at].key).collect();
        keys.reverse();
        keys
    }

    fn expand(&mut self, node: usize) -> Option<Vec<u8>> {
        let board = self.board(&self.nodes[node].position);
        let start = Arduino::new(&board);
        for &key in LETTERS.keys {
            let mut game = start.clone();
            let survives = board.neighbour(start.player, direction(key)).is_some()
                && game.advance(key) != &LOST;
            if survives && self.add(&game, node, key) == 0 {
                return Some([self.keys_to(node), vec![key]].concat());
            }
        }
        None
    }
}

impl Search for Escape {
    fn work(&mut self) -> Status {
        let cells = self.rows * self.columns;
        let work = self.nodes.len().saturating_mul(cells.max(200) * cells.div_ceil(400));
        if !self.is_greedy && work > BREADTH_FIRST_WORK {
            self.is_greedy = true;
            let by_robots = |&Reverse((_, node)): &Reverse<(_, usize)>| {
                Reverse((self.nodes[node].robots, node))
            };
            self.open = self.open.iter().map(by_robots).collect();
        }
        for _ in 0..SLICE.div_ceil(cells.max(100)) {
            let Some(Reverse((_, node))) = self.open.pop() else { return Status::Unsolvable };
            if let Some(keys) = self.expand(node) {
                return Status::Solved(keys);
            }
        }
        if self.nodes.len() > self.most_nodes {
            Status::GaveUp(Obstacle::Memory)
        } else {
            Status::Searching
        }
    }

    fn positions(&self) -> usize {
        self.nodes.len()
    }
}
