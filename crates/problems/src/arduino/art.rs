//! A microcontroller board with a friendly face, and the angry robots that are after it.

use super::*;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(super::EMPTY, Text("empty", "빈 칸"), FLOOR),
    Symbol::animated(super::PLAYER, Text("player", "플레이어"), FLOOR, PLAYER),
    Symbol::piece(super::ROBOT, Text("robot", "로봇"), FLOOR, ROBOT),
];

const TEAL: Ink = Ink("#0e9aa7", "#17b3c1");
const DEEP_TEAL: Ink = Ink("#0a7580", "#0e8894");
const DEEP_RED: Ink = Ink("#b42c36", "#c2363f");
const STEEL: Ink = Ink("#8c96a8", "#b4bdcc");

pub const PLAYER: Sprite = Sprite::new(&[Rect(TEAL, [0.0, 0.0, 32.0, 32.0, 4.0])]).up_close(&[
    Rect(SHADOW, [4.5, 7.5, 25.0, 21.0, 3.5]),
    Rect(DEEP_TEAL, [4.0, 6.0, 25.0, 21.0, 3.5]),
    Rect(TEAL, [4.0, 5.0, 25.0, 20.6, 3.5]),
    Rect(STEEL, [1.6, 9.5, 6.0, 5.5, 1.0]),
    Rect(DARK, [2.6, 18.0, 5.0, 3.6, 1.0]),
    Line(GOLD, 1.5, "M11 7v.8m3 0V7m3 0v.8m3 0V7m3 0v.8m3 0V7"),
    Line(GOLD, 1.5, "M14 23v.8m3 0V23m3 0v.8m3 0V23m3 0v.8"),
    Disc(Ink::fixed("#b6ff7a"), [9.6, 23.2, 1.0]),
    Rect(DARK, [9.5, 10.0, 17.0, 10.8, 2.4]),
    Disc(WHITE, [14.6, 14.4, 2.4]),
    Disc(WHITE, [21.4, 14.4, 2.4]),
    Disc(DARK, [15.2, 14.5, 1.15]),
    Disc(DARK, [22.0, 14.5, 1.15]),
    Line(WHITE, 0.9, "M16.4 18.2q1.6 1.2 3.2 0"),
]);

const ROBOT: Sprite = Sprite::new(&[Disc(RED, [16.0, 16.0, 15.0])]).up_close(&[
    Rect(SHADOW, [6.0, 11.0, 21.0, 18.6, 5.5]),
    Line(STEEL, 1.4, "M16 9V4.5"),
    Disc(GOLD, [16.0, 4.0, 2.0]),
    Rect(STEEL, [2.8, 14.5, 26.4, 6.5, 1.6]),
    Rect(DEEP_RED, [5.5, 9.5, 21.0, 18.6, 5.5]),
    Rect(RED, [5.5, 8.0, 21.0, 18.6, 5.5]),
    Fill(WHITE, "M8.6 13l6.2 2.6c0 4.4-7 4.2-6.2-2.6zM23.4 13l-6.2 2.6c0 4.4 7 4.2 6.2-2.6z"),
    Disc(DARK, [12.3, 16.3, 1.2]),
    Disc(DARK, [19.7, 16.3, 1.2]),
    Line(DARK, 1.5, "M8.4 12.4l6.4 2.7M23.6 12.4l-6.4 2.7"),
    Rect(WHITE, [10.5, 20.8, 11.0, 3.4, 1.2]),
    Line(DEEP_RED, 0.7, "M13.3 21v3M16 21v3M18.7 21v3"),
]);
