//! A ring of steel plates in two rows, and boxy robots that ride and hop along the upper one.

use super::*;

pub const ROBOT: u8 = b'r';

pub const SYMBOLS: &[Symbol] = &[
    Symbol::piece(b'*', Text("a plate’s durability", "칸의 내구도"), TRACK, PLATE)
        .numbered(NUMERAL),
    Symbol::piece(b'0', Text("a worn-out plate", "닳은 칸"), TRACK, BROKEN)
        .numbered(Ink("#b3261e", "#ffb4ab")),
    Symbol::animated(ROBOT, Text("robot", "로봇"), Sprite::NOTHING, WALKER).spelled(""),
];

pub fn symbol_of(durability: i32) -> u8 {
    if durability == 0 { b'0' } else { b'*' }
}

/// The upper half runs to the right, and the lower back again.
pub fn cell_of(place: usize, half: usize) -> Cell {
    if place < half { Cell::new(1, place) } else { Cell::new(2, 2 * half - 1 - place) }
}

pub fn laid_out<T: Copy>(by_place: impl Iterator<Item = T>, above: T) -> Grid<T> {
    let values = Vec::from_iter(by_place);
    let half = values.len() / 2;
    let mut board = Grid::filled(3, half, above);
    for (place, value) in values.into_iter().enumerate() {
        board[cell_of(place, half)] = value;
    }
    board
}

const STEEL: Ink = Ink("#dbe2ec", "#4a566c");
const RUST: Ink = Ink("#f9d9d4", "#5c2b2b");
const TEAL: Ink = Ink("#0e9aa7", "#22b8c6");

const TRACK: Sprite = Sprite::new(&[Rect(Ink("#566074", "#0f131b"), WHOLE)]);
const PLATE: Sprite = Sprite::square(&STEEL).up_close(&[
    Rect(STEEL, [1.5, 1.5, 29.0, 29.0, 4.0]),
    Line(sprite::RULER, 1.6, "M5.5 5.5h.01m21 0h.01m0 21h.01m-21 0h.01"),
]);
const BROKEN: Sprite = Sprite::square(&RED).up_close(&[
    Rect(RUST, [1.5, 1.5, 29.0, 29.0, 4.0]),
    Line(RED, 1.1, "M9 2l3 4-3 3M23 30l-2-4 3-2.5"),
]);
const WALKER: Sprite = Sprite::square(&TEAL).up_close(&[
    Line(sprite::RULER, 1.4, "M16 10V6"),
    Line(sprite::RULER, 3.0, "M12 27v3.5h1.5M20 27v3.5h1.5"),
    Disc(GOLD, [16.0, 5.0, 2.0]),
    Rect(TEAL, [6.5, 9.5, 19.0, 18.0, 4.5]),
    Rect(DARK, [10.5, 13.0, 13.0, 7.5, 3.0]),
    Line(Ink::fixed("#8ff3ff"), 2.4, "M15 16.7h.01m5 0h.01"),
]);
/// It points down, and marks where robots get on. Turned over, it marks where they get off.
const DOOR: Sprite = Sprite::new(&[Line(GREEN, 1.6, "M16 12v7m-3-3l3 3 3-3")]);

pub fn frame(_: &Case, before: Option<&Conveyor>, now: &Conveyor, instant: &Instant) -> Frame {
    let exit = now.exit();
    let progress = eased(instant.t);
    let step = instant.done.saturating_sub(1) % STEPS_TO_A_ROUND;
    let mut frame = if step == 0 { Frame::default() } else { Frame::blending(instant.t) };
    frame.lay(DOOR, Pose::on(Cell::new(0, 0)));
    frame.lay(DOOR, Pose::on(Cell::new(0, exit)).turned(0.5));
    let Some(before) = before else { return frame };
    if step == 0 && instant.t < 1.0 {
        frame.slide(Cell::new(1, 0), Cell::new(1, exit - 1), Direction::RIGHT, progress);
        frame.slide(Cell::new(1, exit), Cell::new(1, exit), Direction::DOWN, progress);
        frame.slide(Cell::new(2, exit), Cell::new(2, 1), Direction::LEFT, progress);
        frame.slide(Cell::new(2, 0), Cell::new(2, 0), Direction::UP, progress);
    }
    // Robots keep their order, and only the foremost can have got off.
    let gone = before.robots.len().saturating_sub(now.robots.len());
    let ends = std::iter::repeat_n(exit, gone).chain(now.robots.iter().copied());
    for (index, to) in ends.enumerate() {
        let from = before.robots.get(index).copied();
        let pose = Pose::between(Cell::new(0, from.unwrap_or(to)), Cell::new(0, to), progress);
        let pose = match from {
            None => pose.nudged(0.0, 0.5 * (progress - 1.0)).faded(progress),
            Some(_) if to == exit => pose.faded(1.0 - progress.powi(4)),
            Some(from) if step == 1 && from != to => {
                pose.nudged(0.0, -0.15 * there_and_back(progress))
            }
            Some(_) => pose,
        };
        frame.show(WALKER, pose);
    }
    frame
}
