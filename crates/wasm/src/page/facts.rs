//! Questions about the loaded input and the current move.

use gridstep_engine::{Outcome, Phrase, Rules, games};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Playground;
use crate::values::to_js;

/// The position on screen.
#[derive(Serialize, Tsify)]
pub struct Now {
    game: usize,
    position: usize,
    /// The last position. Keys past it are ignored.
    end: usize,
    standing: Phrase,
    /// What the last move did, and in how many phases.
    sentence: Option<Phrase>,
    phases: usize,
}

#[wasm_bindgen]
pub fn now(playground: &Playground) -> Result<Ts<Now>, JsValue> {
    let session = playground.session()?;
    let story = session.timeline.last_story().map(|(_, story)| story);
    to_js(&Now {
        game: session.selected,
        position: session.timeline.position(),
        end: session.timeline.end(),
        standing: session.timeline.game().standing(),
        phases: story.as_ref().map_or(0, |story| story.phases.len()),
        sentence: story.map(|story| story.sentence),
    })
}

/// All the keys of the current game.
#[wasm_bindgen]
pub fn keys(playground: &Playground) -> Result<String, JsValue> {
    Ok(String::from_utf8_lossy(&playground.session()?.timeline.setup().keys).into())
}

/// A letter for each move that is played: the first of its outcome's name.
#[wasm_bindgen]
pub fn outcomes(playground: &Playground) -> Result<String, JsValue> {
    let initial = |outcome: &Outcome| match outcome {
        Outcome::Moved => 'm',
        Outcome::Pushed => 'p',
        Outcome::Blocked => 'b',
        Outcome::Exploded => 'e',
        Outcome::Won => 'w',
        Outcome::Lost => 'l',
    };
    Ok(playground.session()?.timeline.outcomes().iter().map(initial).collect())
}

/// How one game of the input turns out.
#[derive(Serialize, Tsify)]
pub struct Verdict {
    standing: Phrase,
    ending: Option<Outcome>,
    broken: bool,
}

#[wasm_bindgen]
pub fn verdict(playground: &Playground, index: usize) -> Result<Ts<Verdict>, JsValue> {
    let level = playground.session()?.input.levels.get(index).ok_or(JsValue::UNDEFINED)?;
    let last =
        level.error().cloned().map_or_else(|| level.setup(), Err).map(|setup| setup.finish());
    to_js(&match last {
        Ok(game) => Verdict { standing: game.standing(), ending: game.ending(), broken: false },
        Err(error) => Verdict { standing: error.cause.clone(), ending: None, broken: true },
    })
}

/// A game's name, and the symbols of its boards.
#[derive(Serialize, Tsify)]
pub struct Legend {
    title: Phrase,
    symbols: Vec<(char, Phrase)>,
}

#[wasm_bindgen]
pub fn legend(rules: &str) -> Result<Ts<Legend>, JsValue> {
    let rules = rules_named(rules)?;
    let symbols = rules.cells.iter().map(|&symbol| (symbol.into(), (rules.meaning)(symbol)));
    to_js(&Legend { title: (rules.title)(), symbols: symbols.collect() })
}

pub fn rules_named(name: &str) -> Result<&'static Rules, JsValue> {
    games::named(name).ok_or_else(|| js_sys::RangeError::new("no such rules").into())
}
