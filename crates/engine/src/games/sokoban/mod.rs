//! Sokoban: a worker pushes boxes onto targets.

mod audit;
mod files;
mod story;
pub mod tile;
mod words;

use self::tile::{BOX, FLOOR, PLACED_BOX, TARGET, WALL, WORKER, WORKER_ON_TARGET};
use crate::{Cell, Counts, Direction, Game, Grid, Outcome, Phrase, Rules, Setup, Story};

pub static RULES: Rules = Rules {
    name: "sokoban",
    title: words::title,
    cells: &[FLOOR, WALL, TARGET, BOX, PLACED_BOX, WORKER, WORKER_ON_TARGET],
    players: &[WORKER, WORKER_ON_TARGET],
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
    start: |setup| Box::new(Sokoban::new(setup)),
};

pub fn direction(key: u8) -> Direction {
    let along = |forward, back| i8::from(key == forward) - i8::from(key == back);
    Direction::new(along(b'D', b'U'), along(b'R', b'L'))
}

#[derive(Clone)]
struct Sokoban {
    board: Grid,
    worker: Cell,
    boxes: usize,
    /// Boxes that are not on a target.
    loose: usize,
    pushes: usize,
}

/// What a key would do. An obstacle of `None` is the edge of the board.
enum Attempt {
    Walk { to: Cell },
    Push { to: Cell, beyond: Cell },
    Blocked { obstacle: Option<Cell> },
    BoxBlocked { obstacle: Option<Cell> },
}

impl Sokoban {
    fn new(setup: &Setup) -> Self {
        let board = setup.board.clone();
        let loose = board.count(BOX);
        let boxes = loose + board.count(PLACED_BOX);
        Self { board, worker: setup.player(), boxes, loose, pushes: 0 }
    }

    fn attempt(&self, key: u8) -> Attempt {
        let next = |cell| self.board.neighbour(cell, direction(key));
        match next(self.worker) {
            Some(to) if tile::is_free(self.board[to]) => Attempt::Walk { to },
            Some(to) if tile::has_box(self.board[to]) => match next(to) {
                Some(beyond) if tile::is_free(self.board[beyond]) => Attempt::Push { to, beyond },
                obstacle => Attempt::BoxBlocked { obstacle },
            },
            obstacle => Attempt::Blocked { obstacle },
        }
    }

    fn walk(&mut self, to: Cell) {
        self.board[self.worker] = tile::bare(self.board[self.worker]);
        self.board[to] = tile::with_worker(self.board[to]);
        self.worker = to;
    }

    fn loose_after_push(&self, from: Cell, to: Cell) -> usize {
        let on_target = |cell| usize::from(tile::has_target(self.board[cell]));
        self.loose + on_target(from) - on_target(to)
    }
}

impl Game for Sokoban {
    fn advance(&mut self, key: u8) -> Outcome {
        match self.attempt(key) {
            Attempt::Walk { to } => {
                self.walk(to);
                Outcome::Moved
            }
            Attempt::Push { to, beyond } => {
                self.loose = self.loose_after_push(to, beyond);
                self.board[beyond] = tile::with_box(self.board[beyond]);
                self.pushes += 1;
                self.walk(to);
                self.ending().unwrap_or(Outcome::Pushed)
            }
            Attempt::Blocked { .. } | Attempt::BoxBlocked { .. } => Outcome::Blocked,
        }
    }

    fn describe(&self, key: u8) -> Story {
        story::tell(self, key)
    }

    fn ending(&self) -> Option<Outcome> {
        (self.loose == 0).then_some(Outcome::Won)
    }

    fn print(&self, number: usize, out: &mut Vec<u8>) {
        let state = if self.loose == 0 { "complete" } else { "incomplete" };
        out.extend(format!("Game {number}: {state}\n").bytes());
        self.board.write(out);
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
        self.board.clone()
    }

    /// Floor is outside if the edge of the board can reach it and the worker cannot.
    fn ground(&self) -> Grid {
        const OUTSIDE: u8 = b' ';
        const INSIDE: u8 = b'i';
        let mut zones = self.board.map(|symbol| if symbol == WALL { WALL } else { FLOOR });
        flood(&mut zones, vec![self.worker], INSIDE);
        flood(&mut zones, border(&self.board).collect(), OUTSIDE);
        let tiles = self.board.symbols().iter().zip(zones.symbols());
        let ground = tiles.map(|(&symbol, &zone)| match (tile::bare(symbol), zone) {
            (FLOOR, OUTSIDE) => OUTSIDE,
            (bare, _) => bare,
        });
        Grid::new(self.board.columns(), ground.collect())
    }

    fn player(&self) -> Cell {
        self.worker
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
