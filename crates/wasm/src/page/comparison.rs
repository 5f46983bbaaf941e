//! An output that came with the input, or from the user's program, against the right one.

use gridstep_engine::{Level, compare};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::Playground;
use crate::paint::{Pen, still};
use crate::values::to_js;

/// Takes `output` as the one to compare with, for the whole input.
#[wasm_bindgen(js_name = compareWith)]
pub fn compare_with(playground: &mut Playground, output: &str) {
    if let Some(session) = &mut playground.session {
        compare::share_out(output, &mut session.input.levels);
    }
    playground.game_changed();
}

/// The indices of the games whose outputs differ, if there is anything to compare.
#[wasm_bindgen(js_name = differingGames)]
pub fn differing_games(playground: &Playground) -> Result<Option<Vec<usize>>, JsValue> {
    let levels = &playground.session()?.input.levels;
    let differs = |level: &Level| {
        level.expected.as_ref().is_some_and(|given| !compare::agree(&level.output(), given))
    };
    let compared = levels.iter().any(|level| level.expected.is_some());
    Ok(compared.then(|| (0..levels.len()).filter(|&index| differs(&levels[index])).collect()))
}

/// Two outputs of one game.
#[derive(Serialize, Tsify)]
pub struct Outputs {
    right: String,
    given: String,
}

#[wasm_bindgen]
pub fn outputs(playground: &Playground) -> Result<Option<Ts<Outputs>>, JsValue> {
    let level = playground.session()?.level();
    let outputs = level.expected.clone().map(|given| Outputs { right: level.output(), given });
    outputs.as_ref().map(to_js).transpose()
}

/// Paints the given output's board, and tells whether it has one that differs.
#[wasm_bindgen(js_name = paintRival)]
pub fn paint_rival(playground: &Playground, canvas: HtmlCanvasElement) -> Result<bool, JsValue> {
    let (session, pen) = (playground.session()?, Pen::new(canvas)?);
    let rival = session.rival().filter(|rival| !rival.disputed.is_empty());
    pen.clear();
    let (Some(rival), Some(painter)) = (rival, &playground.painter) else { return Ok(false) };
    still::paint(&pen, session.input.rules, &rival.board, &rival.disputed, &painter.style)?;
    Ok(true)
}
