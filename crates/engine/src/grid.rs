//! Boards, and the geometry that all problems share.

use std::fmt;
use std::ops::{Index, IndexMut, Range};

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// At most one step along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Direction {
    pub down: i8,
    pub right: i8,
}

impl Direction {
    pub const STAY: Self = Self::new(0, 0);
    pub const UP: Self = Self::new(-1, 0);
    pub const DOWN: Self = Self::new(1, 0);
    pub const LEFT: Self = Self::new(0, -1);
    pub const RIGHT: Self = Self::new(0, 1);

    pub const fn new(down: i8, right: i8) -> Self {
        Self { down, right }
    }

    pub fn turned_left(self) -> Self {
        Self::new(-self.right, self.down)
    }

    pub fn turned_right(self) -> Self {
        Self::new(self.right, -self.down)
    }

    pub fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    /// The step that brings `from` nearer to `to` on both axes.
    pub fn toward(from: Cell, to: Cell) -> Self {
        Self::new(to.row.cmp(&from.row) as i8, to.column.cmp(&from.column) as i8)
    }

    /// The neighbour of `cell`, unless it lies outside a board of this size.
    pub fn step(self, cell: Cell, rows: usize, columns: usize) -> Option<Cell> {
        let row = cell.row.wrapping_add_signed(self.down.into());
        let column = cell.column.wrapping_add_signed(self.right.into());
        (row < rows && column < columns).then_some(Cell { row, column })
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    pub fn of(cell: Cell) -> Self {
        Self { rows: cell.row..cell.row + 1, columns: cell.column..cell.column + 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.columns.is_empty()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let overlap = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self {
            rows: overlap(&self.rows, &other.rows),
            columns: overlap(&self.columns, &other.columns),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |at| Cell::new(row, at)))
    }
}

/// A board as the judge writes it: one ASCII symbol to a cell. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    columns: usize,
    symbols: Vec<u8>,
}

impl Grid {
    /// # Panics
    /// Unless `symbols` makes one or more whole rows.
    pub fn new(columns: usize, symbols: Vec<u8>) -> Self {
        assert!(!symbols.is_empty() && symbols.len().is_multiple_of(columns));
        Self { rows: symbols.len() / columns, columns, symbols }
    }

    pub fn filled(rows: usize, columns: usize, symbol: u8) -> Self {
        Self::new(columns, vec![symbol; rows * columns])
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn area(&self) -> Area {
        Area { rows: 0..self.rows, columns: 0..self.columns }
    }

    /// Every symbol, row by row.
    pub fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.symbols[row * self.columns..][..self.columns]
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols.chunks_exact(self.columns)
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        direction.step(cell, self.rows, self.columns)
    }

    /// The cells that hold any of `wanted`, in reading order.
    pub fn find<'a>(&'a self, wanted: &'a [u8]) -> impl Iterator<Item = Cell> + 'a {
        let found = self.symbols.iter().enumerate().filter(|(_, symbol)| wanted.contains(symbol));
        found.map(|(index, _)| Cell::new(index / self.columns, index % self.columns))
    }

    /// The first cell that holds any of `wanted`.
    pub fn first(&self, wanted: &[u8]) -> Option<Cell> {
        let index =
            wanted.iter().filter_map(|&symbol| memchr::memchr(symbol, &self.symbols)).min()?;
        Some(Cell::new(index / self.columns, index % self.columns))
    }

    pub fn count(&self, symbol: u8) -> usize {
        // Sums that fit a byte let the compiler count sixteen cells at a time.
        let count = |chunk: &[u8]| chunk.iter().map(|&other| u8::from(other == symbol)).sum::<u8>();
        self.symbols.chunks(240).map(|chunk| usize::from(count(chunk))).sum()
    }

    /// The outermost cells, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { rows, columns, .. } = *self;
        (0..rows).flat_map(move |row| {
            let stride = if row == 0 || row == rows - 1 { 1 } else { (columns - 1).max(1) };
            (0..columns).step_by(stride).map(move |column| Cell::new(row, column))
        })
    }

    pub fn map(&self, change: impl Fn(u8) -> u8) -> Self {
        Self::new(self.columns, self.symbols.iter().copied().map(change).collect())
    }

    /// Appends the rows, each ending in a newline.
    pub fn write(&self, out: &mut Vec<u8>) {
        for line in self.lines() {
            out.extend_from_slice(line);
            out.push(b'\n');
        }
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.symbols[cell.row * self.columns + cell.column]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.symbols[cell.row * self.columns + cell.column]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{}", String::from_utf8_lossy(line)))
    }
}
