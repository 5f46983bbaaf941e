//! Sprites, as shapes on a square of [`SIDE`] units, and the palette that all problems share.

pub const SIDE: f64 = 32.0;

/// A CSS colour for the light theme, and one for the dark.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str, pub &'static str);

impl Ink {
    pub const fn fixed(colour: &'static str) -> Self {
        Self(colour, colour)
    }

    pub fn colour(self, dark: bool) -> &'static str {
        if dark { self.1 } else { self.0 }
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Left, top, width, height and corner radius.
    Rect(Ink, [f32; 5]),
    /// Centre and radius.
    Disc(Ink, [f32; 3]),
    /// An SVG path, filled.
    Fill(Ink, &'static str),
    /// An SVG path, stroked at this width.
    Line(Ink, f32, &'static str),
    /// Bold lettering of this size, in the middle.
    Lettering(Ink, f32, &'static str),
    /// Shapes that several sprites share.
    Group(&'static [Self]),
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub detailed: &'static [Shape],
    pub tiny: Tiny,
}

/// What stands in for a sprite in a cell of a few pixels.
#[derive(Clone, Copy)]
pub enum Tiny {
    /// It fills the cell, and is much the quicker to draw.
    Square(&'static Ink),
    Shapes(&'static [Shape]),
}

impl Sprite {
    pub const NOTHING: Self = Self::new(&[]);

    pub const fn new(shapes: &'static [Shape]) -> Self {
        Self { detailed: shapes, tiny: Tiny::Shapes(shapes) }
    }

    /// One colour, where cells are tiny.
    pub const fn square(ink: &'static Ink) -> Self {
        Self { detailed: &[], tiny: Tiny::Square(ink) }
    }

    /// These shapes take its place where cells are large enough for details.
    pub const fn up_close(self, detailed: &'static [Shape]) -> Self {
        Self { detailed, ..self }
    }
}

pub const RULER: Ink = Ink("#667085", "#98a2b3");
pub const NUMERAL: Ink = Ink("#1d2433", "#f1f4f9");
pub const GROUT: Ink = Ink("#dfe3ea", "#171c26");
pub const TILE: Ink = Ink("#f3f5f8", "#262e3c");
pub const TINY_FLOOR: Ink = Ink("#eceff4", "#232a37");
pub const SHADOW: Ink = Ink("#10182826", "#00000059");
pub const DARK: Ink = Ink::fixed("#1d2433");
pub const WHITE: Ink = Ink::fixed("#ffffff");
pub const RED: Ink = Ink("#e5484d", "#f2555a");
pub const GREEN: Ink = Ink("#2f9e63", "#3fb876");
pub const GOLD: Ink = Ink::fixed("#ffc53d");

pub const WHOLE: [f32; 5] = [0.0, 0.0, 32.0, 32.0, 0.0];
pub const INSET: [f32; 5] = [0.5, 0.5, 31.0, 31.0, 2.0];

pub const FLOOR: Sprite =
    Sprite::square(&TINY_FLOOR).up_close(&[Shape::Rect(GROUT, WHOLE), Shape::Rect(TILE, INSET)]);

const MORTAR: Ink = Ink("#66738a", "#39445a");
const BRICK: Ink = Ink("#7f8ca3", "#4d5a73");

pub const WALL: Sprite = Sprite::square(&BRICK).up_close(&[
    Shape::Rect(MORTAR, WHOLE),
    Shape::Rect(BRICK, [0.8, 0.8, 30.4, 14.4, 1.6]),
    Shape::Rect(BRICK, [-4.0, 16.8, 19.2, 14.4, 1.6]),
    Shape::Rect(BRICK, [16.8, 16.8, 19.2, 14.4, 1.6]),
    Shape::Line(Ink("#ffffff30", "#ffffff14"), 1.0, "M3 2.6h26M0 18.6h13m6 0h13"),
]);

pub const WATER: Sprite = Sprite::square(&Ink("#d0e9f9", "#16324d")).up_close(&[
    Shape::Rect(Ink("#bfe0f5", "#0f2236"), WHOLE),
    Shape::Rect(Ink("#d6edfb", "#16324d"), INSET),
    Shape::Line(Ink("#bfe0f5", "#1f4466"), 1.2, "M5 25q2.5-2 5 0t5 0M18 8q2.5-2 5 0t5 0"),
]);
