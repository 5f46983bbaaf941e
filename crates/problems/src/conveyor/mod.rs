//! Robots on a Conveyor: they ride and walk along a belt, and wear out its plates.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{DONE, LOADED, TURNED, WALKED};
use crate::prelude::*;

const STEPS_TO_A_ROUND: usize = 3;

/// Places count from 0 here. Robots get on at the first, and off at the last of the upper half.
#[derive(Clone)]
pub struct Conveyor {
    /// The durability of each plate, by the place that it started in.
    plates: Vec<i32>,
    /// How many times the belt has turned.
    rounds: usize,
    /// Their places, the foremost first.
    robots: Vec<usize>,
    /// How many plates are at 0.
    worn: usize,
    is_over: bool,
}

impl Conveyor {
    fn exit(&self) -> usize {
        self.plates.len() / 2 - 1
    }

    fn plate_at(&self, place: usize) -> usize {
        let count = self.plates.len();
        (place + count - self.rounds % count) % count
    }

    fn durability_at(&self, place: usize) -> i32 {
        self.plates[self.plate_at(place)]
    }

    fn by_place(&self) -> impl Iterator<Item = i32> {
        (0..self.plates.len()).map(|place| self.durability_at(place))
    }

    /// Tells whether the plate could take a robot.
    fn tread_on(&mut self, place: usize) -> bool {
        let plate = self.plate_at(place);
        if self.plates[plate] == 0 {
            return false;
        }
        self.plates[plate] -= 1;
        self.worn += usize::from(self.plates[plate] == 0);
        true
    }

    fn turn(&mut self) -> &'static Outcome {
        self.rounds += 1;
        for place in &mut self.robots {
            *place += 1;
        }
        &TURNED
    }

    fn walk(&mut self) -> &'static Outcome {
        for index in 0..self.robots.len() {
            let next = self.robots[index] + 1;
            let is_taken = index > 0 && self.robots[index - 1] == next;
            if !is_taken && self.tread_on(next) {
                self.robots[index] = next;
            }
        }
        &WALKED
    }

    fn load(&mut self, enough: usize) -> &'static Outcome {
        if self.tread_on(0) {
            self.robots.push(0);
        }
        self.is_over = self.worn >= enough;
        self.ending().unwrap_or(&LOADED)
    }
}

impl Problem for Conveyor {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let plates = case.board.values().to_vec();
        Self { plates, rounds: 0, robots: Vec::new(), worn: case.board.count(0), is_over: false }
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let outcome = match done % STEPS_TO_A_ROUND {
            _ if self.is_over => return None,
            0 => self.turn(),
            1 => self.walk(),
            _ => self.load(case.settings[0] as usize),
        };
        if self.robots.first() == Some(&self.exit()) {
            self.robots.remove(0);
        }
        Some(outcome)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let next = self.stepped(case, done);
        let walkers = (self.plates.iter().sum::<i32>() - next.plates.iter().sum::<i32>()) as usize;
        let step = match done % STEPS_TO_A_ROUND {
            0 => words::turns(next.rounds),
            1 if self.robots.is_empty() => words::nobody_walks(next.rounds),
            1 if walkers == self.robots.len() => words::all_walk(next.rounds),
            1 => words::some_walk(next.rounds, walkers, self.robots.len() - walkers),
            _ if self.durability_at(0) == 0 => words::cannot_load(next.rounds),
            _ => words::loads(next.rounds, next.durability_at(0)),
        };
        let sentence = if next.is_over {
            words::ends(step, next.worn)
        } else if next.robots.len() < self.robots.len() {
            words::gets_off(step, self.exit() + 1)
        } else {
            step
        };
        Story::new(sentence, 2)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).rounds);
    }
}

impl State for Conveyor {
    fn board(&self) -> Grid {
        let mut board = art::laid_out(self.by_place().map(art::symbol_of), b' ');
        for &place in &self.robots {
            board[Cell::new(0, place)] = art::ROBOT;
        }
        board
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(art::laid_out(self.by_place(), 0))
    }

    fn standing(&self) -> Phrase {
        words::standing(self.rounds, self.worn)
    }

    fn counts(&self) -> Counts {
        Counts(vec![("round", self.rounds), ("worn", self.worn), ("robots", self.robots.len())])
    }

    fn ending(&self) -> Option<&'static Outcome> {
        self.is_over.then_some(&DONE)
    }

    /// The robots of the upper half, and then all the plates by place.
    fn picture(&self) -> String {
        let robots =
            Grid::from_fn(1, self.exit() + 1, |cell| u8::from(self.robots.contains(&cell.column)));
        robots.spaced() + &Grid::new(self.plates.len(), self.by_place().collect()).spaced()
    }
}
