//! Changes to a board by hand. Each keeps its one player on it.

use super::Letters;
use crate::{Cell, Grid, limits};

impl Letters {
    /// Painting the player moves them, and nothing else can be painted over them.
    pub fn painted(&self, board: &Grid, cell: Cell, symbol: u8) -> Option<Grid> {
        let (player, mut board) = (self.player(board), board.clone());
        let is_player = self.players.contains(&symbol);
        let is_valid = board.area().contains(cell) && self.cells.contains(&symbol);
        if !is_valid || cell == player && !is_player {
            return None;
        }
        if is_player {
            board[player] = (self.bare)(board[player]);
        }
        board[cell] = symbol;
        Some(board)
    }

    /// One row or column more or fewer, at the bottom or the right. A wall there stays outermost.
    pub fn resized(&self, board: &Grid, across: bool, grow: bool) -> Option<Grid> {
        let turn = |board: &Grid| if across { transposed(board) } else { board.clone() };
        let (board, empty) = (turn(board), self.cells[0]);
        let mut rows: Vec<Vec<u8>> = board.lines().map(<[u8]>::to_vec).collect();
        let last = board.row(board.rows() - 1);
        let is_edge =
            |wall: &u8| last.contains(wall) && last.iter().all(|s| [*wall, empty].contains(s));
        match (self.wall.filter(is_edge), grow) {
            (None, true) => rows.push(vec![empty; last.len()]),
            (None, false) => _ = rows.pop(),
            // Repeating the walls of the row above keeps a room of any shape closed.
            (Some(wall), true) => {
                let above = board.row(board.rows().saturating_sub(2));
                let walls = above.iter().map(|&symbol| if symbol == wall { wall } else { empty });
                rows.insert(rows.len() - 1, walls.collect());
            }
            // So does handing them on to the last row.
            (Some(wall), false) => {
                let removed = rows.remove(rows.len().checked_sub(2)?);
                for (kept, symbol) in rows.last_mut()?.iter_mut().zip(removed) {
                    if symbol == wall {
                        *kept = wall;
                    }
                }
            }
        }
        let keeps_player = rows.iter().flatten().any(|symbol| self.players.contains(symbol));
        (keeps_player && rows.len() <= limits::SIDE)
            .then(|| turn(&Grid::new(last.len(), rows.concat())))
    }
}

fn transposed(board: &Grid) -> Grid {
    let columns = (0..board.columns()).flat_map(|column| board.lines().map(move |row| row[column]));
    Grid::new(board.rows(), columns.collect())
}
