//! Changes to the selected game. Each gives the text to write in its place, and changes nothing
//! itself. It gives none where the change cannot be made, or would not read back.

use gridstep_engine::keyed::{Letters, Setup};
use gridstep_engine::{AnyCase, Cell, Grid, Phrase};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Workspace;
use crate::values::{throw, to_js};

/// Why the judge would not send the selected game.
#[derive(Serialize, Tsify)]
pub struct Objections(Vec<Phrase>);

#[wasm_bindgen]
impl Workspace {
    /// Moves that cannot be read throw an `InputError`.
    #[wasm_bindgen(js_name = withMoves)]
    pub fn with_moves(&self, moves: &str) -> Result<Option<String>, JsValue> {
        let case = self.session()?.timeline.case().with_moves(moves).map_err(throw)?;
        Ok(self.respelled(&case))
    }

    #[wasm_bindgen(js_name = withCell)]
    pub fn with_cell(&self, row: usize, column: usize, symbol: char) -> Option<String> {
        let cell = Cell::new(row, column);
        self.with_board(|letters, board| letters.painted(board, cell, symbol as u8))
    }

    #[wasm_bindgen(js_name = withSize)]
    pub fn with_size(&self, across: bool, grow: bool) -> Option<String> {
        self.with_board(|letters, board| letters.resized(board, across, grow))
    }

    pub fn objections(&self) -> Result<Ts<Objections>, JsValue> {
        let session = self.session()?;
        let error = session.level().error().map(|error| error.cause.clone());
        let findings = session.timeline.case().audit().into_iter().map(|finding| finding.cause);
        to_js(&Objections(error.into_iter().chain(findings).collect()))
    }

    fn with_board(&self, edit: impl FnOnce(&Letters, &Grid) -> Option<Grid>) -> Option<String> {
        let (controls, setup) = self.keyed()?;
        let board = edit(controls.letters, &setup.board).filter(|board| *board != setup.board)?;
        self.respelled(&(controls.case)(Setup { board, keys: setup.keys.clone() }))
    }

    fn respelled(&self, case: &AnyCase) -> Option<String> {
        let session = self.playground.session.as_ref()?;
        session.input.respell(&self.text, session.selected, case)
    }
}
