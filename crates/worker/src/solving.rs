//! The solver, and the quick questions that playing asks of it.

use gridstep_engine::keyed::{Adviser, Guide, Obstacle, Outlook, Position, Solver, Status};
use gridstep_engine::{Cell, Grid, Phrase};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

/// Small enough for a phone.
const MEMORY: usize = 256 << 20;

fn open(position: &Ts<Position>) -> Result<(&'static Adviser, Grid), JsError> {
    let position = position.to_rust()?;
    let opened = gridstep_problems::adviser(&position.problem).zip(position.board());
    opened.ok_or_else(|| JsError::new("this position cannot be played"))
}

fn text(keys: Vec<u8>) -> String {
    String::from_utf8(keys).unwrap_or_default()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Solution {
    Solved { keys: String },
    Unsolvable { reason: Option<Phrase> },
    GaveUp { reason: Phrase },
}

#[wasm_bindgen]
pub struct Solving(Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(position: Ts<Position>) -> Result<Self, JsError> {
        let (adviser, board) = open(&position)?;
        Ok(Self(Solver::new(adviser, board, MEMORY)))
    }

    /// Searches for a few milliseconds. The last slice always gives a verdict.
    pub fn work(&mut self, is_last: bool) -> Result<Option<Ts<Solution>>, JsValue> {
        let solution = match self.0.work() {
            Status::Searching if is_last => Solution::GaveUp { reason: Obstacle::Time.phrase() },
            Status::Searching => return Ok(None),
            Status::Solved(keys) => Solution::Solved { keys: text(keys) },
            Status::Unsolvable => Solution::Unsolvable { reason: self.0.why_unsolvable() },
            Status::GaveUp(obstacle) => Solution::GaveUp { reason: obstacle.phrase() },
        };
        to_js(&solution).map(Some)
    }

    pub fn positions(&self) -> usize {
        self.0.positions()
    }
}

#[wasm_bindgen]
pub fn guide(problem: &str) -> Result<Option<Ts<Guide>>, JsValue> {
    gridstep_problems::adviser(problem).map(|adviser| to_js(adviser.guide)).transpose()
}

#[wasm_bindgen]
pub fn outlook(position: Ts<Position>) -> Result<Ts<Outlook>, JsValue> {
    let (adviser, board) = open(&position)?;
    to_js(&(adviser.outlook)(&board))
}

#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(position: Ts<Position>) -> Result<bool, JsError> {
    open(&position).map(|(adviser, board)| (adviser.is_solved)(&board))
}

#[wasm_bindgen(js_name = isMovable)]
pub fn is_movable(problem: &str, symbol: char) -> bool {
    gridstep_problems::adviser(problem).is_some_and(|adviser| (adviser.is_movable)(symbol as u8))
}

/// The keys that take the piece on `from`, or else the player, to a cell.
#[wasm_bindgen]
pub fn route(
    position: Ts<Position>,
    from: Option<Ts<Cell>>,
    to: Ts<Cell>,
) -> Result<Option<String>, JsError> {
    let (adviser, board) = open(&position)?;
    let from = from.map(|from| from.to_rust()).transpose()?;
    Ok((adviser.route)(&board, from, to.to_rust()?).map(text))
}
