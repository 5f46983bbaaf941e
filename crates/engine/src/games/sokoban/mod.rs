//! Sokoban: a worker pushes boxes onto targets.

mod audit;
mod files;
mod story;
pub mod tile;
mod words;
mod yard;

use std::hint::select_unpredictable;

use self::tile::{BOX, FLOOR, PLACED_BOX, TARGET, WALL, WORKER, WORKER_ON_TARGET};
use self::yard::Yard;
use crate::{Cell, Counts, Direction, Game, Grid, Outcome, Phrase, Rules, Setup, Story};

pub static RULES: Rules = Rules {
    name: "sokoban",
    title: words::title,
    cells: &[FLOOR, WALL, TARGET, BOX, PLACED_BOX, WORKER, WORKER_ON_TARGET],
    players: &[WORKER, WORKER_ON_TARGET],
    wall: Some(WALL),
    bare: tile::bare,
    meaning: |symbol| match symbol {
        WALL => words::wall(),
        TARGET => words::target(),
        BOX => words::loose_box(),
        PLACED_BOX => words::placed_box(),
        WORKER => words::worker(),
        WORKER_ON_TARGET => words::worker_on_target(),
        _ => words::floor(),
    },
    keys: b"UDLR",
    bad_key: crate::read::words::bad_key,
    many_games: true,
    verdict: "Game",
    judge_sides: 4..=15,
    judge_moves: 50,
    audit: audit::audit,
    community: Some(&files::COMMUNITY),
    new_board: "5 7\n#######\n#.....#\n#wb..+#\n#.....#\n#######\n0 0\n",
    start: |setup| Box::new(Sokoban::new(setup)),
};

/// A table, for the same reason as the tiles' traits.
const DIRECTIONS: [Direction; 256] = {
    let mut directions = [Direction::STAY; 256];
    directions[b'U' as usize] = Direction::new(-1, 0);
    directions[b'D' as usize] = Direction::new(1, 0);
    directions[b'L' as usize] = Direction::new(0, -1);
    directions[b'R' as usize] = Direction::new(0, 1);
    directions
};

pub fn direction(key: u8) -> Direction {
    DIRECTIONS[usize::from(key)]
}

#[derive(Clone)]
struct Sokoban {
    /// Without the worker, so that a walk changes nothing in it.
    yard: Yard,
    worker: usize,
    boxes: usize,
    /// Boxes that are not on a target.
    loose: usize,
    pushes: usize,
}

/// What a key would do, by indices into the yard.
enum Attempt {
    /// No box is ahead. If the cell is not free either, the worker stays.
    Step {
        ahead: usize,
        is_free: bool,
    },
    Push {
        ahead: usize,
        beyond: usize,
    },
    BoxBlocked {
        beyond: usize,
    },
}

impl Sokoban {
    fn new(setup: &Setup) -> Self {
        let (mut yard, loose) = (Yard::new(&setup.board), setup.board.count(BOX));
        let worker = yard.index(setup.player());
        yard.symbols[worker] = tile::bare(yard.symbols[worker]);
        Self { yard, worker, boxes: loose + setup.board.count(PLACED_BOX), loose, pushes: 0 }
    }

    #[inline]
    fn attempt(&self, key: u8) -> Attempt {
        let (symbols, step) = (&self.yard.symbols, self.yard.step(direction(key)));
        let ahead = self.worker.wrapping_add_signed(step);
        let beyond = ahead.wrapping_add_signed(step);
        match symbols[ahead] {
            symbol if !tile::has_box(symbol) => Attempt::Step { ahead, is_free: symbol != WALL },
            _ if tile::is_free(symbols[beyond]) => Attempt::Push { ahead, beyond },
            _ => Attempt::BoxBlocked { beyond },
        }
    }

    fn loose_after_push(&self, from: usize, to: usize) -> usize {
        let placed = |index: usize| usize::from(tile::has_target(self.yard.symbols[index]));
        self.loose + placed(from) - placed(to)
    }
}

impl Game for Sokoban {
    #[inline(always)]
    fn advance(&mut self, key: u8) -> Outcome {
        match self.attempt(key) {
            Attempt::Step { ahead, is_free } => {
                self.worker = select_unpredictable(is_free, ahead, self.worker);
                select_unpredictable(is_free, Outcome::Moved, Outcome::Blocked)
            }
            Attempt::Push { ahead, beyond } => {
                self.loose = self.loose_after_push(ahead, beyond);
                let symbols = &mut self.yard.symbols;
                symbols[ahead] = tile::bare(symbols[ahead]);
                symbols[beyond] = tile::with_box(symbols[beyond]);
                self.worker = ahead;
                self.pushes += 1;
                self.ending().unwrap_or(Outcome::Pushed)
            }
            Attempt::BoxBlocked { .. } => Outcome::Blocked,
        }
    }

    fn describe(&self, key: u8) -> Story {
        story::tell(self, key)
    }

    fn ending(&self) -> Option<Outcome> {
        (self.loose == 0).then_some(Outcome::Won)
    }

    fn print(&self, number: usize, out: &mut Vec<u8>) {
        out.extend_from_slice(b"Game ");
        out.extend_from_slice(number.to_string().as_bytes());
        out.extend_from_slice(if self.loose == 0 { b": complete\n" } else { b": incomplete\n" });
        let start = out.len();
        self.yard.write(out);
        let worker = start + self.yard.offset_in_text(self.worker);
        out[worker] = tile::with_worker(out[worker]);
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
        let (mut board, worker) = (self.yard.board(), self.player());
        board[worker] = tile::with_worker(board[worker]);
        board
    }

    /// Floor is outside if the edge of the board can reach it and the worker cannot.
    fn ground(&self) -> Grid {
        const OUTSIDE: u8 = b' ';
        const INSIDE: u8 = b'i';
        let board = self.board();
        let mut zones = board.map(|symbol| if symbol == WALL { WALL } else { FLOOR });
        flood(&mut zones, vec![self.player()], INSIDE);
        flood(&mut zones, border(&board).collect(), OUTSIDE);
        let tiles = board.symbols().iter().zip(zones.symbols());
        let ground = tiles.map(|(&symbol, &zone)| match (tile::bare(symbol), zone) {
            (FLOOR, OUTSIDE) => OUTSIDE,
            (bare, _) => bare,
        });
        Grid::new(board.columns(), ground.collect())
    }

    fn player(&self) -> Cell {
        self.yard.cell(self.worker).unwrap_or_default()
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

/// Paints all the floor that is connected to the `pending` cells.
fn flood(zones: &mut Grid, mut pending: Vec<Cell>, paint: u8) {
    while let Some(cell) = pending.pop() {
        if zones[cell] == FLOOR {
            zones[cell] = paint;
            let around = RULES.keys.iter().filter_map(|&key| zones.neighbour(cell, direction(key)));
            pending.extend(around.filter(|&next| zones[next] == FLOOR));
        }
    }
}

/// The outermost cells, in reading order.
fn border(board: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let (rows, columns) = (board.rows(), board.columns());
    (0..rows).flat_map(move |row| {
        let stride = if row == 0 || row == rows - 1 { 1 } else { (columns - 1).max(1) };
        (0..columns).step_by(stride).map(move |column| Cell::new(row, column))
    })
}
