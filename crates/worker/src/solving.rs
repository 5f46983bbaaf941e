//! The solver, and the quick questions that playing asks of it. Each takes a position as an input
//! in the judge's format.

use gridstep_engine::games::sokoban;
use gridstep_engine::{Cell, Input, Setup};
use gridstep_solver::{Solver, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

/// Small enough for a phone.
const MEMORY: usize = 256 << 20;

fn setup(position: &str) -> Result<Setup, JsError> {
    Ok(Input::read(position)?.levels[0].setup()?.clone())
}

fn text(keys: Vec<u8>) -> String {
    String::from_utf8(keys).unwrap_or_default()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Solution {
    Solved { keys: String },
    Unsolvable,
    GaveUp,
}

#[wasm_bindgen]
pub struct Solving(Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str) -> Result<Self, JsError> {
        Ok(Self(Solver::new(&setup(position)?, MEMORY)))
    }

    /// Searches for a few milliseconds.
    pub fn work(&mut self) -> Result<Option<Ts<Solution>>, JsValue> {
        let solution = match self.0.work() {
            Status::Searching => return Ok(None),
            Status::Solved(keys) => Solution::Solved { keys: text(keys) },
            Status::Unsolvable => Solution::Unsolvable,
            Status::GaveUp => Solution::GaveUp,
        };
        to_js(&solution).map(Some)
    }

    pub fn positions(&self) -> usize {
        self.0.positions()
    }
}

#[derive(Serialize, Tsify)]
pub struct Outlook {
    /// Cells from which a box can never reach a target.
    dead: Vec<Cell>,
    lost: bool,
}

/// Nothing, for a game without boxes.
#[wasm_bindgen]
pub fn outlook(position: &str) -> Result<Option<Ts<Outlook>>, JsValue> {
    let Setup { rules, board, .. } = setup(position)?;
    let hints = (*rules == sokoban::RULES).then(|| gridstep_solver::sokoban::hints(&board));
    hints.map(|hints| to_js(&Outlook { dead: hints.dead, lost: hints.lost })).transpose()
}

#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(position: &str) -> Result<bool, JsError> {
    Ok(gridstep_solver::is_solved(&setup(position)?))
}

#[wasm_bindgen(js_name = isBox)]
pub fn is_box(symbol: char) -> bool {
    sokoban::tile::has_box(symbol as u8)
}

/// The keys that walk to a cell or, given the cell of a box first, that push the box there.
#[wasm_bindgen]
pub fn route(position: &str, cells: &[usize]) -> Result<Option<String>, JsError> {
    let Setup { rules, board, .. } = setup(position)?;
    let keys = match *cells {
        _ if *rules != sokoban::RULES => None,
        [row, column] => gridstep_solver::sokoban::walk(&board, Cell::new(row, column)),
        [row, column, to_row, to_column] => gridstep_solver::sokoban::push(
            &board,
            Cell::new(row, column),
            Cell::new(to_row, to_column),
        ),
        _ => None,
    };
    Ok(keys.map(text))
}
