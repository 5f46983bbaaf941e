//! Iceberg: it melts where it touches water, until it breaks in two.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{GONE, MELTED, SPLIT};
use crate::prelude::*;

#[derive(Clone)]
pub struct Iceberg {
    heights: Grid<i32>,
    /// The cells of each piece.
    pieces: Vec<Vec<Cell>>,
    years: usize,
}

impl Iceberg {
    fn ice(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().flatten().copied()
    }

    /// Ice is never on the border, so it has all four neighbours.
    fn water_beside(&self, cell: Cell) -> i32 {
        let columns = self.heights.columns();
        let index = cell.row * columns + cell.column;
        let is_water = |index: usize| i32::from(self.heights.values()[index] == 0);
        is_water(index - columns)
            + is_water(index - 1)
            + is_water(index + 1)
            + is_water(index + columns)
    }
}

/// Only cells among the `candidates` can hold ice.
fn pieces_of(heights: &Grid<i32>, candidates: impl Iterator<Item = Cell>) -> Vec<Vec<Cell>> {
    let mut is_counted = Grid::filled(heights.rows(), heights.columns(), false);
    let mut pieces = Vec::new();
    for cell in candidates {
        if heights[cell] > 0 && !is_counted[cell] {
            pieces.push(is_counted.flood(cell, |_, next| heights[next] > 0));
        }
    }
    pieces
}

impl Problem for Iceberg {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let pieces = pieces_of(&case.board, case.board.area().cells());
        Self { heights: case.board.clone(), pieces, years: 0 }
    }

    fn step(&mut self, _case: &Case, _done: usize) -> Option<&'static Outcome> {
        let [ice] = &self.pieces[..] else { return None };
        // All the water is counted first, since what melts this year melts nothing yet.
        let losses = Vec::from_iter(ice.iter().map(|&cell| self.water_beside(cell)));
        let mut has_shrunk = false;
        for (&cell, loss) in ice.iter().zip(losses).filter(|(_, loss)| *loss > 0) {
            self.heights[cell] = (self.heights[cell] - loss).max(0);
            has_shrunk |= self.heights[cell] == 0;
        }
        if has_shrunk {
            self.pieces = pieces_of(&self.heights, ice.iter().copied());
        }
        self.years += 1;
        Some(self.ending().unwrap_or(&MELTED))
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let next = self.stepped(case, done);
        let shore = self.ice().filter(|&cell| self.water_beside(cell) > 0).count();
        let year = words::melts(shore, self.ice().count() - next.ice().count());
        let sentence = match next.pieces.len() {
            0 => words::never_splits(year),
            1 => words::holds(year),
            count => words::splits(year, count),
        };
        Story::new(sentence, 3)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        let end = Self::finish(case);
        print_line(out, if end.pieces.is_empty() { 0 } else { end.years });
    }
}

impl State for Iceberg {
    fn board(&self) -> Grid {
        self.heights.map(art::symbol_of)
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.heights.clone())
    }

    fn standing(&self) -> Phrase {
        words::standing(self.pieces.len(), self.ice().count())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("pieces", self.pieces.len()), ("ice", self.ice().count())])
    }

    fn ending(&self) -> Option<&'static Outcome> {
        match self.pieces.len() {
            0 => Some(&GONE),
            1 => None,
            _ => Some(&SPLIT),
        }
    }
}
