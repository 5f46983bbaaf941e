//! How far a reading gets with a text that no problem can play.
//!
//! One typo can stop the right problem's reader on the first line, and a wrong one's on the second.
//! So each reader is forgiven its first fault, and stops at the next.

use std::cmp::Reverse;

/// A text with fewer values than this could be anything.
pub(super) const FEWEST_VALUES: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// The numbers, cells and keys that could be read.
    pub values: usize,
    /// The lines that could not.
    pub faults: usize,
}

impl Reach {
    /// For a format that claims no text but its own.
    pub const WHOLE: Self = Self { values: usize::MAX, faults: 0 };

    /// Whether the text is at most one typo away from being read.
    pub fn is_close(self) -> bool {
        self.values >= FEWEST_VALUES && !self.is_stopped()
    }

    pub(super) fn is_stopped(self) -> bool {
        self.faults > 1
    }

    /// The further, the greater.
    pub(super) fn rank(self) -> impl Ord {
        (self.is_close(), self.values, Reverse(self.faults))
    }
}
