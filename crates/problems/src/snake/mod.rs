//! Snake: it crawls, grows on apples, and turns at given seconds, until it hits something.

mod art;
mod cuts;
mod frame;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use std::collections::VecDeque;

use self::info::{ATE, LOST, MOVED};
use self::input::Turn;
use crate::prelude::*;

const EMPTY: u8 = b'.';
const APPLE: u8 = b'A';
const HEAD: u8 = b'H';
const BODY: u8 = b'o';
const TAIL: u8 = b't';

const LEFT: u8 = b'L';
const RIGHT: u8 = b'D';
const START: Cell = Cell::new(0, 0);

#[derive(Clone)]
pub struct Snake {
    /// Apart from the body, since an apple can lie under the starting cell.
    apples: Grid,
    apples_left: usize,
    /// From the tail to the head.
    body: VecDeque<Cell>,
    occupied: Grid,
    heading: Direction,
    seconds: usize,
    turns_taken: usize,
    crash: Option<Crash>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Crash {
    Wall,
    Body,
    Tail,
}

impl Snake {
    fn head(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// The cell that the head would enter, or what it would hit.
    fn ahead(&self, heading: Direction) -> Result<Cell, Crash> {
        match self.occupied.neighbour(self.head(), heading) {
            None => Err(Crash::Wall),
            Some(cell) if cell == self.body[0] => Err(Crash::Tail),
            Some(cell) if self.occupied[cell] == BODY => Err(Crash::Body),
            Some(cell) => Ok(cell),
        }
    }

    /// One second, without its turn.
    fn crawl(&mut self) -> &'static Outcome {
        self.seconds += 1;
        let cell = match self.ahead(self.heading) {
            Ok(cell) => cell,
            Err(crash) => {
                self.crash = Some(crash);
                return &LOST;
            }
        };
        self.body.push_back(cell);
        self.occupied[cell] = BODY;
        if self.apples[cell] == APPLE {
            self.apples[cell] = EMPTY;
            self.apples_left -= 1;
            return &ATE;
        }
        if let Some(tail) = self.body.pop_front() {
            self.occupied[tail] = EMPTY;
        }
        &MOVED
    }
}

fn turned(heading: Direction, way: u8) -> Direction {
    if way == LEFT { heading.turned_left() } else { heading.turned_right() }
}

impl Problem for Snake {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = frame::frame;

    fn tape(case: &Case) -> Vec<u8> {
        let end = Self::finish(case);
        let mut tape = vec![NO_KEY; end.seconds];
        for turn in (0..end.turns_taken).filter_map(|index| Turn::of(case, index)) {
            tape[turn.second - 1] = turn.way;
        }
        tape
    }

    fn start(case: &Case) -> Self {
        let mut apples = case.board.map(|_| EMPTY);
        let mut occupied = apples.clone();
        for &[row, column, ..] in &case.pieces {
            apples[Cell::at(row, column)] = APPLE;
        }
        occupied[START] = BODY;
        Self {
            apples_left: apples.count(APPLE),
            apples,
            body: VecDeque::from([START]),
            occupied,
            heading: Direction::RIGHT,
            seconds: 0,
            turns_taken: 0,
            crash: None,
        }
    }

    fn step(&mut self, case: &Case, _done: usize) -> Option<&'static Outcome> {
        if self.crash.is_some() {
            return None;
        }
        let outcome = self.crawl();
        if let Some(turn) = Turn::of(case, self.turns_taken)
            && turn.second == self.seconds
            && self.crash.is_none()
        {
            self.heading = turned(self.heading, turn.way);
            self.turns_taken += 1;
        }
        Some(outcome)
    }

    fn story(&self, case: &Case, _done: usize) -> Story {
        let bearing = self.heading.bearing();
        let crawl = match self.ahead(self.heading) {
            Err(Crash::Wall) => return Story { sentence: words::hits_wall(bearing), phases: 2 },
            Err(Crash::Body) => return Story { sentence: words::hits_body(bearing), phases: 2 },
            Err(Crash::Tail) => return Story { sentence: words::hits_tail(bearing), phases: 2 },
            Ok(cell) if self.apples[cell] == APPLE => words::eats(bearing, self.body.len() + 1),
            Ok(_) if self.body.len() == 1 => words::moves(bearing),
            Ok(_) => words::moves_with_tail(bearing),
        };
        match Turn::of(case, self.turns_taken).filter(|turn| turn.second == self.seconds + 1) {
            None => Story { sentence: crawl, phases: 1 },
            Some(turn) => {
                let then = if turn.way == LEFT { words::then_left } else { words::then_right };
                Story { sentence: then(crawl, turned(self.heading, turn.way).bearing()), phases: 2 }
            }
        }
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).seconds);
    }
}

impl State for Snake {
    fn board(&self) -> Grid {
        let mut board = self.apples.clone();
        self.body.iter().for_each(|&cell| board[cell] = BODY);
        board[self.body[0]] = TAIL;
        board[self.head()] = HEAD;
        board
    }

    fn ground(&self) -> Grid {
        self.apples.map(|_| EMPTY)
    }

    fn standing(&self) -> Phrase {
        match self.crash {
            Some(_) => words::ended_in(self.seconds),
            None => words::length(self.body.len(), self.apples_left),
        }
    }

    fn counts(&self) -> Counts {
        Counts(vec![("length", self.body.len()), ("apples", self.apples_left)])
    }

    fn ending(&self) -> Option<&'static Outcome> {
        self.crash.map(|_| &LOST)
    }
}
