//! Tries every three walls. A set of cells is one number, with a byte for each row, so that the
//! virus spreads from all its cells in a few shifts.

use super::*;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

fn set_of(cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().fold(0, |set, cell| set | 1 << (8 * cell.row + cell.column))
}

fn count_safe(mut empty: u64, mut wave: u64) -> u32 {
    while wave != 0 {
        let sideways = (wave & !LAST_COLUMN) << 1 | (wave & !FIRST_COLUMN) >> 1;
        wave = (sideways | wave << 8 | wave >> 8) & empty;
        empty &= !wave;
    }
    empty.count_ones()
}

pub fn best_walls(floor: &Grid) -> [Cell; 3] {
    let cells = Vec::from_iter(floor.find(&[EMPTY]));
    let empty = set_of(cells.iter().copied());
    let viruses = set_of(floor.find(&[VIRUS]));
    let mut best = (None, [Cell::default(); 3]);
    for first in 0..cells.len() {
        for second in first + 1..cells.len() {
            for third in second + 1..cells.len() {
                let walls = [cells[first], cells[second], cells[third]];
                let safe = Some(count_safe(empty & !set_of(walls), viruses));
                if safe > best.0 {
                    best = (safe, walls);
                }
            }
        }
    }
    best.1
}
