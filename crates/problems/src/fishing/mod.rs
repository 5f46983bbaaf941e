//! Fishing King: an angler walks along a pond, in which sharks swim to and fro and eat each other.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{CAUGHT, MISSED, SWAM};
use crate::prelude::*;

/// In the order of the input's numbers, from 1.
const WAYS: [Direction; 4] = [Direction::UP, Direction::DOWN, Direction::RIGHT, Direction::LEFT];

#[derive(Clone, Copy)]
struct Fish {
    at: Cell,
    way: Direction,
    speed: u32,
    size: i32,
}

#[derive(Clone)]
pub struct Fishing {
    rows: usize,
    columns: usize,
    sharks: Vec<Fish>,
    total: usize,
    /// Where one was eaten in the last swim.
    meals: Vec<Cell>,
}

impl Fish {
    /// Its place on its own line, the length of that line, and whether it faces the far end.
    fn course(self, pond: &Fishing) -> (u32, u32, bool) {
        let (at, length) = match self.way.down {
            0 => (self.at.column, pond.columns),
            _ => (self.at.row, pond.rows),
        };
        (at as u32, length as u32 - 1, self.way.down + self.way.right > 0)
    }

    /// There and back is a loop of twice the line's length, on which a shark only ever goes forward.
    fn after(self, cells: u32, pond: &Fishing) -> Self {
        if cells == 0 {
            return self;
        }
        let (at, last, is_outward) = self.course(pond);
        let on_loop = (if is_outward { at } else { 2 * last - at } + cells) % (2 * last);
        let place = on_loop.min(2 * last - on_loop) as usize;
        let Cell { row, column } = self.at;
        let at = if self.way.down == 0 { Cell::new(row, place) } else { Cell::new(place, column) };
        // At either end it still faces the way that it came.
        let has_turned = (1..=last).contains(&on_loop) != is_outward;
        Self { at, way: if has_turned { self.way.reversed() } else { self.way }, ..self }
    }
}

impl Fishing {
    /// The index of the topmost shark in a column.
    fn topmost(&self, column: usize) -> Option<usize> {
        let sharks = self.sharks.iter().enumerate().filter(|(_, shark)| shark.at.column == column);
        sharks.min_by_key(|(_, shark)| shark.at.row).map(|(index, _)| index)
    }

    fn swim(&mut self) {
        // The index, counted from 1, of the largest that has come to each cell so far.
        let mut holders = Grid::filled(self.rows, self.columns, 0_u16);
        let mut left: Vec<Fish> = Vec::with_capacity(self.sharks.len());
        self.meals.clear();
        for shark in &self.sharks {
            let shark = shark.after(shark.speed, self);
            let Some(index) = usize::from(holders[shark.at]).checked_sub(1) else {
                left.push(shark);
                holders[shark.at] = left.len() as u16;
                continue;
            };
            self.meals.push(shark.at);
            if shark.size > left[index].size {
                left[index] = shark;
            }
        }
        self.sharks = left;
    }

    fn grid<T: Copy>(&self, water: T, of_shark: impl Fn(&Fish) -> T) -> Grid<T> {
        let mut grid = Grid::filled(self.rows, self.columns, water);
        for shark in &self.sharks {
            grid[shark.at] = of_shark(shark);
        }
        grid
    }
}

impl Problem for Fishing {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let shark = |&[row, column, speed, way, size]: &[i32; 5]| Fish {
            at: Cell::at(row, column),
            way: WAYS[way as usize - 1],
            speed: speed as u32,
            size,
        };
        let sharks = case.pieces.iter().map(shark).collect();
        let (rows, columns) = (case.board.rows(), case.board.columns());
        Self { rows, columns, sharks, total: 0, meals: Vec::new() }
    }

    fn step(&mut self, _case: &Case, done: usize) -> Option<&'static Outcome> {
        if done >= 2 * self.columns {
            return None;
        }
        if !done.is_multiple_of(2) {
            self.swim();
            return Some(&SWAM);
        }
        let Some(index) = self.topmost(done / 2) else { return Some(&MISSED) };
        self.total += self.sharks.swap_remove(index).size as usize;
        Some(&CAUGHT)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let column = done / 2 + 1;
        if done.is_multiple_of(2) {
            let catch = self.topmost(done / 2).map(|index| self.sharks[index]);
            let caught = |shark: Fish| words::catches(column, shark.at.row + 1, shark.size);
            return Story::new(catch.map_or_else(|| words::misses(column), caught), 3);
        }
        let sentence = match self.stepped(case, done).meals.len() {
            _ if self.sharks.is_empty() => words::none_swim(),
            0 => words::swim(),
            eaten => words::eat(words::swim(), eaten),
        };
        Story::new(sentence, 4)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).total);
    }
}

impl State for Fishing {
    fn board(&self) -> Grid {
        self.grid(art::EMPTY, |shark| art::symbol_of(shark.way))
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.grid(0, |shark| shark.size))
    }

    fn standing(&self) -> Phrase {
        words::standing(self.total, self.sharks.len())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("caught", self.total), ("sharks", self.sharks.len())])
    }
}
