//! Sokoban: a worker pushes boxes onto targets.

mod art;
mod audit;
mod fenced;
mod files;
pub mod info;
mod kept;
mod play;
mod recipes;
mod solver;
mod story;
pub mod tile;
mod words;

use std::hint::select_unpredictable;

use gridstep_engine::Message;
use gridstep_engine::keyed::{KeyedGame, Letters, Script, Setup};
use gridstep_engine::read::{self, Format};

use self::fenced::FencedBoard;
pub use self::info::{BLOCKED, MOVED, PUSHED, WON};
use self::tile::{BOX, FLOOR, PLACED_BOX, TARGET, WALL, WORKER, WORKER_ON_TARGET};
use crate::prelude::*;

static LETTERS: Letters = Letters {
    info: &info::INFO,
    cells: &[FLOOR, WALL, TARGET, BOX, PLACED_BOX, WORKER, WORKER_ON_TARGET],
    players: &[WORKER, WORKER_ON_TARGET],
    wall: Some(WALL),
    bare: tile::bare,
    keys: b"UDLR",
    direction,
    bad_key: read::words::bad_key,
    judge_sides: 4..=15,
    judge_moves: 50,
};

/// A table, for the same reason as the tiles' traits.
const DIRECTIONS: [Direction; 256] = {
    let mut directions = [Direction::STAY; 256];
    directions[b'U' as usize] = Direction::UP;
    directions[b'D' as usize] = Direction::DOWN;
    directions[b'L' as usize] = Direction::LEFT;
    directions[b'R' as usize] = Direction::RIGHT;
    directions
};

pub fn direction(key: u8) -> Direction {
    DIRECTIONS[usize::from(key)]
}

#[derive(Clone)]
pub struct Sokoban {
    /// Without the worker, so that a walk changes nothing in it.
    fenced: FencedBoard,
    worker: usize,
    boxes: usize,
    /// Boxes that are not on a target.
    loose: usize,
    pushes: usize,
}

/// What a key would do, by indices into the fenced board.
enum Attempt {
    /// No box is ahead. If the cell is not free either, the worker stays.
    Step { ahead: usize, is_free: bool },
    /// A box is ahead, and the cell beyond it is free.
    Push { ahead: usize, beyond: usize },
    /// A wall or another box stands beyond the box.
    BoxBlocked { beyond: usize },
}

impl Sokoban {
    #[inline]
    fn attempt(&self, key: u8) -> Attempt {
        let (symbols, step) = (&self.fenced.symbols, self.fenced.step(direction(key)));
        let ahead = self.worker.wrapping_add_signed(step);
        let beyond = ahead.wrapping_add_signed(step);
        match symbols[ahead] {
            symbol if !tile::has_box(symbol) => Attempt::Step { ahead, is_free: symbol != WALL },
            _ if tile::is_free(symbols[beyond]) => Attempt::Push { ahead, beyond },
            _ => Attempt::BoxBlocked { beyond },
        }
    }

    fn loose_after_push(&self, from: usize, to: usize) -> usize {
        let placed = |index: usize| usize::from(tile::has_target(self.fenced.symbols[index]));
        self.loose + placed(from) - placed(to)
    }
}

impl KeyedGame for Sokoban {
    const LETTERS: &Letters = &LETTERS;
    const COLLECTIONS: &[Format] = files::FORMATS;

    fn new(board: &Grid) -> Self {
        let (mut fenced, loose) = (FencedBoard::new(board), board.count(BOX));
        let worker = fenced.index(LETTERS.player(board));
        fenced.symbols[worker] = tile::bare(fenced.symbols[worker]);
        Self { fenced, worker, boxes: loose + board.count(PLACED_BOX), loose, pushes: 0 }
    }

    #[inline(always)]
    fn advance(&mut self, key: u8) -> &'static Outcome {
        match self.attempt(key) {
            Attempt::Step { ahead, is_free } => {
                self.worker = select_unpredictable(is_free, ahead, self.worker);
                select_unpredictable(is_free, &MOVED, &BLOCKED)
            }
            Attempt::Push { ahead, beyond } => {
                self.loose = self.loose_after_push(ahead, beyond);
                let symbols = &mut self.fenced.symbols;
                symbols[ahead] = tile::bare(symbols[ahead]);
                symbols[beyond] = tile::with_box(symbols[beyond]);
                self.worker = ahead;
                self.pushes += 1;
                self.ending().unwrap_or(&PUSHED)
            }
            Attempt::BoxBlocked { .. } => &BLOCKED,
        }
    }

    fn script(&self, key: u8) -> Script {
        story::tell(self, key)
    }

    fn player(&self) -> Cell {
        self.fenced.cell(self.worker).unwrap_or_default()
    }

    fn player_sprite(heading: Direction) -> Sprite {
        art::worker(heading)
    }

    fn print(&self, number: usize, out: &mut Vec<u8>) {
        out.extend_from_slice(b"Game ");
        out.extend_from_slice(number.to_string().as_bytes());
        out.extend_from_slice(if self.loose == 0 { b": complete\n" } else { b": incomplete\n" });
        let start = out.len();
        self.fenced.write(out);
        let worker = start + self.fenced.offset_in_text(self.worker);
        out[worker] = tile::with_worker(out[worker]);
    }

    fn audit_rules(setup: &Setup, findings: &mut Vec<Finding>) {
        audit::audit(&setup.board, findings);
    }

    fn read_keys(text: &str) -> Result<Vec<u8>, Message> {
        files::lurd::read_alone(text)
    }
}

impl State for Sokoban {
    fn ending(&self) -> Option<&'static Outcome> {
        (self.loose == 0).then_some(&WON)
    }

    fn standing(&self) -> Phrase {
        match self.loose {
            0 => words::complete(),
            loose => words::incomplete(self.boxes - loose, self.boxes),
        }
    }

    fn counts(&self) -> Counts {
        let placed = self.boxes - self.loose;
        Counts(vec![("boxes", self.boxes), ("placed", placed), ("pushes", self.pushes)])
    }

    fn board(&self) -> Grid {
        let (mut board, worker) = (self.fenced.board(), self.player());
        board[worker] = tile::with_worker(board[worker]);
        board
    }

    /// Floor is outside if the edge of the board can reach it and the worker cannot.
    fn ground(&self) -> Grid {
        const OUTSIDE: u8 = b' ';
        let board = self.board();
        let is_floor = |_, next: Cell| board[next] != WALL;
        let mut is_reached = board.map(|_| false);
        is_reached.flood(self.player(), is_floor);
        let mut ground = board.map(tile::bare);
        for edge in board.border().filter(|&cell| board[cell] != WALL) {
            for cell in is_reached.flood(edge, is_floor) {
                if ground[cell] == FLOOR {
                    ground[cell] = OUTSIDE;
                }
            }
        }
        ground
    }
}
