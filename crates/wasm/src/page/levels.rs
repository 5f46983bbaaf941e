//! The selected level as text: written out, or rewritten inside the input.

use gridstep_engine::{Setup, judge_input, read_moves};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Playground;
use crate::values::{throw, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelFacts {
    in_collection: bool,
    /// The name of the format that the game's own players use.
    community: Option<&'static str>,
    /// The titles of the saved solutions.
    solutions: Vec<String>,
}

#[wasm_bindgen]
pub fn level(playground: &Playground) -> Result<Ts<LevelFacts>, JsValue> {
    let session = playground.session()?;
    to_js(&LevelFacts {
        in_collection: session.input.is_collection,
        community: session.input.rules.community.map(|community| community.name),
        solutions: session.level().solutions.iter().map(|saved| saved.title.clone()).collect(),
    })
}

#[wasm_bindgen]
pub fn solution(playground: &Playground, index: usize) -> Result<Option<String>, JsValue> {
    let saved = playground.session()?.level().solutions.get(index);
    Ok(saved.map(|saved| String::from_utf8_lossy(&saved.keys).into()))
}

/// The current position as a `board` alone, or with the moves left as a `judge` or `community` input.
#[wasm_bindgen]
pub fn written(playground: &Playground, notation: &str) -> Result<String, JsValue> {
    let timeline = &playground.session()?.timeline;
    if notation == "board" {
        return Ok(timeline.game().board().to_string());
    }
    let rest = timeline.setup().after(timeline.position());
    Ok(match (notation, rest.rules.community) {
        ("community", Some(community)) => (community.export)(&rest),
        _ => judge_input(&[rest]),
    })
}

/// The loaded `text`, with these moves for the selected level.
#[wasm_bindgen(js_name = withMoves)]
pub fn with_moves(playground: &Playground, text: &str, moves: &str) -> Result<String, JsValue> {
    let session = playground.session()?;
    let keys = read_moves(session.input.rules, moves).map_err(throw)?;
    let setup = Setup { keys, ..session.timeline.setup().clone() };
    Ok(session.input.rewrite(text, session.level(), &setup))
}

/// Where in the loaded `text` the selected level begins, in UTF-16 units.
#[wasm_bindgen(js_name = levelStart)]
pub fn level_start(playground: &Playground, text: &str) -> Result<usize, JsValue> {
    let before = text.get(..playground.session()?.level().start());
    Ok(before.unwrap_or_default().encode_utf16().count())
}
