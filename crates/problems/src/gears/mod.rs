//! Gears: four in a row, each turning its neighbour where their touching teeth differ.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::{ALONE, TOGETHER};
use crate::prelude::*;

const GEARS: usize = 4;
const TEETH: usize = 8;
/// The teeth that touch the gears on either side, counted clockwise from the top.
const RIGHT_TOOTH: usize = 2;
const LEFT_TOOTH: usize = 6;
const CLOCKWISE: i32 = 1;

#[derive(Clone)]
pub struct Gears {
    /// A row to each gear.
    teeth: Grid<i32>,
    /// How each turned in the last command: 1, -1 or 0.
    turns: [i32; GEARS],
}

impl Gears {
    /// Whether a gear's touching tooth differs from that of the gear on its right.
    fn grips(&self, left: usize) -> bool {
        self.teeth.row(left)[RIGHT_TOOTH] != self.teeth.row(left + 1)[LEFT_TOOTH]
    }

    fn turns_for(&self, gear: usize, way: i32) -> [i32; GEARS] {
        let mut turns = [0; GEARS];
        turns[gear] = way;
        for left in (0..gear).rev().take_while(|&left| self.grips(left)) {
            turns[left] = -turns[left + 1];
        }
        for left in (gear..GEARS - 1).take_while(|&left| self.grips(left)) {
            turns[left + 1] = -turns[left];
        }
        turns
    }

    fn score(&self) -> usize {
        (0..GEARS).map(|gear| (self.teeth.row(gear)[0] as usize) << gear).sum()
    }
}

impl Problem for Gears {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn tape(case: &Case) -> Vec<u8> {
        case.moves.iter().map(|&[gear, ..]| b'0' + gear as u8).collect()
    }

    fn start(case: &Case) -> Self {
        Self { teeth: case.board.clone(), turns: [0; GEARS] }
    }

    fn step(&mut self, case: &Case, done: usize) -> Option<&'static Outcome> {
        let &[gear, way, ..] = case.moves.get(done)?;
        self.turns = self.turns_for(gear as usize - 1, way);
        for (gear, turn) in self.turns.into_iter().enumerate() {
            self.teeth.row_mut(gear).rotate_right(turn.rem_euclid(TEETH as i32) as usize);
        }
        let turning = self.turns.iter().filter(|&&turn| turn != 0).count();
        Some(if turning > 1 { &TOGETHER } else { &ALONE })
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let [gear, way, ..] = case.moves[done];
        let turns = self.turns_for(gear as usize - 1, way);
        let own =
            if way == CLOCKWISE { words::clockwise(gear) } else { words::anticlockwise(gear) };
        let others = (1..).zip(turns).filter(|&(other, turn)| turn != 0 && other != gear);
        let others = Vec::from_iter(others.map(|(other, _)| other.to_string()));
        let sentence = match others.len() {
            0 => words::alone(own),
            count if count == GEARS - 1 => words::turns_all(own),
            _ => words::turns_some(own, &*others.join(", ")),
        };
        Story::new(sentence, 3)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).score());
    }
}

impl State for Gears {
    fn board(&self) -> Grid {
        art::board(|tooth| self.teeth[tooth] == 1)
    }

    fn standing(&self) -> Phrase {
        words::score(self.score())
    }

    fn counts(&self) -> Counts {
        Counts(vec![("score", self.score())])
    }

    fn picture(&self) -> String {
        self.teeth.spaced()
    }
}
