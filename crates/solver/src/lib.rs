//! Finds moves that win. No I/O and no clock: the caller asks for one slice of work at a time.

mod arduino;
pub mod sokoban;

use gridstep_engine::{Outcome, Rules, Setup, games};

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Searching,
    /// The keys that win.
    Solved(Vec<u8>),
    /// Proved: no keys win.
    Unsolvable,
    GaveUp,
}

trait Search {
    /// Works for a millisecond or a few. It is not called again after a verdict.
    fn work(&mut self) -> Status;

    fn positions(&self) -> usize;
}

/// What it takes to solve one game.
struct Kit {
    rules: &'static Rules,
    /// Begins a search that may hold this many bytes.
    search: fn(&Setup, usize) -> Box<dyn Search>,
    is_solved: fn(&dyn gridstep_engine::Game) -> bool,
}

static KITS: &[Kit] = &[
    Kit {
        rules: &games::arduino::RULES,
        search: |setup, memory| Box::new(arduino::Escape::new(setup, memory)),
        is_solved: arduino::is_won,
    },
    Kit {
        rules: &games::sokoban::RULES,
        search: sokoban::search,
        is_solved: |game| game.ending() == Some(Outcome::Won),
    },
];

/// Whether the board needs no more moves.
pub fn is_solved(setup: &Setup) -> bool {
    KITS.iter().any(|kit| kit.rules == setup.rules && (kit.is_solved)(&*setup.start()))
}

pub struct Solver {
    setup: Setup,
    search: Option<(&'static Kit, Box<dyn Search>)>,
    status: Status,
}

impl Solver {
    /// Starts from the board of `setup`, whose keys are ignored.
    pub fn new(setup: &Setup, memory_bytes: usize) -> Self {
        let setup = Setup { rules: setup.rules, board: setup.board.clone(), keys: Vec::new() };
        let (search, status) = match KITS.iter().find(|kit| kit.rules == setup.rules) {
            None => (None, Status::GaveUp),
            // The player has been caught already.
            Some(_) if setup.board.first(setup.rules.players).is_none() => {
                (None, Status::Unsolvable)
            }
            Some(kit) if (kit.is_solved)(&*setup.start()) => (None, Status::Solved(Vec::new())),
            Some(kit) => (Some((kit, (kit.search)(&setup, memory_bytes))), Status::Searching),
        };
        Self { setup, search, status }
    }

    /// Works for a millisecond or a few. A verdict, once reached, is repeated.
    pub fn work(&mut self) -> Status {
        if let (Status::Searching, Some((kit, search))) = (&self.status, &mut self.search) {
            self.status = match search.work() {
                Status::Solved(keys) => replay(kit, &self.setup, keys),
                status => status,
            };
        }
        self.status.clone()
    }

    /// How many positions have been looked at.
    pub fn positions(&self) -> usize {
        self.search.as_ref().map_or(0, |(_, search)| search.positions())
    }
}

/// Only the engine can call a game solved. Keys that it would ignore are dropped.
fn replay(kit: &Kit, setup: &Setup, keys: Vec<u8>) -> Status {
    let mut setup = Setup { keys, ..setup.clone() };
    let (mut game, mut played) = (setup.start(), 0);
    setup.play(&mut *game, |_, _| played += 1);
    setup.keys.truncate(played);
    if (kit.is_solved)(&*game) { Status::Solved(setup.keys) } else { Status::GaveUp }
}
