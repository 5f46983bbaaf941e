//! An output that came with the input, or from the user's program, against the right one.

use gridstep_engine::{Level, compare};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::Workspace;
use crate::paint::{Pen, still};
use crate::values::to_js;

/// Two outputs of one game.
#[derive(Serialize, Tsify)]
pub struct Outputs {
    right: String,
    given: String,
}

#[wasm_bindgen]
impl Workspace {
    /// Compares with a program's output or, without one, with any that came with the input.
    /// Returns the indices of the games that differ, if there is anything to compare.
    pub fn compare(&mut self, output: Option<String>) -> Option<Vec<usize>> {
        let levels = &mut self.playground.session.as_mut()?.input.levels;
        for (level, expected) in levels.iter_mut().zip(self.set_aside.take().unwrap_or_default()) {
            level.expected = expected;
        }
        if let Some(output) = output {
            self.set_aside = Some(levels.iter_mut().map(|level| level.expected.take()).collect());
            compare::share_out(&output, levels);
        }
        let differs = |level: &Level| {
            level.expected.as_ref().is_some_and(|given| !compare::agree(&level.output(), given))
        };
        let is_compared = levels.iter().any(|level| level.expected.is_some());
        let differing = (0..levels.len()).filter(|&index| differs(&levels[index])).collect();
        self.playground.mark_disputed();
        is_compared.then_some(differing)
    }

    pub fn outputs(&self) -> Result<Option<Ts<Outputs>>, JsValue> {
        let level = self.session()?.level();
        let outputs = level.expected.clone().map(|given| Outputs { right: level.output(), given });
        outputs.as_ref().map(to_js).transpose()
    }

    /// Paints the given output's board, and tells whether it has one that differs.
    #[wasm_bindgen(js_name = paintGiven)]
    pub fn paint_given(&self, canvas: HtmlCanvasElement) -> Result<bool, JsValue> {
        let (session, pen) = (self.session()?, Pen::new(canvas)?);
        let given = session.given_board().filter(|given| !given.disputed.is_empty());
        pen.clear();
        let (Some(given), Some(painter)) = (given, &self.playground.painter) else {
            return Ok(false);
        };
        still::paint(
            &pen,
            session.input.problem.info,
            &given.board,
            &given.disputed,
            &painter.style,
        )?;
        Ok(true)
    }
}
