//! Share links.

use gridstep_engine::{Link, Phrase, judge_input};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Playground;
use crate::values::to_js;

#[wasm_bindgen(js_name = makeFragment)]
pub fn make_fragment(text: String, game: usize, at: usize) -> String {
    Link { text, game, at }.fragment()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Opened {
    Link(Link),
    Refused(Phrase),
}

#[wasm_bindgen(js_name = openFragment)]
pub fn open_fragment(fragment: &str) -> Result<Ts<Opened>, JsValue> {
    to_js(&Link::from_fragment(fragment).map_or_else(Opened::Refused, Opened::Link))
}

/// The selected game as an input of its own, with its credits.
#[wasm_bindgen(js_name = gameAlone)]
pub fn game_alone(playground: &Playground) -> Result<String, JsValue> {
    let session = playground.session()?;
    let (level, setup) = (session.level(), session.timeline.setup());
    if let Some(community) = setup.rules.community.filter(|_| session.input.is_collection) {
        return Ok((community.excerpt)(level, setup));
    }
    Ok(judge_input(std::slice::from_ref(setup)))
}
