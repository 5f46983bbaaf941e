//! Tomato: each day the ripe ones ripen their neighbours.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use std::rc::Rc;

use self::info::{ALL_RIPE, RIPENED, STUCK};
use crate::prelude::*;

const GAP: u8 = b'-';
const UNRIPE: u8 = b'0';
const RIPE: u8 = b'1';

#[derive(Clone)]
pub struct Tomato {
    tray: Grid,
    /// In reading order.
    first_ripe: Rc<[Cell]>,
    /// Those that ripened last. Only they can have unripe neighbours.
    fresh: Vec<Cell>,
    unripe: usize,
    days: usize,
}

impl Tomato {
    fn goes_on(&self) -> bool {
        let mut neighbours = self.fresh.iter().flat_map(|&cell| self.tray.neighbours(cell));
        neighbours.any(|next| self.tray[next] == UNRIPE)
    }
}

impl Problem for Tomato {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let tray = case.board.map(|value| if value < 0 { GAP } else { UNRIPE + value as u8 });
        let fresh = Vec::from_iter(tray.cells_where(|symbol| symbol == RIPE));
        Self { first_ripe: fresh[..].into(), fresh, unripe: tray.count(UNRIPE), days: 0, tray }
    }

    fn step(&mut self, _case: &Case, _done: usize) -> Option<&'static Outcome> {
        if !self.goes_on() {
            return None;
        }
        let mut ripened = Vec::with_capacity(self.fresh.len() + 4);
        for &cell in &self.fresh {
            for way in Direction::SIDES {
                if let Some(next) = self.tray.neighbour(cell, way)
                    && self.tray[next] == UNRIPE
                {
                    self.tray[next] = RIPE;
                    ripened.push(next);
                }
            }
        }
        self.fresh = ripened;
        self.unripe -= self.fresh.len();
        self.days += 1;
        Some(self.ending().unwrap_or(&RIPENED))
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let next = self.stepped(case, done);
        let day = words::ripen(next.fresh.len());
        let sentence = match next.unripe {
            0 => words::all_are_ripe(day),
            _ if next.goes_on() => day,
            left => words::rest_cannot(day, left),
        };
        Story::new(sentence, 2)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        let end = Self::finish(case);
        print_line(out, if end.unripe == 0 { end.days as i32 } else { -1 });
    }
}

impl State for Tomato {
    fn board(&self) -> Grid {
        self.tray.clone()
    }

    fn standing(&self) -> Phrase {
        match self.unripe {
            0 => words::ripe_after(self.days),
            left if self.goes_on() => words::unripe(left),
            left => words::never_ripe(left),
        }
    }

    fn counts(&self) -> Counts {
        Counts(vec![("unripe", self.unripe)])
    }

    fn ending(&self) -> Option<&'static Outcome> {
        (!self.goes_on()).then_some(if self.unripe == 0 { &ALL_RIPE } else { &STUCK })
    }

    fn picture(&self) -> String {
        self.tray.map(|symbol| if symbol == GAP { -1 } else { i32::from(symbol - UNRIPE) }).spaced()
    }
}
