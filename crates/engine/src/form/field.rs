//! One value of an input: what it is called, what it is for, and what it may be.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use crate::{Text, limits};

#[derive(Clone)]
pub struct Field {
    /// The letter that the judge calls it by.
    pub name: String,
    /// As in "{meaning} is 7".
    pub meaning: Text,
    pub role: Role,
    /// What the judge sends.
    pub legal: Bounds,
    /// What can be played, with a note.
    pub playable: Bounds,
    pub choices: Choices,
    /// What a coordinate is counted from in the text. A case counts from 0.
    pub first: i32,
    /// The value that does the least.
    pub plain: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Rows,
    Columns,
    /// Both of those.
    Side,
    PieceCount,
    MoveCount,
    /// A coordinate, which must be on the board.
    Row,
    Column,
    Value,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    fn of(range: RangeInclusive<i32>) -> Self {
        Self { least: *range.start(), most: *range.end() }
    }

    pub fn contains(self, value: i32) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

#[derive(Clone)]
pub enum Choices {
    Any,
    Numbers(Vec<i32>),
    /// A case holds the letter's byte, in upper case.
    Letters(Vec<u8>),
}

const CELL: Text = Text("a cell", "칸의 값");
const SIDES: RangeInclusive<i32> = 1..=limits::SIDE as i32;
const COUNTS: RangeInclusive<i32> = 0..=limits::MOVES as i32;

impl Field {
    /// No value can be larger, so that each fits 32 bits.
    pub const LARGEST: i32 = 999_999_999;

    pub fn value(name: &str, meaning: Text, legal: RangeInclusive<i32>) -> Self {
        let legal = Bounds::of(legal);
        Self {
            name: name.into(),
            meaning,
            role: Role::Value,
            legal,
            playable: legal,
            choices: Choices::Any,
            first: 0,
            plain: if legal.least > 0 { legal.least } else { 0 },
        }
    }

    pub fn cell(legal: RangeInclusive<i32>) -> Self {
        Self::value("", CELL, legal)
    }

    /// The first choice is the plain one.
    pub fn choice(name: &str, meaning: Text, numbers: &[i32]) -> Self {
        let any = Self::value(name, meaning, -Self::LARGEST..=Self::LARGEST);
        Self { choices: Choices::Numbers(numbers.into()), plain: numbers[0], ..any }
    }

    pub fn letter(name: &str, meaning: Text, letters: &[u8]) -> Self {
        let any = Self::value(name, meaning, 0..=Self::LARGEST);
        Self { choices: Choices::Letters(letters.into()), plain: letters[0] as i32, ..any }
    }

    pub fn cell_among(numbers: &[i32]) -> Self {
        Self::choice("", CELL, numbers)
    }

    pub fn lettered_cell(letters: &[u8]) -> Self {
        Self::letter("", CELL, letters)
    }

    pub fn rows(name: &str, legal: RangeInclusive<i32>) -> Self {
        Self::value(name, Text("the number of rows", "행 수"), legal).sizing(Role::Rows)
    }

    pub fn columns(name: &str, legal: RangeInclusive<i32>) -> Self {
        Self::value(name, Text("the number of columns", "열 수"), legal).sizing(Role::Columns)
    }

    pub fn side(name: &str, legal: RangeInclusive<i32>) -> Self {
        Self::value(name, Text("the board’s side", "보드의 한 변"), legal).sizing(Role::Side)
    }

    pub fn piece_count(name: &str, meaning: Text, most: i32) -> Self {
        Self { role: Role::PieceCount, ..Self::value(name, meaning, 0..=most).playable(COUNTS) }
    }

    pub fn move_count(name: &str, meaning: Text, most: i32) -> Self {
        Self { role: Role::MoveCount, ..Self::value(name, meaning, 1..=most).playable(COUNTS) }
    }

    pub fn row(name: &str, first: i32) -> Self {
        Self { role: Role::Row, first, ..Self::value(name, Text("the row", "행"), COUNTS) }
    }

    pub fn column(name: &str, first: i32) -> Self {
        Self { role: Role::Column, first, ..Self::value(name, Text("the column", "열"), COUNTS) }
    }

    fn sizing(self, role: Role) -> Self {
        Self { role, ..self.playable(SIDES) }
    }

    pub fn playable(self, range: RangeInclusive<i32>) -> Self {
        Self { playable: Bounds::of(range), ..self }
    }

    /// Plays values up to this one, and refuses larger ones.
    pub fn up_to(self, most: i32) -> Self {
        Self { playable: Bounds { most, ..self.playable }, ..self }
    }

    pub fn called(self, meaning: Text) -> Self {
        Self { meaning, ..self }
    }

    pub fn is_setting(&self) -> bool {
        matches!(self.role, Role::Row | Role::Column | Role::Value)
    }

    /// Whether a reader takes a value for it. Its bounds are checked later.
    #[inline(always)]
    pub fn takes(&self, value: i32) -> bool {
        match &self.choices {
            Choices::Any => value >= 0 || self.playable.least < 0,
            Choices::Numbers(numbers) => numbers.contains(&value),
            Choices::Letters(letters) => letters.iter().any(|&letter| i32::from(letter) == value),
        }
    }

    /// Whether the judge writes each of its values with one digit.
    pub fn has_one_digit(&self) -> bool {
        match &self.choices {
            Choices::Numbers(numbers) => numbers.iter().all(|&number| number < 10),
            _ => self.legal.most < 10,
        }
    }

    /// Writes a value as the judge does.
    pub(super) fn write(&self, value: i32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.choices, value + self.first) {
            (Choices::Letters(_), letter) => f.write_char(char::from(letter as u8)),
            // Most cells hold one digit, and a board can have a million.
            (_, digit @ 0..=9) => f.write_char(char::from(b'0' + digit as u8)),
            (_, number) => write!(f, "{number}"),
        }
    }
}
