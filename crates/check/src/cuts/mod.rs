//! Pieces for a problem to compose its cuts from. Each offers its boldest cuts first.

pub mod keyed;

use std::ops::Range;

use gridstep_engine::{Cell, Problem};

use crate::Cuts;

/// Halves of `0..length`, then quarters, and so on down to single items.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(Some(length.div_ceil(2).max(1)), halve).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// 1, 2, 4, … below `length`, and then the last number below it.
pub fn doubling(length: usize) -> impl Iterator<Item = usize> {
    let powers = (0..usize::BITS).map(|power| 1 << power).take_while(move |&power| power < length);
    powers.chain(length.checked_sub(1))
}

pub fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}

/// The list with stretches of it left out.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    stretches(items.len()).map(|stretch| without(items, stretch))
}

/// The list with stretches of the items that `is_fussy` picks made `plain`.
pub fn plainer<T: Copy>(
    items: &[T],
    is_fussy: impl Fn(usize) -> bool,
    plain: T,
) -> impl Iterator<Item = Vec<T>> {
    let fussy: Vec<_> = (0..items.len()).filter(|&index| is_fussy(index)).collect();
    stretches(fussy.len()).map(move |stretch| {
        let mut plainer = items.to_vec();
        fussy[stretch].iter().for_each(|&index| plainer[index] = plain);
        plainer
    })
}

pub fn earlier_end<P: Problem>(case: &P::Case) -> Cuts<'_, P::Case> {
    Box::new(doubling(P::size(case).moves).map(|moves| P::prefix(case, moves)))
}

/// A board's cells, row by row, less some of its rows or columns.
pub struct Crop<T> {
    pub columns: usize,
    pub cells: Vec<T>,
    gone_rows: Range<usize>,
    gone_columns: Range<usize>,
}

impl<T> Crop<T> {
    /// Where a cell of the old board is now, if it is still there.
    pub fn follow(&self, cell: Cell) -> Option<Cell> {
        let follow = |at: usize, gone: &Range<usize>| {
            (!gone.contains(&at)).then(|| if at < gone.start { at } else { at - gone.len() })
        };
        Some(Cell::new(
            follow(cell.row, &self.gone_rows)?,
            follow(cell.column, &self.gone_columns)?,
        ))
    }
}

pub fn crops<T: Clone>(cells: &[T], columns: usize) -> impl Iterator<Item = Crop<T>> {
    let fewer_rows = stretches(cells.len() / columns).map(move |gone| Crop {
        columns,
        cells: without(cells, gone.start * columns..gone.end * columns),
        gone_rows: gone,
        gone_columns: 0..0,
    });
    let fewer_columns = stretches(columns).map(move |gone| Crop {
        columns: columns - gone.len(),
        cells: cells.chunks(columns).flat_map(|row| without(row, gone.clone())).collect(),
        gone_rows: 0..0,
        gone_columns: gone,
    });
    fewer_rows.chain(fewer_columns).filter(|crop| !crop.cells.is_empty())
}
