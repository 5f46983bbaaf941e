//! Compares outputs as a judge does: trailing spaces and the kind of line end do not count.

use crate::{Cell, Grid, Level};

/// An output's lines, as far as they count.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub fn agree(right: &str, given: &str) -> bool {
    lines(right).eq(lines(given))
}

/// The index of the first line that differs, or that one output lacks.
pub fn first_difference(right: &str, given: &str) -> Option<usize> {
    let same = lines(right).zip(lines(given)).take_while(|(a, b)| a == b).count();
    (!agree(right, given)).then_some(same)
}

pub fn differing_cells(right: &Grid, given: &Grid) -> Vec<Cell> {
    right.area().cells().filter(|&cell| right[cell] != given[cell]).collect()
}

/// Cuts the output of several games into a part for each, as long as the right one. The last game
/// gets all that is left.
pub fn share_out(output: &str, levels: &mut [Level]) {
    let mut lines = lines(output);
    let mut levels = levels.iter_mut().filter(|level| level.case.is_ok()).peekable();
    while let Some(level) = levels.next() {
        let count = levels.peek().map_or(usize::MAX, |_| level.output().lines().count());
        level.expected = Some(lines.by_ref().take(count).flat_map(|line| [line, "\n"]).collect());
    }
}
