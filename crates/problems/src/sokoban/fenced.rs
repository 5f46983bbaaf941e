//! A board laid out for walking: one row after another, inside a fence of walls.
//!
//! A step is then one addition, and the edge of the board blocks without a check for it.

use gridstep_engine::{Cell, Direction, Grid};

use super::tile::WALL;

#[derive(Clone)]
pub struct FencedBoard {
    pub symbols: Vec<u8>,
    /// One more than the columns: the fence between two rows serves both.
    stride: usize,
}

impl FencedBoard {
    pub fn new(board: &Grid) -> Self {
        let stride = board.columns() + 1;
        let mut symbols = vec![WALL; (board.rows() + 2) * stride];
        for (slot, row) in symbols[stride..].chunks_exact_mut(stride).zip(board.lines()) {
            slot[..row.len()].copy_from_slice(row);
        }
        Self { symbols, stride }
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.column
    }

    /// `None` in the fence.
    pub fn cell(&self, index: usize) -> Option<Cell> {
        let cell = Cell::new((index / self.stride).checked_sub(1)?, index % self.stride);
        (cell.column + 1 < self.stride && index + self.stride < self.symbols.len()).then_some(cell)
    }

    pub fn step(&self, direction: Direction) -> isize {
        isize::from(direction.down) * self.stride as isize + isize::from(direction.right)
    }

    fn inside(&self) -> &[u8] {
        &self.symbols[self.stride..self.symbols.len() - self.stride]
    }

    /// Appends the rows, with a line end in place of the fence after each.
    pub fn write(&self, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(self.inside());
        out[start..].chunks_exact_mut(self.stride).for_each(|row| row[self.stride - 1] = b'\n');
    }

    pub fn offset_in_text(&self, index: usize) -> usize {
        index - self.stride
    }

    pub fn board(&self) -> Grid {
        let rows = self.inside().chunks_exact(self.stride).map(|row| &row[..self.stride - 1]);
        Grid::new(self.stride - 1, rows.collect::<Vec<_>>().concat())
    }
}
