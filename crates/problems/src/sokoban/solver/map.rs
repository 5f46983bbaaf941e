//! The floor that the worker could ever stand on, as a graph of numbered spots.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use gridstep_engine::{Cell, Grid};

use super::Position;
use crate::sokoban::{LETTERS, direction, tile};

pub type Spot = usize;

/// Stands for every wall and for the edge. It is its own neighbour.
pub const WALL: Spot = 0;

/// The key that leads to each side of a spot. `side ^ 1` is the opposite side.
pub const KEYS: [u8; 4] = *b"UDLR";

/// Whether time runs forwards or backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Push,
    Pull,
}

impl Way {
    pub fn reverse(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

pub struct Map {
    neighbours: Vec<[u32; 4]>,
    /// In reading order, after the wall's.
    cells: Vec<Cell>,
    pub targets: Vec<Spot>,
    pub start: Position,
}

impl Map {
    pub fn new(board: &Grid) -> Self {
        let worker = board.first(LETTERS.players);
        let mut is_inside = board.map(|_| false);
        if let Some(worker) = worker {
            is_inside.flood(worker, |_, next| board[next] != tile::WALL);
        }
        let cells = Vec::from_iter([Cell::default()].into_iter().chain(is_inside.find(&[true])));

        let index = |cell: Cell| cell.row * board.columns() + cell.column;
        let mut spots = vec![0; board.values().len()];
        (1..cells.len()).for_each(|spot| spots[index(cells[spot])] = spot as u32);
        let spot = |cell: Option<Cell>| cell.map_or(0, |cell| spots[index(cell)]);
        let around = |&cell| KEYS.map(|key| spot(board.neighbour(cell, direction(key))));
        let neighbours = [[0; 4]].into_iter().chain(cells[1..].iter().map(around)).collect();

        let with =
            |has: fn(u8) -> bool| (1..cells.len()).filter(|&at| has(board[cells[at]])).collect();
        let start = Position { boxes: with(tile::has_box), worker: spot(worker) as Spot };
        Self { neighbours, targets: with(tile::has_target), start, cells }
    }

    /// The length of a table with an entry for each spot, the wall included.
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn set_of(&self, spots: impl IntoIterator<Item = Spot>) -> FixedBitSet {
        let mut set = FixedBitSet::with_capacity(self.size());
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }

    pub fn floor(&self) -> Range<Spot> {
        1..self.size()
    }

    pub fn next(&self, spot: Spot, side: usize) -> Spot {
        self.neighbours[spot][side] as Spot
    }

    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        let [up, down, left, right] = self.neighbours[spot];
        [up as Spot, down as Spot, left as Spot, right as Spot]
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot]
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        self.cells[1..].binary_search(&cell).ok().map(|index| index + 1)
    }

    /// Where the boxes must end.
    pub fn goals(&self, way: Way) -> &[Spot] {
        if way == Way::Push { &self.targets } else { &self.start.boxes }
    }

    /// Where a box goes, and then the worker, who stands on this side of it.
    pub fn shift(&self, way: Way, spot: Spot, side: usize) -> (Spot, Spot) {
        match way {
            Way::Push => (self.next(spot, side ^ 1), spot),
            Way::Pull => (self.next(spot, side), self.next(self.next(spot, side), side)),
        }
    }

    /// A table that is true for the wall and for these spots.
    pub fn blocked_by(&self, spots: &[Spot]) -> Vec<bool> {
        let mut blocked = vec![false; self.size()];
        blocked[WALL] = true;
        spots.iter().for_each(|&spot| blocked[spot] = true);
        blocked
    }
}
