//! Wizard Shark and Fireballs: they fly round a wrapping board, and split in four where they meet.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{FLEW, NONE_MET, SPLIT};
use crate::prelude::*;

/// Each of the four new ones gets one of this many parts of the mass.
const PARTS: i32 = 5;

#[derive(Clone, Copy)]
struct Ball {
    at: Cell,
    mass: i32,
    speed: i32,
    /// An index into [`Direction::COMPASS`].
    way: usize,
}

#[derive(Clone)]
pub struct Fireballs {
    /// The mass in each cell.
    masses: Grid<i32>,
    /// In order of their cells.
    balls: Vec<Ball>,
}

/// The first of the four that some fireballs in one cell become.
fn offspring(met: &[Ball]) -> Ball {
    let mass: i32 = met.iter().map(|ball| ball.mass).sum();
    let speed = met.iter().map(|ball| ball.speed).sum::<i32>() / met.len() as i32;
    let is_mixed = met.iter().any(|ball| ball.way % 2 != met[0].way % 2);
    Ball { at: met[0].at, mass: mass / PARTS, speed, way: is_mixed.into() }
}

impl Fireballs {
    /// Those of each cell that has any.
    fn stacks(&self) -> impl Iterator<Item = &[Ball]> {
        self.balls.chunk_by(|one, other| one.at == other.at)
    }

    fn meetings(&self) -> impl Iterator<Item = &[Ball]> {
        self.stacks().filter(|stack| stack.len() > 1)
    }

    fn replace(&mut self, mut balls: Vec<Ball>) {
        balls.sort_unstable_by_key(|ball| ball.at);
        for ball in &self.balls {
            self.masses[ball.at] = 0;
        }
        for ball in &balls {
            self.masses[ball.at] += ball.mass;
        }
        self.balls = balls;
    }

    fn fly(&mut self) -> &'static Outcome {
        let flown = |&ball: &Ball| Ball {
            at: self.masses.wrapped(ball.at, Direction::COMPASS[ball.way], ball.speed),
            ..ball
        };
        self.replace(self.balls.iter().map(flown).collect());
        &FLEW
    }

    fn split(&mut self) -> &'static Outcome {
        if self.meetings().next().is_none() {
            return &NONE_MET;
        }
        let mut balls = Vec::new();
        for stack in self.stacks() {
            if let [alone] = stack {
                balls.push(*alone);
            } else if let first @ Ball { mass: 1.., .. } = offspring(stack) {
                balls.extend([0, 2, 4, 6].map(|more| Ball { way: first.way + more, ..first }));
            }
        }
        self.replace(balls);
        &SPLIT
    }
}

impl Problem for Fireballs {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        let ball = |&[row, column, mass, speed, way]: &[i32; 5]| {
            let at = Cell::at(row, column);
            Ball { at, mass, speed, way: way as usize }
        };
        let mut start = Self { masses: case.board.clone(), balls: Vec::new() };
        start.replace(case.pieces.iter().map(ball).collect());
        start
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let [orders, ..] = case.settings;
        (done < 2 * orders as usize)
            .then(|| if done.is_multiple_of(2) { self.fly() } else { self.split() })
    }

    fn story(&self, _case: &Case, done: usize) -> Story {
        let order = done / 2 + 1;
        if done.is_multiple_of(2) {
            return Story::new(words::fly(order, self.balls.len()), 3);
        }
        let Some(first) = self.meetings().next() else {
            return Story::new(words::none_meet(order), 1);
        };
        let Ball { at, mass, speed, way } = offspring(first);
        let meeting = words::meet(first.len(), at.row + 1, at.column + 1, self.masses[at]);
        let result = match (mass, way) {
            (0, _) => words::vanish(meeting),
            (_, 0) => words::split_straight(meeting, mass, speed),
            _ => words::split_diagonally(meeting, mass, speed),
        };
        let sentence = match self.meetings().count() - 1 {
            0 => words::one_meeting(order, result),
            others => words::more_meetings(order, result, others),
        };
        Story::new(sentence, 3)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).masses.total());
    }
}

impl State for Fireballs {
    fn board(&self) -> Grid {
        self.masses.map(|mass| if mass > 0 { art::FIRE } else { art::EMPTY })
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.masses.clone())
    }

    fn standing(&self) -> Phrase {
        words::standing(self.balls.len(), self.masses.total())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("fireballs", self.balls.len()), ("mass", self.masses.total())])
    }
}
