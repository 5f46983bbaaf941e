//! The plain cuts for any case that has a form: fewer moves, pieces, rows and seconds, and smaller values.

use gridstep_engine::form::{Case, Choices, Field, Item, Role};
use gridstep_engine::{Cell, Grid};

use super::{Crop, crops, doubling, plainer, shorter, square_crops, stretches};
use crate::{Cut, Cuts};

pub const ALL: &[Cut<Case>] = &[
    earlier_end,
    smaller_settings,
    fewer_pieces,
    fewer_moves,
    smaller_board,
    plainer_cells,
    smaller_cells,
    smaller_pieces,
    smaller_moves,
];

pub fn earlier_end(case: &Case) -> Cuts<'_, Case> {
    Box::new(doubling(case.moves.len()).map(|moves| case.prefix(moves)))
}

pub fn fewer_pieces(case: &Case) -> Cuts<'_, Case> {
    Box::new(shorter(&case.pieces).map(|pieces| Case { pieces, ..case.clone() }))
}

pub fn fewer_moves(case: &Case) -> Cuts<'_, Case> {
    Box::new(shorter(&case.moves).map(|moves| Case { moves, ..case.clone() }))
}

pub fn smaller_settings(case: &Case) -> Cuts<'_, Case> {
    Box::new(case.form.settings().enumerate().flat_map(move |(index, field)| {
        simpler(field, case.settings[index]).into_iter().map(move |value| {
            let mut smaller = case.clone();
            smaller.settings[index] = value;
            smaller
        })
    }))
}

/// Pieces in the rows and columns that go are left out too.
pub fn smaller_board(case: &Case) -> Cuts<'_, Case> {
    let all: Cuts<_> = match case.form.is_square() {
        true => Box::new(square_crops(&case.board)),
        false => Box::new(crops(&case.board)),
    };
    let (fixed_rows, fixed_columns) = case.form.size;
    let keeps = |fixed: usize, length: usize| fixed == 0 || fixed == length;
    let settings = Vec::from_iter(case.form.settings().cloned());
    Box::new(all.filter_map(move |crop| {
        let pieces =
            case.pieces.iter().filter_map(|&one| follow(&crop, case.form.piece_fields(), one));
        let pieces = pieces.collect();
        let settings = follow(&crop, &settings, case.settings)?;
        let board = crop.board;
        let fits = keeps(fixed_rows, board.rows()) && keeps(fixed_columns, board.columns());
        fits.then(|| Case { settings, pieces, ..case.with_board(board) })
    }))
}

/// The values, with any cell among them where it is after a crop.
fn follow(crop: &Crop<i32>, fields: &[Field], mut values: Item) -> Option<Item> {
    if let Some(at) = fields.iter().position(|field| field.role == Role::Row) {
        let cell = crop.follow(Cell::at(values[at], values[at + 1]))?;
        values[at] = cell.row as i32;
        values[at + 1] = cell.column as i32;
    }
    Some(values)
}

pub fn plainer_cells(case: &Case) -> Cuts<'_, Case> {
    let plain = case.form.cell().map_or(0, |cell| cell.plain);
    let cells = case.board.values();
    let plainer = plainer(cells, move |index| cells[index] != plain, plain);
    Box::new(plainer.map(|cells| case.with_board(Grid::new(case.board.columns(), cells))))
}

/// Halves the numbers in stretches of the board, which keeps their proportions.
pub fn smaller_cells(case: &Case) -> Cuts<'_, Case> {
    let cells = case.board.values();
    let is_lettered =
        case.form.cell().is_some_and(|cell| matches!(cell.choices, Choices::Letters(_)));
    let large = Vec::from_iter((0..cells.len()).filter(|&index| cells[index] > 1 && !is_lettered));
    let whole = (large.len() > 1).then_some(0..large.len());
    Box::new(whole.into_iter().chain(stretches(large.len())).map(move |stretch| {
        let mut smaller = case.clone();
        for &index in &large[stretch] {
            smaller.board.values_mut()[index] /= 2;
        }
        smaller
    }))
}

pub fn smaller_pieces(case: &Case) -> Cuts<'_, Case> {
    let smaller = smaller_items(&case.pieces, case.form.piece_fields());
    Box::new(smaller.map(|pieces| Case { pieces, ..case.clone() }))
}

pub fn smaller_moves(case: &Case) -> Cuts<'_, Case> {
    let smaller = smaller_items(&case.moves, case.form.move_fields());
    Box::new(smaller.map(|moves| Case { moves, ..case.clone() }))
}

fn smaller_items<'a>(items: &'a [Item], fields: &'a [Field]) -> impl Iterator<Item = Vec<Item>> {
    let places =
        (0..items.len()).flat_map(|item| (0..fields.len()).map(move |index| (item, index)));
    places.flat_map(move |(item, index)| {
        simpler(&fields[index], items[item][index]).into_iter().map(move |value| {
            let mut smaller = items.to_vec();
            smaller[item][index] = value;
            smaller
        })
    })
}

/// Values between the plain one and this, the plainest first. A coordinate or a choice has none.
fn simpler(field: &Field, value: i32) -> Vec<i32> {
    let is_an_amount = field.role == Role::Value && matches!(field.choices, Choices::Any);
    if !is_an_amount || value <= field.plain {
        return Vec::new();
    }
    let above = doubling((value - field.plain) as usize).map(|more| field.plain + more as i32);
    [field.plain].into_iter().chain(above).collect()
}
