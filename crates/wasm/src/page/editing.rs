//! Changes to the selected game. Each gives the text to write in its place, and changes nothing
//! itself. It gives none where the change cannot be made, or would not read back.

use gridstep_engine::{Cell, Phrase, Setup, read_moves};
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
        let keys = read_moves(self.session()?.input.rules, moves).map_err(throw)?;
        Ok(self.respelled(|setup| Some(Setup { keys, ..setup.clone() })))
    }

    #[wasm_bindgen(js_name = withCell)]
    pub fn with_cell(&self, row: usize, column: usize, symbol: char) -> Option<String> {
        let cell = Cell::new(row, column);
        self.respelled(|setup| setup.painted(cell, symbol as u8).filter(|painted| painted != setup))
    }

    #[wasm_bindgen(js_name = withSize)]
    pub fn with_size(&self, across: bool, grow: bool) -> Option<String> {
        self.respelled(|setup| setup.resized(across, grow))
    }

    pub fn objections(&self) -> Result<Ts<Objections>, JsValue> {
        let session = self.session()?;
        let error = session.level().error().map(|error| error.cause.clone());
        let findings = session.timeline.setup().audit().into_iter().map(|finding| finding.cause);
        to_js(&Objections(error.into_iter().chain(findings).collect()))
    }
}

impl Workspace {
    fn respelled(&self, edit: impl FnOnce(&Setup) -> Option<Setup>) -> Option<String> {
        let session = self.playground.session.as_ref()?;
        let edited = edit(&session.level().as_written().ok()?)?;
        session.input.respell(&self.text, session.selected, &edited)
    }
}
