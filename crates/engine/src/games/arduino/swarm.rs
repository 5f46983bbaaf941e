//! All the robots, as rows of bits that never move.
//!
//! The player's row and column cut the board into nine regions, and each shifts as a whole. So a
//! turn only squeezes the three rows around the player into one, and likewise the three columns.
//! The bits stay where they are stored, and an [`Axis`] records where each stored line now stands.
//! A line is squeezed away at most once, so a whole game costs about as much as reading its board.

use super::ROBOT;
use crate::{Cell, Grid};

const WORD: usize = u64::BITS as usize;

/// What becomes of robots that reach the same cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meeting {
    Explode,
    Stack,
}

#[derive(Clone)]
pub struct Swarm {
    bits: Vec<u64>,
    words_per_row: usize,
    rows: Axis,
    columns: Axis,
    count: usize,
}

impl Swarm {
    pub fn new(board: &Grid) -> Self {
        let pack = |cells: &[u8]| {
            cells.iter().rev().fold(0, |word, &symbol| word << 1 | u64::from(symbol == ROBOT))
        };
        let bits: Vec<u64> = board.lines().flat_map(|row| row.chunks(WORD).map(pack)).collect();
        Self {
            count: bits.iter().map(|word| word.count_ones() as usize).sum(),
            bits,
            words_per_row: board.columns().div_ceil(WORD),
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
        let mut tally = Tally { meeting, vanished: 0 };
        let (bits, stride) = (&mut self.bits, self.words_per_row);

        if let rows @ [kept, _, ..] = self.rows.arriving(target.row, target.row) {
            for word in 0..stride {
                let merged = tally.merge(rows.iter().map(|row| bits[row * stride + word]));
                bits[kept * stride + word] = merged;
            }
        }
        self.rows.close_in(target.row);

        if let columns @ [kept, _, ..] = self.columns.arriving(target.column, target.column) {
            for row in &self.rows.lines {
                let row = &mut bits[row * stride..][..stride];
                let merged = tally.merge(columns.iter().map(|&column| take_bit(row, column)));
                row[kept / WORD] |= merged << (kept % WORD);
            }
        }
        self.columns.close_in(target.column);

        let exploded = if meeting == Meeting::Explode { tally.vanished } else { 0 };
        self.count -= exploded;
        exploded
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
        self.bits[row * self.words_per_row + column / WORD] >> (column % WORD) & 1 == 1
    }

    fn count_among(&self, rows: &[usize], columns: &[usize]) -> usize {
        rows.iter().map(|&row| columns.iter().filter(|&&at| self.bit(row, at)).count()).sum()
    }
}

fn take_bit(row: &mut [u64], column: usize) -> u64 {
    let bit = row[column / WORD] >> (column % WORD) & 1;
    row[column / WORD] ^= bit << (column % WORD);
    bit
}

/// Merges words of robots, and counts the robots that this removes.
struct Tally {
    meeting: Meeting,
    vanished: usize,
}

impl Tally {
    /// Takes at most three words.
    fn merge(&mut self, words: impl Iterator<Item = u64>) -> u64 {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for word in words {
            thrice |= twice & word;
            twice |= once & word;
            once |= word;
        }
        if twice == 0 || self.meeting == Meeting::Stack {
            return once;
        }
        self.vanished += (2 * twice.count_ones() + thrice.count_ones()) as usize;
        once & !twice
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
