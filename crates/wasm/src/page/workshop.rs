//! Playing and editing by hand.

use gridstep_engine::{Cell, Event, Outcome, Phrase, Setup, Severity};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
pub fn choices(playground: &Playground) -> Result<Ts<Choices>, JsValue> {
    let timeline = &playground.session()?.timeline;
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
pub fn show_hints(
    playground: &mut Playground,
    crosses: &[usize],
    chosen: &[usize],
    key: Option<char>,
) {
    let (Some(painter), Some(session)) = (&mut playground.painter, &playground.session) else {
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
    painter.hints =
        Hints { crosses: cells(crosses), chosen: cells(chosen).pop(), slides: slides.collect() };
}

/// Why the judge would not send the selected game.
#[derive(Serialize, Tsify)]
pub struct Objections(Vec<Phrase>);

#[wasm_bindgen]
pub fn objections(playground: &Playground) -> Result<Ts<Objections>, JsValue> {
    let session = playground.session()?;
    let error = session.level().error().map(|error| error.cause.clone());
    let findings = session.timeline.setup().audit().into_iter().map(|finding| finding.cause);
    to_js(&Objections(error.into_iter().chain(findings).collect()))
}

impl Playground {
    fn edited(&self, text: &str, edit: impl FnOnce(&Setup) -> Option<Setup>) -> Option<String> {
        let session = self.session.as_ref()?;
        let setup =
            edit(session.timeline.setup()).filter(|setup| setup != session.timeline.setup())?;
        Some(session.input.rewrite(text, session.level(), &setup))
    }
}

/// The loaded `text` with one cell of the starting board changed, if it can be.
#[wasm_bindgen(js_name = withCell)]
pub fn with_cell(
    playground: &Playground,
    text: &str,
    row: usize,
    column: usize,
    symbol: char,
) -> Option<String> {
    playground.edited(text, |setup| setup.painted(Cell::new(row, column), symbol as u8))
}

#[wasm_bindgen(js_name = withSize)]
pub fn with_size(playground: &Playground, text: &str, across: bool, grow: bool) -> Option<String> {
    playground.edited(text, |setup| setup.resized(across, grow))
}
