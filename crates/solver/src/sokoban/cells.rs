//! Queues that take turns, one for each cell of a feature space.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

pub type Cell = [u16; 4];

pub struct Cells<T> {
    /// None of them is empty.
    queues: BTreeMap<Cell, BinaryHeap<Reverse<T>>>,
    turn: Option<Cell>,
}

impl<T: Ord> Cells<T> {
    pub fn new() -> Self {
        Self { queues: BTreeMap::new(), turn: None }
    }

    pub fn push(&mut self, cell: Cell, item: T) {
        self.queues.entry(cell).or_default().push(Reverse(item));
    }

    /// Takes the least item of a cell.
    pub fn pop(&mut self, cell: Cell) -> Option<T> {
        let queue = self.queues.get_mut(&cell)?;
        let Reverse(item) = queue.pop()?;
        if queue.is_empty() {
            self.queues.remove(&cell);
        }
        Some(item)
    }

    /// The cell whose turn it is, unless all are empty.
    pub fn next_turn(&mut self) -> Option<Cell> {
        let later = self.queues.range((self.turn.map_or(Unbounded, Excluded), Unbounded));
        self.turn = later.chain(&self.queues).next().map(|(&cell, _)| cell);
        self.turn
    }

    /// Gives the next turn to the least cell.
    pub fn rewind(&mut self) {
        self.turn = None;
    }

    pub fn bytes(&self) -> usize {
        self.queues.values().map(|queue| queue.capacity() * size_of::<T>()).sum()
    }
}
