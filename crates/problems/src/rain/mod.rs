//! Wizard Shark and Rain: clouds drift over baskets, fill them, and rise from them again.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{COPIED, RAINED, ROSE};
use crate::prelude::*;

/// A cell with this much gives it up for a cloud.
const CLOUD_WATER: i32 = 2;
const STEPS_TO_A_COMMAND: usize = 3;

#[derive(Clone)]
pub struct Rain {
    water: Grid<i32>,
    /// Where the clouds are or, once they have rained, where they vanished.
    clouds: Vec<Cell>,
}

/// The way and the distance of the command that a step belongs to. The input's 1 is left.
fn command(case: &Case, done: usize) -> Option<(Direction, i32)> {
    let &[way, distance, ..] = case.moves.get(done / STEPS_TO_A_COMMAND)?;
    Some((Direction::COMPASS[(way as usize + 5) % 8], distance))
}

impl Rain {
    fn wet_diagonals(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let diagonals = Direction::COMPASS.into_iter().skip(1).step_by(2);
        diagonals
            .filter_map(move |way| self.water.neighbour(cell, way))
            .filter(|&next| self.water[next] > 0)
    }

    fn rain(&mut self, way: Direction, distance: i32) {
        for cloud in &mut self.clouds {
            *cloud = self.water.wrapped(*cloud, way, distance);
            self.water[*cloud] += 1;
        }
    }

    /// The order does not matter, since every cell that gains here is wet already.
    fn copy(&mut self) {
        for index in 0..self.clouds.len() {
            let cell = self.clouds[index];
            self.water[cell] += self.wet_diagonals(cell).count() as i32;
        }
    }

    fn rise(&mut self) {
        let mut rises = self.water.map(|amount| amount >= CLOUD_WATER);
        for &cell in &self.clouds {
            rises[cell] = false;
        }
        self.clouds = rises.find(&[true]).collect();
        for &cell in &self.clouds {
            self.water[cell] -= CLOUD_WATER;
        }
    }
}

impl Problem for Rain {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn tape(case: &Case) -> Vec<u8> {
        case.moves.iter().flat_map(|&[way, ..]| [b'0' + way as u8, NO_KEY, NO_KEY]).collect()
    }

    fn start(case: &Case) -> Self {
        let side = case.board.rows();
        let corner = Area { rows: side - 2..side, columns: 0..2 };
        Self { water: case.board.clone(), clouds: corner.cells().collect() }
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let (way, distance) = command(case, done)?;
        let outcome = [&RAINED, &COPIED, &ROSE][done % STEPS_TO_A_COMMAND];
        match done % STEPS_TO_A_COMMAND {
            0 => self.rain(way, distance),
            1 => self.copy(),
            _ => self.rise(),
        }
        Some(outcome)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let next = self.stepped(case, done);
        let (way, distance) = command(case, done).unwrap_or_default();
        let number = done / STEPS_TO_A_COMMAND + 1;
        let spared = self.clouds.iter().filter(|&&cell| self.water[cell] >= CLOUD_WATER);
        match done % STEPS_TO_A_COMMAND {
            0 | 1 if self.clouds.is_empty() => Story::new(words::no_clouds(number), 1),
            0 => Story::new(words::rains(number, self.clouds.len(), distance, way.bearing()), 4),
            1 => Story::new(words::copies(number, next.water.total() - self.water.total()), 3),
            _ => Story::new(words::rises(number, next.clouds.len(), spared.count()), 2),
        }
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).water.total());
    }
}

impl State for Rain {
    fn board(&self) -> Grid {
        self.water.map(art::symbol_of)
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.water.clone())
    }

    fn standing(&self) -> Phrase {
        words::total(self.water.total())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("water", self.water.total()), ("clouds", self.clouds.len())])
    }
}
