//! A coral die, and golden tokens for the numbers that it can pick up.

use super::*;

const NUMBER: Text = Text("a number", "수가 있는 칸");

macro_rules! digit {
    ($digit:literal) => {
        Symbol::piece(
            $digit.as_bytes()[0],
            NUMBER,
            ZERO,
            TOKEN.up_close(&[COIN, Lettering(ON_TOKEN, 14.0, $digit)]),
        )
    };
}

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("no number", "수가 없는 칸"), ZERO),
    digit!("1"),
    digit!("2"),
    digit!("3"),
    digit!("4"),
    digit!("5"),
    digit!("6"),
    digit!("7"),
    digit!("8"),
    digit!("9"),
    Symbol::piece(super::LARGE_NUMBER, NUMBER, ZERO, TOKEN).numbered(ON_TOKEN),
    Symbol::animated(super::DIE, Text("die", "주사위"), ZERO, DIE_AT_REST),
];

pub const ON_TOKEN: Ink = Ink::fixed("#4a3208");
pub const ON_DIE: Ink = WHITE;
const CORAL: Ink = Ink("#e8553f", "#ee6450");
const DEEP_CORAL: Ink = Ink("#b23524", "#b8402f");
const BRASS: Ink = Ink::fixed("#d99a1c");

const ZERO: Sprite = Sprite::square(&sprite::TINY_FLOOR).up_close(&[
    Rect(GROUT, WHOLE),
    Rect(sprite::TILE, INSET),
    Lettering(Ink("#aab2c0", "#5a667c"), 10.0, "0"),
]);

const COIN: Shape = Group(&[
    Disc(SHADOW, [16.4, 17.4, 11.0]),
    Disc(BRASS, [16.0, 16.6, 10.8]),
    Disc(GOLD, [16.0, 15.8, 10.4]),
    Disc(Ink::fixed("#ffe39a"), [16.0, 15.8, 8.6]),
]);

/// Without its number.
pub const TOKEN: Sprite = Sprite::new(&[Disc(GOLD, [16.0, 16.0, 14.0])]).up_close(&[COIN]);

const SHEEN: Shape = Line(Ink::fixed("#ffffff70"), 1.3, "M4.5 11V8q0-3.5 3.5-3.5h3");

/// One face of the die, filling its square.
pub const FACE: Sprite = Sprite::square(&CORAL).up_close(&[
    Rect(DEEP_CORAL, [0.0, 0.0, 32.0, 32.0, 6.0]),
    Rect(CORAL, [1.2, 1.2, 29.6, 29.6, 5.0]),
    SHEEN,
]);

/// Over a face that is turned from the light.
pub const SHADE: Sprite = Sprite::new(&[Rect(Ink::fixed("#4a0f06"), [0.0, 0.0, 32.0, 32.0, 6.0])]);
pub const DIE_SHADOW: Sprite = Sprite::new(&[Rect(SHADOW, [0.0, 0.0, 32.0, 32.0, 7.0])]);

const DIE_AT_REST: Sprite = Sprite::new(&[
    Rect(DEEP_CORAL, [4.0, 5.0, 24.0, 24.0, 5.0]),
    Rect(CORAL, [4.0, 3.5, 24.0, 24.0, 5.0]),
    Lettering(WHITE, 15.0, "0"),
]);

/// A face of the unfolded die that is not the top, and the bottom, which trades with the board.
pub const SIDE_FACE: Sprite = Sprite::new(&[
    Rect(Ink("#f0b3a8", "#7a3c35"), [0.0, 0.0, 32.0, 32.0, 6.0]),
    Rect(Ink("#fdebe7", "#43272a"), [1.0, 1.0, 30.0, 30.0, 5.0]),
]);
pub const BOTTOM_FACE: Sprite = Sprite::new(&[
    Rect(BRASS, [0.0, 0.0, 32.0, 32.0, 6.0]),
    Rect(Ink("#fff5dc", "#3d3219"), [1.2, 1.2, 29.6, 29.6, 5.0]),
]);
pub const ON_SIDE: Ink = Ink("#8f2a1b", "#ffc9bf");
