//! A brick warehouse, its crates, and a worker in a hard hat.

use super::tile;
use crate::prelude::*;

const PLACED_BOX_NAME: Text = Text("box on a target", "목표점 위의 박스");
const PLACED_WORKER_NAME: Text = Text("worker on a target", "목표점 위의 캐릭터");

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(tile::FLOOR, Text("floor", "빈 칸"), FLOOR),
    Symbol::ground(tile::WALL, Text("wall", "벽"), sprite::WALL),
    Symbol::ground(tile::TARGET, Text("target", "목표점"), TARGET),
    Symbol::piece(tile::BOX, Text("box", "박스"), FLOOR, CRATE),
    Symbol::piece(tile::PLACED_BOX, PLACED_BOX_NAME, TARGET, PLACED_CRATE),
    Symbol::animated(tile::WORKER, Text("worker", "캐릭터"), FLOOR, worker(Direction::STAY)),
    Symbol::animated(tile::WORKER_ON_TARGET, PLACED_WORKER_NAME, TARGET, worker(Direction::STAY)),
];

pub const fn worker(heading: Direction) -> Sprite {
    Sprite::new(&[Disc(BLUE, [16.0, 16.0, 16.0])]).up_close(match heading {
        Direction { down: ..0, .. } => WORKER_FROM_BEHIND,
        Direction { right: 0, .. } => WORKER_FROM_THE_FRONT,
        _ => WORKER_FROM_THE_SIDE,
    })
}

const WOOD: Ink = Ink("#e9a94f", "#e0a04a");
const DARK_WOOD: Ink = Ink("#b0712a", "#a56826");
const DARK_GREEN: Ink = Ink("#1f7548", "#25824f");
const BLUE: Ink = Ink("#2f6fde", "#4c8bf5");
const SKIN: Ink = Ink::fixed("#f7c9a3");
const HAIR: Ink = Ink("#4a3426", "#7a5840");
const BRIM: Ink = Ink::fixed("#e8a317");
const BOOT: Ink = Ink("#1d2433", "#9aa5b8");

/// The corners still show around a crate or the worker.
const TARGET: Sprite = Sprite::square(&Ink("#b5e6c8", "#27584a")).up_close(&[
    Rect(GROUT, WHOLE),
    Rect(Ink("#dcf3e5", "#21403a"), INSET),
    Line(GREEN, 1.3, "M2.4 7V2.4H7m18 0h4.6V7m0 18v4.6H25m-18 0H2.4V25"),
    Line(GREEN, 1.8, "M16 10.5l5.5 5.5-5.5 5.5-5.5-5.5z"),
]);

const CRATE: Sprite = Sprite::new(&[Rect(Ink("#d9912f", "#e0a04a"), [2.0, 2.0, 28.0, 28.0, 0.0])])
    .up_close(&[
        Rect(SHADOW, [4.4, 5.2, 24.4, 24.4, 3.0]),
        Rect(DARK_WOOD, [3.8, 3.8, 24.4, 24.4, 2.6]),
        Rect(WOOD, [5.0, 5.0, 22.0, 22.0, 1.6]),
        Rect(Ink::fixed("#cf8d39"), [8.0, 8.0, 16.0, 16.0, 0.4]),
        Line(DARK_WOOD, 0.6, "M12 8v16M16 8v16M20 8v16M8 8h16v16H8z"),
        Line(DARK_WOOD, 4.4, "M9 23L23 9"),
        Line(WOOD, 3.2, "M8 24L24 8"),
        Line(DARK_WOOD, 1.1, "M6.6 6.6h.01M25.4 6.6h.01M6.6 25.4h.01M25.4 25.4h.01"),
    ]);

const PLACED_CRATE: Sprite = Sprite::new(&[Rect(GREEN, [2.0, 2.0, 28.0, 28.0, 0.0])]).up_close(&[
    Rect(SHADOW, [4.4, 5.2, 24.4, 24.4, 3.0]),
    Rect(DARK_GREEN, [3.8, 3.8, 24.4, 24.4, 2.6]),
    Rect(Ink::fixed("#56c288"), [5.0, 5.0, 22.0, 22.0, 1.6]),
    Rect(Ink::fixed("#2f9e63"), [8.0, 8.0, 16.0, 16.0, 0.4]),
    Line(DARK_GREEN, 0.6, "M8 8h16v16H8z"),
    Line(WHITE, 2.6, "M11.4 16.4l3.2 3.2 6-7"),
]);

const FOOTING: Shape = Fill(SHADOW, "M8 28.6a8 2 0 1 0 16 0 8 2 0 1 0-16 0");
/// Boots, arms and overalls, from the front or from behind.
const BODY: Shape = Group(&[
    FOOTING,
    Line(BOOT, 3.0, "M12.4 27.6h1.2m4.8 0h1.2"),
    Line(SKIN, 3.0, "M10.5 19.5L8.4 23m13.1-3.5l2.1 3.5"),
    Rect(BLUE, [10.2, 17.0, 11.6, 10.0, 3.2]),
]);
const HELMET: Shape = Fill(GOLD, "M8.8 10a7.2 7.2 0 0 1 14.4 0z");

const WORKER_FROM_THE_FRONT: &[Shape] = &[
    BODY,
    Line(GOLD, 1.3, "M13.4 21.4h.01m5.2 0h.01"),
    Disc(SKIN, [16.0, 12.6, 6.6]),
    HELMET,
    Line(BRIM, 1.8, "M8 10h16M16 3.4v3"),
    Line(DARK, 1.7, "M13.4 13.2v.5m5.2 0v-.5"),
    Line(DARK, 0.8, "M14.4 16.2q1.6 1.2 3.2 0"),
];

const WORKER_FROM_BEHIND: &[Shape] = &[
    BODY,
    Line(Ink::fixed("#bcd4ff"), 1.1, "M13 19.5l6 5m0-5l-6 5"),
    Disc(HAIR, [16.0, 12.2, 6.6]),
    HELMET,
    Line(BRIM, 1.8, "M8.8 10.4h14.4M16 3.4v6.6"),
];

const WORKER_FROM_THE_SIDE: &[Shape] = &[
    FOOTING,
    Line(BOOT, 3.0, "M12.4 27.6h1.2m4.4 0h2.4"),
    Rect(BLUE, [11.2, 17.0, 9.6, 10.0, 3.2]),
    Line(SKIN, 3.0, "M17 21.4l7.4-.8"),
    Disc(SKIN, [16.4, 12.6, 6.6]),
    Disc(SKIN, [22.8, 14.0, 1.3]),
    Fill(HAIR, "M9.8 10h4.6q0 5-3.4 6.4-1.8-2.4-1.2-6.4z"),
    HELMET,
    Line(BRIM, 1.8, "M9 10h17"),
    Line(DARK, 1.7, "M19.8 13v.5"),
    Line(DARK, 0.8, "M18.6 16.6q1.2.6 2.4 0"),
];
