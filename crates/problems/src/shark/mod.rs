//! Baby Shark: it swims to the nearest fish that it can eat, and grows.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{ATE, GREW};
use crate::prelude::*;

const SHARK: i32 = 9;
const FIRST_SIZE: i32 = 2;

#[derive(Clone)]
pub struct Shark {
    /// The fish, without the shark.
    sea: Grid<i32>,
    at: Cell,
    size: i32,
    /// Since it last grew.
    eaten: i32,
    seconds: usize,
    /// Of the last trip, from where it began.
    path: Vec<Cell>,
    /// The other fish that were as near, and that it could have eaten.
    spared: Vec<Cell>,
}

impl Shark {
    /// The path to the next meal, and the other fish that are as near.
    fn hunt(&self) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let mut came_from = self.sea.map(|_| None);
        came_from[self.at] = Some(self.at);
        let mut wave = vec![self.at];
        while !wave.is_empty() {
            let mut prey = wave.clone();
            prey.retain(|&cell| (1..self.size).contains(&self.sea[cell]));
            // Cells are ordered by row, and then by column.
            if let Some(&meal) = prey.iter().min() {
                prey.retain(|&other| other != meal);
                let back = |&cell: &Cell| came_from[cell].filter(|_| cell != self.at);
                let mut path = Vec::from_iter(std::iter::successors(Some(meal), back));
                path.reverse();
                return Some((path, prey));
            }
            for cell in std::mem::take(&mut wave) {
                for next in self.sea.neighbours(cell) {
                    if came_from[next].is_none() && self.sea[next] <= self.size {
                        came_from[next] = Some(cell);
                        wave.push(next);
                    }
                }
            }
        }
        None
    }
}

impl Problem for Shark {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        Self {
            sea: case.board.map(|value| if value == SHARK { 0 } else { value }),
            at: case.board.find(&[SHARK]).next().unwrap_or_default(),
            size: FIRST_SIZE,
            eaten: 0,
            seconds: 0,
            path: Vec::new(),
            spared: Vec::new(),
        }
    }

    fn step(&mut self, _case: &Case, _done: usize) -> Option<&'static Outcome> {
        (self.path, self.spared) = self.hunt()?;
        self.at = *self.path.last()?;
        self.seconds += self.path.len() - 1;
        self.sea[self.at] = 0;
        self.eaten += 1;
        if self.eaten < self.size {
            return Some(&ATE);
        }
        self.size += 1;
        self.eaten = 0;
        Some(&GREW)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let next = self.stepped(case, done);
        let distance = next.seconds - self.seconds;
        let fish = self.sea[next.at];
        let choice = match next.spared.iter().min() {
            None => words::nearest(distance, fish),
            Some(rival) if rival.row == next.at.row => {
                words::leftmost(distance, next.spared.len() + 1, fish)
            }
            Some(_) => words::topmost(distance, next.spared.len() + 1, fish),
        };
        let meal = match next.eaten {
            0 => words::grows(choice, self.size, next.size),
            eaten => words::hungry(choice, eaten, self.size),
        };
        let sentence = if next.hunt().is_none() { words::last_meal(meal) } else { meal };
        Story::new(sentence, art::phases(&next))
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).seconds);
    }
}

impl State for Shark {
    fn board(&self) -> Grid {
        let mut board = self.sea.map(|size| b'0' + size as u8);
        board[self.at] = art::SHARK;
        board
    }

    fn standing(&self) -> Phrase {
        words::standing(self.size, self.seconds)
    }

    fn counts(&self) -> Counts {
        let (size, eaten) = (self.size as usize, self.eaten as usize);
        Counts(vec![("size", size), ("eaten", eaten), ("seconds", self.seconds)])
    }

    fn picture(&self) -> String {
        self.board().map(char::from).spaced()
    }
}
