//! What is drawn around the pieces to show an event. All problems share these.

use super::sprite::Shape::{Disc, Fill, Line};
use super::sprite::{GOLD, GREEN, Ink, NUMERAL, RED, Sprite, WHITE};
use super::{Figure, Pose, eased};
use crate::{Cell, Direction};

const ORANGE: Ink = Ink::fixed("#ff8a2b");
const VIOLET: Ink = Ink("#c026d3", "#d946ef");
const STAR: &str = "M16 1l3.4 8 7.8-4-3 8.2 7 2.8-7.4 3.4 3.4 8-8-3.4L16 31l-3.2-7-8 3.2 \
                    3.4-8L1 16l7.2-3.2-3.4-7.8 8 4z";
const FRAME: &str = "M5 1.5h22q3.5 0 3.5 3.5v22q0 3.5-3.5 3.5H5q-3.5 0-3.5-3.5V5q0-3.5 3.5-3.5z";

pub const BLAST: Sprite = Sprite::square(&ORANGE).up_close(&[
    Fill(ORANGE, STAR),
    Disc(GOLD, [16.0, 16.0, 6.5]),
    Disc(WHITE, [16.0, 16.0, 3.2]),
]);

/// Stays while the move is on screen, so that a still picture tells it too.
pub const SCORCH: Sprite =
    Sprite::square(&GOLD).up_close(&[Fill(Ink::fixed("#ff8a2b30"), STAR), Line(ORANGE, 1.0, STAR)]);

pub const OBSTACLE: Sprite =
    Sprite::new(&[Fill(Ink::fixed("#e5484d33"), FRAME), Line(RED, 2.0, FRAME)]);

/// A cell on which two outputs disagree.
pub const DISPUTED: Sprite = Sprite::new(&[Line(VIOLET, 12.0, FRAME)])
    .up_close(&[Fill(Ink::fixed("#d946ef24"), FRAME), Line(VIOLET, 1.8, FRAME)]);

pub const CROSS: Sprite =
    Sprite::new(&[Line(Ink("#e5484d80", "#f2555a90"), 1.4, "M13 13l6 6m0-6l-6 6")]);

/// Points right.
pub const ARROW: Sprite =
    Sprite::new(&[Line(Ink("#475467", "#c9d1de"), 1.5, "M13 16h7m-3-3l3 3-3 3")]);

pub const SETTLE: Sprite = Sprite::new(&[Line(GREEN, 2.0, FRAME)]);

pub const DEFEAT: Sprite = Sprite::new(&[
    Disc(Ink("#e5484d30", "#f2555a40"), [16.0, 16.0, 16.0]),
    Line(RED, 1.0, "M16 0a16 16 0 1 0 .01 0"),
]);

pub const SPARKLE: Sprite =
    Sprite::new(&[Fill(GOLD, "M16 0q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16z")]);

/// Finds the player on a board too large to show them.
pub const LOCATOR: Sprite = Sprite::new(&[
    Line(Ink("#ffffff", "#11151c"), 7.0, "M16 3a13 13 0 1 0 .01 0"),
    Line(Ink("#0b6e99", "#5fd4f4"), 3.5, "M16 3a13 13 0 1 0 .01 0"),
]);

/// The stretch of the board's edge that was run into from a cell.
pub fn edge(from: Cell, way: Direction, progress: f64) -> Figure {
    let end = |side: Direction| {
        Pose::on(from).toward(way, 0.5).toward(side, 0.46 * eased(progress)).centre
    };
    Figure::line(end(way.turned_left()), end(way.turned_right()), RED, 0.08)
}

/// Marks the cell that a sentence speaks of.
pub const SPOTLIGHT: Sprite = Sprite::new(&[Line(Ink("#e8930c", "#ffc53d"), 2.4, FRAME)]);

/// The sides of a cell beyond which there is something else.
pub fn outline(
    cell: Cell,
    ink: Ink,
    is_edge: impl Fn(Direction) -> bool,
) -> impl Iterator<Item = Figure> {
    Direction::SIDES.into_iter().filter(move |&way| is_edge(way)).map(move |way| {
        let end = |side: Direction| Pose::on(cell).toward(way, 0.47).toward(side, 0.47).centre;
        Figure::line(end(way.turned_left()), end(way.turned_right()), ink, 0.06)
    })
}

/// A small signed number that rises from a cell's corner, and stays there.
pub fn change(cell: Cell, by: i32, ink: Ink, progress: f64) -> Figure {
    let pose = Pose::on(cell).nudged(0.27, -0.12 - 0.2 * eased(progress)).scaled(0.24);
    let sign = if by < 0 { '−' } else { '+' };
    let text = format!("{sign}{}", by.abs());
    Figure::Label { text, ink, pose: pose.faded(progress.min(0.5) * 2.0), room: 1.8 }
}

/// A piece's speed, small in the top left corner of its cell.
pub fn speed(speed: i32, piece: Pose) -> Figure {
    let pose = piece.nudged(-0.24, -0.37).scaled(0.22);
    Figure::Label { text: format!("»{speed}"), ink: NUMERAL, pose, room: 2.2 }
}

/// A piece on its way over `cells` cells, on a square board whose edges wrap round.
pub fn wrapping(from: Cell, way: Direction, cells: i32, progress: f64, side: usize) -> Pose {
    // Whole laps are left out, but for one that makes the move show.
    let shown = (cells - 1) % side as i32 + 1;
    let (x, y) = Pose::on(from).toward(way, progress * f64::from(shown)).centre;
    let wrap = |at: f64| at - (at / side as f64).floor() * side as f64;
    Pose::new((wrap(x), wrap(y)), 1.0)
}
