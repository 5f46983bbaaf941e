//! Dice Rolling: a die tips over a board of numbers, and trades them with its bottom face.

mod art;
mod faces;
mod frame;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::faces::{Face, Faces};
use self::info::{BLOCKED, MOVED};
use crate::prelude::*;

/// On a board, a number of more than one digit, and the die.
const LARGE_NUMBER: u8 = b'*';
const DIE: u8 = b'@';

/// The way of each command from 1 on, and its name.
const COMMANDS: [(Direction, Text); 4] = [
    (Direction::RIGHT, Text("east", "동쪽")),
    (Direction::LEFT, Text("west", "서쪽")),
    (Direction::UP, Text("north", "북쪽")),
    (Direction::DOWN, Text("south", "남쪽")),
];

fn command(case: &Case, index: usize) -> Option<(Direction, Text)> {
    COMMANDS.get(case.moves.get(index)?[0] as usize - 1).copied()
}

fn symbol_of(number: i32) -> u8 {
    char::from_digit(number as u32, 10).map_or(LARGE_NUMBER, |digit| digit as u8)
}

#[derive(Clone)]
pub struct Dice {
    map: Grid<i32>,
    at: Cell,
    faces: Faces,
    /// The rolls that were not ignored, each of which has printed a line.
    rolls: usize,
}

impl Problem for Dice {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = frame::frame;

    fn tape(case: &Case) -> Vec<u8> {
        case.moves.iter().map(|&[command, ..]| b'0' + command as u8).collect()
    }

    fn start(case: &Case) -> Self {
        let [row, column, ..] = case.settings;
        let at = Cell::at(row, column);
        Self { map: case.board.clone(), at, faces: Faces::default(), rolls: 0 }
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let (direction, _) = command(case, done)?;
        let Some(cell) = self.map.neighbour(self.at, direction) else { return Some(&BLOCKED) };
        (self.at, self.faces) = (cell, self.faces.rolled(direction));
        self.rolls += 1;
        let number = &mut self.map[cell];
        if *number == 0 {
            *number = self.faces[Face::Bottom];
        } else {
            self.faces[Face::Bottom] = std::mem::take(number);
        }
        Some(&MOVED)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let [key, ..] = case.moves[done];
        let (direction, way) = COMMANDS[key as usize - 1];
        let Some(cell) = self.map.neighbour(self.at, direction) else {
            return Story::new(words::ignored(key, way), 1);
        };
        let faces = self.faces.rolled(direction);
        let trade = match self.map[cell] {
            0 => words::copies_to_cell(faces[Face::Bottom]),
            number => words::copies_to_die(number),
        };
        Story::new(words::rolls(key, way, trade, faces[Face::Top], self.rolls + 1), frame::PHASES)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        let mut state = Self::start(case);
        for done in 0..case.moves.len() {
            if state.step(case, done) == Some(&MOVED) {
                print_line(out, state.faces[Face::Top]);
            }
        }
    }
}

impl State for Dice {
    /// The cell under the die shows its number like any other.
    fn board(&self) -> Grid {
        self.map.map(symbol_of)
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.map.clone())
    }

    fn standing(&self) -> Phrase {
        words::top_and_bottom(self.faces[Face::Top], self.faces[Face::Bottom])
    }

    fn counts(&self) -> Counts {
        Counts(vec![("top", self.faces[Face::Top] as usize)])
    }

    fn picture(&self) -> String {
        let mut text = String::new();
        for cell in self.map.area().cells() {
            text.push(if cell == self.at { DIE.into() } else { ' ' });
            text += &self.map[cell].to_string();
            text.push(if cell.column + 1 == self.map.columns() { '\n' } else { ' ' });
        }
        text
    }

    fn remark(&self) -> Option<Phrase> {
        let [top, bottom, north, south, east, west] = Face::ALL.map(|face| self.faces[face]);
        Some(words::faces(top, bottom, north, south, east, west))
    }
}
