//! Cells, directions and areas.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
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

    /// From the values of an input, which are known to be on the board.
    pub const fn at(row: i32, column: i32) -> Self {
        Self::new(row as usize, column as usize)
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

    /// Both lists run clockwise from the top.
    pub const SIDES: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    pub const COMPASS: [Self; 8] = [
        Self::UP,
        Self::new(-1, 1),
        Self::RIGHT,
        Self::new(1, 1),
        Self::DOWN,
        Self::new(1, -1),
        Self::LEFT,
        Self::new(-1, -1),
    ];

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
