//! Plain values that tell the page about the input, a game of it, and a move of that.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridstep_engine::{Input, Outcome, Phrase, Timeline, games};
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
    /// The name of the format that the game's own players use.
    community: Option<&'static str>,
}

impl InputSnapshot {
    pub fn new(input: &Input) -> Self {
        let mut hasher = DefaultHasher::new();
        for setup in input.levels.iter().flat_map(|level| level.setup()) {
            (&setup.board, &setup.keys).hash(&mut hasher);
        }
        Self {
            found: Loaded::new(input),
            output: input.output().ok(),
            identity: hasher.finish().to_string(),
            is_collection: input.is_collection,
            community: input.rules.community.map(|community| community.name),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameSnapshot {
    index: usize,
    /// Every key that is written, those that are never played included.
    keys: String,
    /// A letter for each move that is played: the first of its outcome's name.
    outcomes: String,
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
        let saved = level.solutions.iter();
        Self {
            index: session.selected,
            keys: level.as_written().map(|setup| letters(&setup.keys)).unwrap_or_default(),
            outcomes: session.timeline.outcomes().iter().map(initial).collect(),
            start: units(level.extent.start),
            end: units(level.extent.end),
            has_own_moves: level.has_own_moves,
            solutions: saved
                .map(|saved| SavedSolution {
                    title: saved.title.clone(),
                    keys: letters(&saved.keys),
                })
                .collect(),
        }
    }
}

fn initial(outcome: &Outcome) -> char {
    match outcome {
        Outcome::Moved => 'm',
        Outcome::Pushed => 'p',
        Outcome::Blocked => 'b',
        Outcome::Exploded => 'e',
        Outcome::Won => 'w',
        Outcome::Lost => 'l',
    }
}

#[derive(Serialize, Tsify)]
pub struct MoveSnapshot {
    position: usize,
    /// The last position. Keys past it are ignored.
    end: usize,
    standing: Phrase,
    /// What the last move did, and in how many phases.
    sentence: Option<Phrase>,
    phases: usize,
}

impl MoveSnapshot {
    pub fn new(timeline: &Timeline) -> Self {
        let story = timeline.last_story().map(|(_, story)| story);
        Self {
            position: timeline.position(),
            end: timeline.end(),
            standing: timeline.game().standing(),
            phases: story.as_ref().map_or(0, |story| story.phases.len()),
            sentence: story.map(|story| story.sentence),
        }
    }
}

/// How one game of the input turns out.
#[derive(Serialize, Tsify)]
pub struct GameResult {
    standing: Phrase,
    ending: Option<Outcome>,
    broken: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemInfo {
    name: &'static str,
    title: Phrase,
    /// The symbols of its boards, and their meanings.
    symbols: Vec<(char, Phrase)>,
    new_board: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Problems(Vec<ProblemInfo>);

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(js_name = resultOf)]
    pub fn result_of(&self, index: usize) -> Result<Ts<GameResult>, JsValue> {
        let level = self.session()?.input.levels.get(index).ok_or(JsValue::UNDEFINED)?;
        let setup = level.error().cloned().map_or_else(|| level.setup(), Err);
        to_js(&match setup.map(|setup| setup.finish()) {
            Ok(game) => {
                GameResult { standing: game.standing(), ending: game.ending(), broken: false }
            }
            Err(error) => GameResult { standing: error.cause.clone(), ending: None, broken: true },
        })
    }

    pub fn problems(&self) -> Result<Ts<Problems>, JsValue> {
        let problems = games::ALL.iter().map(|rules| ProblemInfo {
            name: rules.name,
            title: (rules.title)(),
            symbols: rules.cells.iter().map(|&cell| (cell.into(), (rules.meaning)(cell))).collect(),
            new_board: rules.new_board,
        });
        to_js(&Problems(problems.collect()))
    }
}
