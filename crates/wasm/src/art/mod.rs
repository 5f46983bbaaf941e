//! Sprites, as shapes on a square of [`SIDE`] units. Nothing here touches a canvas.

mod arduino;
pub mod effects;
mod sokoban;

use gridstep_engine::{Direction, Rules};

pub const SIDE: f64 = 32.0;

/// How one game looks.
pub struct Art {
    rules: &'static Rules,
    /// For a symbol of the game's ground.
    pub ground: fn(u8) -> Sprite,
    /// For a symbol of its board: whatever stands there, other than the player.
    pub piece: fn(u8) -> Sprite,
    /// Drawn heading right, and mirrored to head left.
    pub player: fn(Direction) -> Sprite,
}

static ALL: &[&Art] = &[&arduino::ART, &sokoban::ART];

pub fn of(rules: &Rules) -> &'static Art {
    ALL.iter().find(|art| art.rules == rules).unwrap_or(&ALL[0])
}

impl Art {
    /// Everything in a cell, from the ground up.
    pub fn stack(&self, symbol: u8) -> Vec<Sprite> {
        let is_player = self.rules.players.contains(&symbol);
        let top = if is_player { (self.player)(Direction::STAY) } else { (self.piece)(symbol) };
        vec![(self.ground)((self.rules.bare)(symbol)), top]
    }
}

/// A CSS colour for the light theme, and one for the dark.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str, pub &'static str);

impl Ink {
    const fn fixed(colour: &'static str) -> Self {
        Self(colour, colour)
    }

    pub fn colour(self, dark: bool) -> &'static str {
        if dark { self.1 } else { self.0 }
    }
}

pub enum Shape {
    /// Left, top, width, height and corner radius.
    Rect(Ink, [f32; 5]),
    /// Centre and radius.
    Disc(Ink, [f32; 3]),
    /// An SVG path, filled.
    Fill(Ink, &'static str),
    /// An SVG path, stroked at this width.
    Line(Ink, f32, &'static str),
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub detailed: &'static [Shape],
    /// For cells of a few pixels.
    pub simple: &'static [Shape],
}

impl Sprite {
    pub const NOTHING: Self = Self::plain(&[]);

    const fn plain(shapes: &'static [Shape]) -> Self {
        Self { detailed: shapes, simple: shapes }
    }
}

pub const RULER: Ink = Ink("#667085", "#98a2b3");
const GROUT: Ink = Ink("#dfe3ea", "#171c26");
const TILE: Ink = Ink("#f3f5f8", "#262e3c");
const SHADOW: Ink = Ink("#10182826", "#00000059");
const DARK: Ink = Ink::fixed("#1d2433");
const WHITE: Ink = Ink::fixed("#ffffff");
const RED: Ink = Ink("#e5484d", "#f2555a");
const GREEN: Ink = Ink("#2f9e63", "#3fb876");
const GOLD: Ink = Ink::fixed("#ffc53d");

pub const WHOLE: [f32; 5] = [0.0, 0.0, 32.0, 32.0, 0.0];
const INSET: [f32; 5] = [0.5, 0.5, 31.0, 31.0, 2.0];

const FLOOR: Sprite = Sprite {
    detailed: &[Shape::Rect(GROUT, WHOLE), Shape::Rect(TILE, INSET)],
    simple: &[Shape::Rect(Ink("#eceff4", "#232a37"), WHOLE)],
};

#[test]
fn every_game_has_its_art() {
    assert!(gridstep_engine::games::ALL.iter().all(|&rules| of(rules).rules == rules));
}
