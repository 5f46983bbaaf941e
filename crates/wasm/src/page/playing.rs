//! Playing by hand: what each key would do, and the hints on the board.

use gridstep_engine::keyed::{Choice, Position};
use gridstep_engine::{Cell, Direction};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Workspace;
use crate::paint::Hints;
use crate::values::to_js;

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<Choice>);

#[wasm_bindgen]
impl Workspace {
    /// For the solver and the hints, which are in the other binary.
    pub fn position(&self) -> Result<Ts<Position>, JsValue> {
        let timeline = &self.session()?.timeline;
        to_js(&Position::new(timeline.case().info(), &timeline.state().board()))
    }

    pub fn choices(&self) -> Result<Ts<Choices>, JsValue> {
        let state = self.session()?.timeline.state();
        let choices = self.keyed().map(|(controls, _)| (controls.choices)(&state.board()));
        let mut choices = choices.unwrap_or_default();
        if state.ending().is_some() {
            for choice in &mut choices {
                (choice.is_playable, choice.loses) = (false, false);
            }
        }
        to_js(&Choices(choices))
    }

    /// Cells are given as rows and columns in turn. Arrows show where pieces would go after `key`.
    #[wasm_bindgen(js_name = showHints)]
    pub fn show_hints(&mut self, crosses: &[usize], chosen: &[usize], key: Option<char>) {
        let cells = |pairs: &[usize]| {
            Vec::from_iter(pairs.as_chunks().0.iter().map(|&[row, column]| Cell::new(row, column)))
        };
        let arrows = key.and_then(|key| self.arrows(key as u8)).unwrap_or_default();
        if let Some(painter) = &mut self.playground.painter {
            painter.hints = Hints { crosses: cells(crosses), chosen: cells(chosen).pop(), arrows };
        }
    }

    fn arrows(&self, key: u8) -> Option<Vec<(Cell, Direction)>> {
        let (controls, _) = self.keyed()?;
        let board = self.playground.session.as_ref()?.timeline.state().board();
        let letters = controls.letters;
        let is_piece =
            |symbol| (letters.bare)(symbol) != symbol && !letters.players.contains(&symbol);
        let slides = (controls.slides)(&board, key).into_iter();
        let arrows = slides.flat_map(|(area, way)| area.cells().map(move |cell| (cell, way)));
        Some(arrows.filter(|&(cell, _)| is_piece(board[cell])).collect())
    }
}
