//! All the robots, as rows of bits that never move.
//!
//! The player's row and column cut the board into nine regions, and each shifts as a whole. So a
//! turn only squeezes the three rows around the player into one, and likewise the three columns.
//! The bits stay where they are stored, and an [`Axis`] records where each stored line now stands.
//! A line is squeezed away at most once, so a whole game costs about as much as reading its board.

use gridstep_engine::{Cell, Grid};

use super::ROBOT;

const WORD: usize = u64::BITS as usize;

/// What becomes of robots that reach the same cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meeting {
    Explode,
    Stack,
}

#[derive(Clone)]
pub struct Swarm {
    /// In strips of 64 columns, each with a word to every row, so that a column is close together.
    bits: Vec<u64>,
    height: usize,
    rows: Axis,
    columns: Axis,
    count: usize,
}

impl Swarm {
    pub fn new(board: &Grid) -> Self {
        let pack = |cells: &[u8]| {
            cells.iter().rev().fold(0, |word, &symbol| word << 1 | u64::from(symbol == ROBOT))
        };
        let strip =
            |start| board.lines().map(move |row| pack(&row[start..row.len().min(start + WORD)]));
        let bits: Vec<u64> = (0..board.columns()).step_by(WORD).flat_map(strip).collect();
        Self {
            count: bits.iter().map(|word| word.count_ones() as usize).sum(),
            bits,
            height: board.rows(),
            rows: Axis::new(board.rows()),
            columns: Axis::new(board.columns()),
        }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.count_among(self.rows.at(cell.row), self.columns.at(cell.column)) > 0
    }

    /// How many robots would reach `cell` in one step toward `target`.
    pub fn arriving(&self, cell: Cell, target: Cell) -> usize {
        self.count_among(
            self.rows.arriving(cell.row, target.row),
            self.columns.arriving(cell.column, target.column),
        )
    }

    /// Moves every robot one step toward `target`, and returns how many exploded.
    ///
    /// Rows and columns can be squeezed one after the other: only robots that reach the target
    /// itself take part in both, and then nothing explodes.
    pub fn close_in(&mut self, target: Cell, meeting: Meeting) -> usize {
        let met = self.merge_rows(target.row, meeting) + self.merge_columns(target.column, meeting);
        let exploded = if meeting == Meeting::Explode { met } else { 0 };
        self.count -= exploded;
        exploded
    }

    /// Returns how many robots met, as does the next.
    fn merge_rows(&mut self, target: usize, meeting: Meeting) -> usize {
        let mut met = 0;
        if let rows @ [kept, _, ..] = self.rows.arriving(target, target) {
            for strip in self.bits.chunks_exact_mut(self.height) {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for &row in rows {
                    thrice |= twice & strip[row];
                    twice |= once & strip[row];
                    once |= strip[row];
                }
                strip[*kept] = if meeting == Meeting::Stack { once } else { once & !twice };
                met += 2 * twice.count_ones() + thrice.count_ones();
            }
        }
        self.rows.close_in(target);
        met as usize
    }

    fn merge_columns(&mut self, target: usize, meeting: Meeting) -> usize {
        let mut met = 0;
        if let columns @ [kept, _, ..] = self.columns.arriving(target, target) {
            let place = |column: usize| (column / WORD * self.height, 1 << (column % WORD));
            // A column that is missing has no bit, so that the loop over rows needs no branch.
            let places = [0, 1, 2].map(|index| columns.get(index).map_or((0, 0), |&at| place(at)));
            let (kept_strip, kept_bit) = place(*kept);
            for row in &self.rows.lines {
                let mut robots = 0;
                for &(strip, bit) in &places {
                    robots += usize::from(self.bits[strip + row] & bit != 0);
                    self.bits[strip + row] &= !bit;
                }
                let stays = (robots == 1) | (robots > 1) & (meeting == Meeting::Stack);
                self.bits[kept_strip + row] |= kept_bit * u64::from(stays);
                met += robots * usize::from(robots > 1);
            }
        }
        self.columns.close_in(target);
        met
    }

    /// Writes the robots onto a board of the right size.
    pub fn mark(&self, board: &mut Grid) {
        for (row, &stored_row) in (self.rows.first..).zip(&self.rows.lines) {
            for (column, &stored_column) in (self.columns.first..).zip(&self.columns.lines) {
                if self.bit(stored_row, stored_column) {
                    board[Cell::new(row, column)] = ROBOT;
                }
            }
        }
    }

    fn bit(&self, row: usize, column: usize) -> bool {
        self.bits[column / WORD * self.height + row] >> (column % WORD) & 1 == 1
    }

    fn count_among(&self, rows: &[usize], columns: &[usize]) -> usize {
        rows.iter().map(|&row| columns.iter().filter(|&&at| self.bit(row, at)).count()).sum()
    }
}

/// The stored rows, or columns, that are still in use. They stand side by side from `first` on.
#[derive(Clone)]
struct Axis {
    first: usize,
    lines: Vec<usize>,
}

impl Axis {
    fn new(length: usize) -> Self {
        Self { first: 0, lines: (0..length).collect() }
    }

    /// Where in `lines` those from `position` on begin.
    fn index(&self, position: usize) -> usize {
        position.saturating_sub(self.first).min(self.lines.len())
    }

    fn between(&self, start: usize, end: usize) -> &[usize] {
        &self.lines[self.index(start)..self.index(end)]
    }

    fn at(&self, position: usize) -> &[usize] {
        self.between(position, position + 1)
    }

    /// The lines that would reach `position` in one step toward `target`.
    fn arriving(&self, position: usize, target: usize) -> &[usize] {
        let start = if position <= target { position.saturating_sub(1) } else { position + 1 };
        let end = if position < target { position } else { position + 2 };
        self.between(start, end)
    }

    /// Keeps the first of the lines that reach `target`, and closes the ranks.
    fn close_in(&mut self, target: usize) {
        let (start, end) = (self.index(target.saturating_sub(1)), self.index(target + 2));
        if end - start > 1 {
            self.lines.drain(start + 1..end);
        }
        self.first = self.first.wrapping_add_signed(target.cmp(&self.first) as isize);
    }
}
