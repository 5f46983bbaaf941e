//! Where a tilt takes the two marbles, and the search for the fewest tilts that win.

use std::collections::VecDeque;

use super::*;

/// A marble that has fallen is on the hole's cell, and is in nothing's way.
#[derive(Clone, Copy)]
pub struct Pair {
    pub red: Cell,
    pub blue: Cell,
}

fn roll(maze: &Grid, mut at: Cell, way: Direction, other: Cell) -> Cell {
    let is_free = |&next: &Cell| maze[next] == HOLE || maze[next] != WALL && next != other;
    while maze[at] != HOLE
        && let Some(next) = maze.neighbour(at, way).filter(is_free)
    {
        at = next;
    }
    at
}

impl Pair {
    pub fn tilted(self, maze: &Grid, way: Direction) -> Self {
        // Red gets a second go, since blue may have been in its way at first.
        let red = roll(maze, self.red, way, self.blue);
        let blue = roll(maze, self.blue, way, red);
        Self { red: roll(maze, red, way, blue), blue }
    }

    pub fn shortest_win(self, maze: &Grid) -> Option<Vec<Direction>> {
        let index = |cell: Cell| cell.row * maze.columns() + cell.column;
        let mut is_seen = Grid::filled(maze.values().len(), maze.values().len(), false);
        let mut is_new = |pair: Self| {
            !std::mem::replace(&mut is_seen[Cell::new(index(pair.red), index(pair.blue))], true)
        };
        let mut queue = VecDeque::from([(self, Vec::new())]);
        while let Some((pair, plan)) = queue.pop_front() {
            if maze[pair.red] == HOLE {
                return Some(plan);
            }
            for way in Direction::SIDES {
                let next = pair.tilted(maze, way);
                if maze[next.blue] != HOLE && is_new(next) {
                    queue.push_back((next, [&plan[..], &[way]].concat()));
                }
            }
        }
        None
    }
}
