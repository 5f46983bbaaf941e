//! Playing by hand: what each key would do, and the hints on the board.

use gridstep_engine::{Cell, Event, Outcome, Setup, Severity};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Workspace;
use crate::Playground;
use crate::paint::Hints;
use crate::values::to_js;

/// A key, and what it would do in the current position.
#[derive(Serialize, Tsify)]
pub struct Choice {
    key: char,
    down: i8,
    right: i8,
    /// The cell that it heads for.
    to: Option<Cell>,
    /// Nothing, if it cannot be played.
    outcome: Option<Outcome>,
}

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<Choice>);

#[wasm_bindgen]
impl Workspace {
    pub fn choices(&self) -> Result<Ts<Choices>, JsValue> {
        let timeline = &self.session()?.timeline;
        let (game, start) = (timeline.game(), timeline.setup());
        let choice = |&key: &u8| {
            let heading = game.describe(key).heading;
            let alone = || Setup { rules: start.rules, board: game.board(), keys: vec![key] };
            let is_playable = game.ending().is_none()
                && alone().audit().iter().all(|found| found.severity == Severity::Note);
            Choice {
                key: key.into(),
                down: heading.down,
                right: heading.right,
                to: start.board.neighbour(game.player(), heading),
                outcome: is_playable.then(|| game.duplicate().advance(key)),
            }
        };
        to_js(&Choices(start.rules.keys.iter().map(choice).collect()))
    }

    /// Cells are given as rows and columns in turn. Arrows show where pieces would go after `key`.
    #[wasm_bindgen(js_name = showHints)]
    pub fn show_hints(&mut self, crosses: &[usize], chosen: &[usize], key: Option<char>) {
        let Playground { painter: Some(painter), session: Some(session) } = &mut self.playground
        else {
            return;
        };
        let cells = |pairs: &[usize]| {
            Vec::from_iter(pairs.as_chunks().0.iter().map(|&[row, column]| Cell::new(row, column)))
        };
        let events = key.map(|key| session.timeline.game().describe(key as u8).phases.concat());
        let slides = events.into_iter().flatten().filter_map(|event| match event {
            Event::Slide { from, by } => Some((from, by)),
            _ => None,
        });
        painter.hints = Hints {
            crosses: cells(crosses),
            chosen: cells(chosen).pop(),
            slides: slides.collect(),
        };
    }
}
