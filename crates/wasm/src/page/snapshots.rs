//! Plain values that tell the page about the input, a game of it, and a move of that.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridstep_engine::form::Case;
use gridstep_engine::{Input, Level, Phrase, Solution, Timeline, Tone};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Workspace;
use crate::Session;
use crate::values::{Loaded, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InputSnapshot {
    found: Loaded,
    /// The judge's output, unless a move cannot be played.
    output: Option<String>,
    /// The same for all texts that hold the same games, however they are spelled.
    identity: String,
    is_collection: bool,
}

impl InputSnapshot {
    pub fn new(input: &Input) -> Self {
        let mut hasher = DefaultHasher::new();
        for case in input.levels.iter().flat_map(Level::case) {
            // This saves writing out thousands of games, or a million cells.
            let controls = gridstep_problems::controls(case.info());
            if let Some(setup) = controls.and_then(|controls| (controls.setup)(case)) {
                (&setup.board, &setup.keys).hash(&mut hasher);
            } else if let Some(Case { board, settings, pieces, moves, .. }) = case.declared() {
                let lists = [board.values(), pieces.as_flattened(), moves.as_flattened()];
                (input.rules(), board.columns(), settings, lists.map(digest)).hash(&mut hasher);
            } else {
                case.to_string().hash(&mut hasher);
            }
        }
        Self {
            found: Loaded::new(input),
            output: input.output().ok(),
            identity: hasher.finish().to_string(),
            is_collection: input.format.is_collection,
        }
    }
}

/// The usual hasher takes a frame or two for a million values.
fn digest(values: &[i32]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix =
        |sum: u64, &value: &i32| (sum.rotate_left(23) ^ u64::from(value as u32)).wrapping_mul(ODD);
    values.iter().fold(values.len() as u64, mix)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameSnapshot {
    index: usize,
    /// A key or a space for each step, and then any keys that are never played.
    keys: String,
    /// A digit for each step that is played: the index of its outcome among the problem's.
    outcomes: String,
    /// The number of those steps, in words.
    length: Phrase,
    /// For a problem that prints as it goes, the lines of output before this game's.
    earlier_lines: usize,
    /// Where the text spells its board and moves, in UTF-16 units.
    start: usize,
    end: usize,
    has_own_moves: bool,
    solutions: Vec<SavedSolution>,
}

#[derive(Serialize, Tsify)]
pub struct SavedSolution {
    title: String,
    keys: String,
}

impl GameSnapshot {
    pub(crate) fn new(session: &Session, text: &str) -> Self {
        let level = session.level();
        let units = |byte| text.get(..byte).unwrap_or_default().encode_utf16().count();
        let letters = |keys: &[u8]| String::from_utf8_lossy(keys).into_owned();
        let info = session.input.problem.info;
        let index_of =
            |outcome| info.outcomes.iter().position(|known| known == outcome).unwrap_or(0);
        let digit = |outcome| char::from(b'0' + index_of(outcome) as u8);
        let before = &session.input.levels[..session.selected];
        let earlier = if info.prints_on_the_way() { before } else { &[] };
        let saved =
            |it: &Solution| SavedSolution { title: it.title.clone(), keys: letters(&it.keys) };
        Self {
            index: session.selected,
            keys: level.as_written().map(|case| letters(&case.tape())).unwrap_or_default(),
            outcomes: session.timeline.outcomes().iter().map(digit).collect(),
            length: (info.unit.count)(session.timeline.end()),
            earlier_lines: earlier.iter().map(|level| level.output().lines().count()).sum(),
            start: units(level.extent.start),
            end: units(level.extent.end),
            has_own_moves: level.has_own_moves,
            solutions: level.solutions.iter().map(saved).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveSnapshot {
    position: usize,
    /// The last position. Keys past it are ignored.
    end: usize,
    /// Whether the game is won or lost here.
    is_over: bool,
    standing: Phrase,
    /// What the last move did, and in how many phases.
    sentence: Option<Phrase>,
    phases: usize,
}

impl MoveSnapshot {
    pub fn new(timeline: &Timeline) -> Self {
        let story = timeline.last_story();
        Self {
            position: timeline.position(),
            end: timeline.end(),
            is_over: timeline.state().ending().is_some(),
            standing: timeline.state().standing(),
            phases: story.as_ref().map_or(0, |story| story.phases),
            sentence: story.map(|story| story.sentence),
        }
    }
}

/// How one game of the input turns out.
#[derive(Serialize, Tsify)]
pub struct GameResult {
    standing: Phrase,
    tone: Option<Tone>,
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(js_name = resultOf)]
    pub fn result_of(&self, index: usize) -> Result<Ts<GameResult>, JsValue> {
        let level = self.session()?.input.levels.get(index).ok_or(JsValue::UNDEFINED)?;
        let case = level.error().cloned().map_or_else(|| level.case(), Err);
        to_js(&match case.map(|case| case.finish()) {
            Ok(last) => GameResult {
                standing: last.state().standing(),
                tone: last.state().ending().and_then(|ending| ending.tone()),
            },
            Err(error) => GameResult { standing: error.cause.clone(), tone: Some(Tone::Failure) },
        })
    }
}
