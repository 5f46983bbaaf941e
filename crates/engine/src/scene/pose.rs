//! Where and how something is drawn.

use crate::{Cell, Direction};

/// To the right, and down.
pub type Point = (f64, f64);

pub fn centre(cell: Cell) -> Point {
    (cell.column as f64 + 0.5, cell.row as f64 + 0.5)
}

pub fn between(from: Point, to: Point, progress: f64) -> Point {
    (from.0 + (to.0 - from.0) * progress, from.1 + (to.1 - from.1) * progress)
}

/// In whole turns, clockwise from the right.
pub fn angle(direction: Direction) -> f64 {
    const EIGHTHS: [[u8; 3]; 3] = [[5, 6, 7], [4, 0, 0], [3, 2, 1]];
    let index = |step: i8| (step.signum() + 1) as usize;
    f64::from(EIGHTHS[index(direction.down)][index(direction.right)]) / 8.0
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    pub side: f64,
    pub opacity: f64,
    /// In whole turns, clockwise.
    pub turn: f64,
    /// Factors for the width and the height. A negative one mirrors.
    pub stretch: Point,
}

impl Pose {
    pub fn new(centre: Point, side: f64) -> Self {
        Self { centre, side, opacity: 1.0, turn: 0.0, stretch: (1.0, 1.0) }
    }

    pub fn on(cell: Cell) -> Self {
        Self::new(centre(cell), 1.0)
    }

    /// On the way from one cell to another.
    pub fn between(from: Cell, to: Cell, progress: f64) -> Self {
        Self::new(between(centre(from), centre(to), progress), 1.0)
    }

    /// Facing a way, for a sprite that is drawn facing right and must not end up on its back.
    pub fn facing(self, way: Direction) -> Self {
        match way {
            Direction::LEFT => self.stretched(-1.0, 1.0),
            _ => self.turned(angle(way)),
        }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { side: self.side * factor, ..self }
    }

    pub fn stretched(self, width: f64, height: f64) -> Self {
        Self { stretch: (width, height), ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    pub fn turned(self, turn: f64) -> Self {
        Self { turn: self.turn + turn, ..self }
    }

    /// Moved by a fraction of its side.
    pub fn nudged(self, right: f64, down: f64) -> Self {
        let (x, y) = self.centre;
        Self { centre: (x + right * self.side, y + down * self.side), ..self }
    }

    pub fn toward(self, direction: Direction, distance: f64) -> Self {
        self.nudged(f64::from(direction.right) * distance, f64::from(direction.down) * distance)
    }
}
