//! The JavaScript boundary. [`Playground`] is the whole public interface.

// The painter has abilities that only the page's facade reaches.
#![cfg_attr(not(feature = "page"), allow(dead_code))]

#[cfg(feature = "page")]
mod page;
mod paint;
mod values;

use gridstep_engine::align::Alignment;
use gridstep_engine::{Cell, Input, Level, Message, Options, Step, Timeline, compare};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::paint::{Cells, Painter};
use self::values::{LoadOptions, Loaded, to_js};

/// Plays the inputs of grid-simulation problems move by move.
#[wasm_bindgen]
#[derive(Default)]
pub struct Playground {
    session: Option<Session>,
    painter: Option<Painter>,
}

/// An input, and the game of it that is being shown.
struct Session {
    input: Input,
    selected: usize,
    timeline: Timeline,
}

/// The last board of an output that was given for comparison, and the cells where it is wrong.
struct GivenBoard {
    board: Cells,
    disputed: Vec<Cell>,
}

impl Session {
    fn level(&self) -> &Level {
        &self.input.levels[self.selected]
    }

    fn given_board(&self) -> Option<GivenBoard> {
        let case = self.timeline.case();
        let level = self.level();
        let given = level.expected.as_ref()?;
        let alignment = Alignment::new(std::slice::from_ref(case), &level.output(), given);
        let board = case.board_in(&alignment.answer)?;
        let disputed = compare::differing_cells(&case.finish().state().board(), &board);
        Some(GivenBoard { board: Cells::plain(board), disputed })
    }
}

#[wasm_bindgen]
impl Playground {
    /// Without a canvas everything but `render` works, in Node and in workers too.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: Option<HtmlCanvasElement>) -> Result<Self, JsValue> {
        Ok(Self { session: None, painter: canvas.map(Painter::new).transpose()? })
    }

    /// Reads an input, and waits before the first move of its first game.
    ///
    /// `rules` names its problem, which is otherwise told from the text. Bad input throws an
    /// `InputError`, and leaves the previous game in place.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] input: &JsValue,
        options: Option<LoadOptions>,
    ) -> Result<Ts<Loaded>, JsValue> {
        let options = Options { problem: values::problem(options)?, ..Options::default() };
        let input = Input::read(&values::text(input)?, gridstep_problems::ALL, &options)
            .map_err(values::throw)?;
        let loaded = to_js(&Loaded::new(&input))?;
        self.open(input).map_err(values::throw)?;
        Ok(loaded)
    }

    /// Plays one move and sums it up, or returns `undefined` at the end.
    pub fn step(&mut self) -> Result<Option<Ts<Step>>, JsValue> {
        let step = self.session.as_mut().and_then(|session| session.timeline.step());
        step.as_ref().map(to_js).transpose()
    }

    /// Draws the position. With `t` from 0 to 1, draws the last move part-way.
    pub fn render(&mut self, t: Option<f64>) -> Result<(), JsValue> {
        let (Some(painter), Some(session)) = (&mut self.painter, &self.session) else {
            return Ok(());
        };
        painter.paint(&session.timeline, t.filter(|t| !t.is_nan()).unwrap_or(1.0).clamp(0.0, 1.0))
    }

    /// Goes to the position after `moves` moves, or as near to it as the game goes.
    pub fn seek(&mut self, moves: f64) {
        if let Some(session) = &mut self.session {
            session.timeline.seek(moves as usize);
        }
    }

    /// Goes to the start of another game of the input, counted from 0.
    pub fn select(&mut self, index: f64) -> Result<(), JsValue> {
        let selected = index as usize;
        let has_it = |session: &&mut Session| selected < session.input.levels.len();
        let Some(session) =
            self.session.as_mut().filter(has_it).filter(|_| selected as f64 == index)
        else {
            return Err(js_sys::RangeError::new("the input has no game with this index").into());
        };
        let case = session.input.levels[selected].case().map_err(values::throw)?;
        (session.selected, session.timeline) = (selected, Timeline::new(case));
        self.game_changed();
        Ok(())
    }

    /// The judge's output for the whole input. Throws an `InputError` if a move cannot be played.
    pub fn output(&self) -> Result<String, JsValue> {
        let output = self.session.as_ref().map(|session| session.input.output());
        Ok(output.transpose().map_err(values::throw)?.unwrap_or_default())
    }

    fn open(&mut self, input: Input) -> Result<(), Message> {
        let selected = input.levels.iter().position(|level| level.case().is_ok()).unwrap_or(0);
        let timeline = Timeline::new(input.levels[selected].case()?);
        self.session = Some(Session { input, selected, timeline });
        self.game_changed();
        Ok(())
    }

    fn game_changed(&mut self) {
        if let (Some(painter), Some(session)) = (&mut self.painter, &self.session) {
            painter.change_case(session.timeline.case());
        }
        self.mark_disputed();
    }

    fn mark_disputed(&mut self) {
        if let (Some(painter), Some(session)) = (&mut self.painter, &self.session) {
            painter.disputed =
                session.given_board().map(|given| given.disputed).unwrap_or_default();
        }
    }
}
