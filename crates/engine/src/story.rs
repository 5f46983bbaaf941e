//! One move told in full, for the eye and in words. Only the move on screen needs this.

use crate::{Area, Cell, Direction, Phrase};

pub struct Story {
    /// What the move did, and why.
    pub sentence: Phrase,
    /// The way the player was told to go.
    pub heading: Direction,
    /// Phases follow one another; the events of one phase happen together.
    pub phases: Vec<Vec<Event>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Walk {
        from: Cell,
        to: Cell,
    },
    /// The player stays put, because of `obstacle` or, without one, the edge of the board.
    Bump {
        obstacle: Option<Cell>,
    },
    /// Every piece in the area but the player goes one step.
    Slide {
        from: Area,
        by: Direction,
    },
    /// The pieces that met here vanish.
    Explode {
        at: Cell,
        pieces: usize,
    },
    /// A piece has come to where it belongs.
    Settle {
        at: Cell,
    },
    Lose,
    Win,
}
