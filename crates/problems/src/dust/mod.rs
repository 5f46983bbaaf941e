//! Fine Dust: it spreads through a room, and a purifier blows it round in two rings.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{BLOWN, SPREAD};
use crate::prelude::*;

const PURIFIER: i32 = -1;
/// Each neighbour gets one of this many parts.
const PARTS: i32 = 5;

#[derive(Clone)]
pub struct Dust {
    room: Grid<i32>,
    /// The row of the purifier's upper cell.
    purifier: usize,
}

/// A straight stretch of a ring: its first cell, the way that the wind blows, and its length.
type Leg = (Cell, Direction, usize);

impl Dust {
    /// Each of two neighbours gives the other its share, so each gains the difference.
    fn spread(&mut self) {
        let shares = self.room.map(|amount| amount.max(0) / PARTS);
        let exchange = |amounts: &mut [i32], given: &[i32], got: &[i32]| {
            for (amount, (given, got)) in amounts.iter_mut().zip(given.iter().zip(got)) {
                *amount += got - given;
            }
        };
        for row in 0..shares.rows() {
            let amounts = self.room.row_mut(row);
            let own = shares.row(row);
            exchange(amounts, own, &own[1..]);
            exchange(&mut amounts[1..], &own[1..], own);
            for other in [row.wrapping_sub(1), row + 1].into_iter().filter(|&it| it < shares.rows())
            {
                exchange(amounts, own, shares.row(other));
            }
        }
        // Nothing is given to the purifier, so its neighbours take their shares back.
        for cell in self.purifier_cells() {
            for next in shares.neighbours(cell) {
                self.room[next] += shares[next];
            }
            self.room[cell] = PURIFIER;
        }
    }

    fn purifier_cells(&self) -> [Cell; 2] {
        [Cell::new(self.purifier, 0), Cell::new(self.purifier + 1, 0)]
    }

    /// The upper ring and the lower, each from the purifier round to it again.
    fn rings(&self) -> [[Leg; 4]; 2] {
        let last = self.room.columns() - 1;
        let ring = |start: usize, edge: usize, outward: Direction| {
            let height = start.abs_diff(edge);
            [
                (Cell::new(start, 1), Direction::RIGHT, last - 1),
                (Cell::new(start, last), outward, height),
                (Cell::new(edge, last), Direction::LEFT, last),
                (Cell::new(edge, 0), outward.reversed(), height),
            ]
        };
        [
            ring(self.purifier, 0, Direction::UP),
            ring(self.purifier + 1, self.room.rows() - 1, Direction::DOWN),
        ]
    }

    fn cells_of(&self, (first, way, length): Leg) -> impl Iterator<Item = Cell> + use<> {
        let (rows, columns) = (self.room.rows(), self.room.columns());
        std::iter::successors(Some(first), move |&cell| way.step(cell, rows, columns)).take(length)
    }

    fn blow(&mut self) {
        for ring in self.rings() {
            let mut carried = 0;
            for leg in ring {
                for cell in self.cells_of(leg) {
                    std::mem::swap(&mut carried, &mut self.room[cell]);
                }
            }
        }
    }
}

impl Problem for Dust {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let purifier = case.board.find(&[PURIFIER]).next().unwrap_or_default().row;
        Self { room: case.board.clone(), purifier }
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let [seconds, ..] = case.settings;
        if done >= 2 * seconds as usize {
            None
        } else if done.is_multiple_of(2) {
            self.spread();
            Some(&SPREAD)
        } else {
            self.blow();
            Some(&BLOWN)
        }
    }

    fn story(&self, _case: &Case, done: usize) -> Story {
        let second = done / 2 + 1;
        if !done.is_multiple_of(2) {
            let upper = self.room[Cell::new(self.purifier - 1, 0)];
            let lower = self.room[Cell::new(self.purifier + 2, 0)];
            return Story::new(words::blows(second, upper, lower), 3);
        }
        let sentence = match self.room.cells_where(|amount| amount >= PARTS).count() {
            0 => words::stays(second),
            givers => words::spreads(second, givers),
        };
        Story::new(sentence, 2)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).room.total());
    }
}

impl State for Dust {
    fn board(&self) -> Grid {
        self.room.map(art::symbol_of)
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.room.clone())
    }

    fn standing(&self) -> Phrase {
        words::total(self.room.total())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("dust", self.room.total())])
    }
}
