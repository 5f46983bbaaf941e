//! Robot Vacuum: it turns left until it faces dirt, and backs up when none is near.

mod art;
mod frame;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{BACKED, MOVED, STOPPED, TURNED};
use crate::prelude::*;

const DIRTY: u8 = b'0';
const WALL: u8 = b'1';
const CLEAN: u8 = b'2';

/// The headings in the order of the input's numbers, each with its name and its robot on a board.
const HEADINGS: [(Direction, Text, u8); 4] = [
    (Direction::UP, Text("north", "북쪽"), b'^'),
    (Direction::RIGHT, Text("east", "동쪽"), b'>'),
    (Direction::DOWN, Text("south", "남쪽"), b'v'),
    (Direction::LEFT, Text("west", "서쪽"), b'<'),
];

#[derive(Clone)]
pub struct Vacuum {
    room: Grid,
    at: Cell,
    /// An index into [`HEADINGS`].
    heading: usize,
    cleaned: usize,
    is_stopped: bool,
}

enum Action {
    Turn,
    /// A turn that brings dirt ahead, and the move onto it.
    Advance(Cell),
    Back(Cell),
    Stop,
}

impl Vacuum {
    fn direction(&self) -> Direction {
        HEADINGS[self.heading].0
    }

    fn left(&self) -> usize {
        (self.heading + 3) % 4
    }

    /// The edge of the board is as good as a wall.
    fn floor_toward(&self, direction: Direction) -> Option<Cell> {
        self.room.neighbour(self.at, direction).filter(|&cell| self.room[cell] != WALL)
    }

    fn dirt_toward(&self, direction: Direction) -> Option<Cell> {
        self.floor_toward(direction).filter(|&cell| self.room[cell] == DIRTY)
    }

    fn next_action(&self) -> Action {
        if HEADINGS.iter().any(|&(direction, ..)| self.dirt_toward(direction).is_some()) {
            self.dirt_toward(self.direction().turned_left()).map_or(Action::Turn, Action::Advance)
        } else {
            self.floor_toward(self.direction().reversed()).map_or(Action::Stop, Action::Back)
        }
    }

    fn is_on_dirt(&self) -> bool {
        self.room[self.at] == DIRTY
    }

    fn clean(&mut self) {
        if self.is_on_dirt() {
            self.room[self.at] = CLEAN;
            self.cleaned += 1;
        }
    }
}

impl Problem for Vacuum {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = frame::frame;

    fn start(case: &Case) -> Self {
        let [row, column, heading, ..] = case.settings;
        Self {
            room: case.board.map(|value| if value == 0 { DIRTY } else { WALL }),
            at: Cell::at(row, column),
            heading: heading as usize,
            cleaned: 0,
            is_stopped: false,
        }
    }

    fn step(&mut self, _case: &Case, _done: usize) -> Option<&'static Outcome> {
        if self.is_stopped {
            return None;
        }
        // Only the first step finds dirt here. Later cells are cleaned on arrival.
        self.clean();
        Some(match self.next_action() {
            Action::Turn => {
                self.heading = self.left();
                &TURNED
            }
            Action::Advance(cell) => {
                (self.heading, self.at) = (self.left(), cell);
                self.clean();
                &MOVED
            }
            Action::Back(cell) => {
                self.at = cell;
                &BACKED
            }
            Action::Stop => {
                self.is_stopped = true;
                &STOPPED
            }
        })
    }

    fn story(&self, _case: &Case, _done: usize) -> Story {
        let (facing, left) = (HEADINGS[self.heading].1, HEADINGS[self.left()].1);
        let (sentence, phases) = match self.next_action() {
            Action::Turn if self.dirt_toward(self.direction()).is_some() => {
                (words::turns_from_dirt(left), 1)
            }
            Action::Turn => (words::turns(left), 1),
            Action::Advance(_) => (words::advances(left), 2),
            Action::Back(_) => (words::backs_up(facing), 1),
            Action::Stop => (words::stops(), 1),
        };
        if self.is_on_dirt() {
            return Story { sentence: words::cleans_first(sentence), phases: phases + 1 };
        }
        Story { sentence, phases }
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).cleaned);
    }
}

impl State for Vacuum {
    fn board(&self) -> Grid {
        let mut board = self.room.clone();
        board[self.at] = HEADINGS[self.heading].2;
        board
    }

    fn ground(&self) -> Grid {
        self.room.map(|symbol| if symbol == WALL { WALL } else { CLEAN })
    }

    fn standing(&self) -> Phrase {
        if self.is_stopped { words::stopped(self.cleaned) } else { words::cleaned(self.cleaned) }
    }

    fn counts(&self) -> Counts {
        Counts(vec![("cleaned", self.cleaned)])
    }

    fn ending(&self) -> Option<&'static Outcome> {
        self.is_stopped.then_some(&STOPPED)
    }

    fn picture(&self) -> String {
        self.board().map(char::from).spaced()
    }
}
