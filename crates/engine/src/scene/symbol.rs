//! The kinds of cell that a board is tiled with.

use super::sprite::NUMERAL;
use super::{Ink, Sprite};
use crate::Text;

pub struct Symbol {
    pub byte: u8,
    pub meaning: Text,
    /// How an input writes it, where that is not its byte. It is empty for a range of numbers.
    pub spelling: Option<&'static str>,
    pub ground: Sprite,
    /// What stands on the ground.
    pub piece: Sprite,
    /// Whether frames draw that piece themselves, so that it is left out of the tiles.
    pub is_animated: bool,
    /// How its tile is turned on a still board, in whole turns.
    pub turn: f32,
    /// The ink in which its cell's number is written on it, if that is.
    pub numeral: Option<Ink>,
    /// The least number at which its piece is drawn at full strength. See [`Self::shade_of`].
    pub full: i32,
}

impl Symbol {
    /// In how many strengths a shaded piece is drawn.
    pub const SHADES: usize = 8;

    pub const fn ground(byte: u8, meaning: Text, ground: Sprite) -> Self {
        Self::piece(byte, meaning, ground, Sprite::NOTHING)
    }

    pub const fn piece(byte: u8, meaning: Text, ground: Sprite, piece: Sprite) -> Self {
        Self {
            byte,
            meaning,
            spelling: None,
            ground,
            piece,
            is_animated: false,
            turn: 0.0,
            numeral: None,
            full: 0,
        }
    }

    pub const fn animated(byte: u8, meaning: Text, ground: Sprite, piece: Sprite) -> Self {
        Self { is_animated: true, ..Self::piece(byte, meaning, ground, piece) }
    }

    pub const fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub const fn spelled(self, spelling: &'static str) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    pub const fn numbered(self, ink: Ink) -> Self {
        Self { numeral: Some(ink), ..self.spelled("") }
    }

    /// Numbered, and stronger the larger its number is. That still shows where cells are tiny.
    pub const fn shaded(self, full: i32) -> Self {
        Self { full, ..self.numbered(NUMERAL) }
    }

    pub fn shade_count(&self) -> usize {
        if self.full > 0 { Self::SHADES } else { 1 }
    }

    /// Which of its shades a number gets, the faintest being 0. Small numbers get more of them. The
    /// scale stretches to the `largest` on the board, or a board of large numbers would be one colour.
    pub fn shade_of(&self, number: i32, largest: i32) -> usize {
        let full = self.full.max(largest).max(1);
        let share = number.clamp(0, full) as f32 / full as f32;
        (share.sqrt() * (self.shade_count() - 1) as f32) as usize
    }
}
