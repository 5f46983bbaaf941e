//! The facade for Gridstep's own page. Internal: none of it is in the npm package.

mod canvas;
mod comparison;
mod editing;
mod playing;
mod problems;
mod readings;
mod snapshots;
mod texts;

use gridstep_engine::keyed::{Controls, Setup};
use gridstep_engine::read::telling;
use gridstep_engine::{Input, Options};
use gridstep_problems::ALL;
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::snapshots::{GameSnapshot, InputSnapshot, MoveSnapshot};
use crate::values::{self, to_js};
use crate::{Playground, Session};

/// One text, the game of it that is selected, and the canvas that shows it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace {
    playground: Playground,
    text: String,
    /// The outputs that came with the text, while a program's output stands in for them.
    set_aside: Option<Vec<Option<String>>>,
    /// A text whose problem has just been told. It is likely to be loaded next, and may be huge.
    last_reading: Option<(String, Input)>,
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: Option<HtmlCanvasElement>) -> Result<Self, JsValue> {
        Ok(Self { playground: Playground::new(canvas)?, ..Self::default() })
    }

    /// The text is read as `problem`, unless it names one itself. Bad input throws an `InputError`, and
    /// leaves the previous one in place.
    pub fn load(
        &mut self,
        text: &JsString,
        problem: Option<String>,
    ) -> Result<Ts<InputSnapshot>, JsValue> {
        let text = values::text(text)?;
        let named = telling::named_in(&text, ALL).map_err(values::throw)?;
        let options = Options {
            problem: named.or_else(|| gridstep_problems::named(&problem?)),
            ..Options::default()
        };
        let is_wanted =
            |input: &Input| options.problem.is_some_and(|it| it.is_called(input.rules()));
        let input = match self.last_reading.take() {
            Some((told, input)) if told == text && is_wanted(&input) => input,
            _ => Input::read(&text, ALL, &options).map_err(values::throw)?,
        };
        if options.problem.is_none() && telling::may_be_foreign(&input, ALL) {
            return Err(values::throw(telling::several_fit(&[input])));
        }
        let snapshot = to_js(&InputSnapshot::new(&input))?;
        self.playground.open(input).map_err(values::throw)?;
        (self.text, self.set_aside) = (text, None);
        Ok(snapshot)
    }

    pub fn unload(&mut self) {
        (self.playground.session, self.text) = (None, String::new());
        if let Some(painter) = &self.playground.painter {
            painter.clear();
        }
    }

    /// A broken game throws its `InputError`.
    pub fn select(&mut self, index: usize) -> Result<(), JsValue> {
        if self.session()?.selected == index {
            Ok(())
        } else {
            self.playground.select(index as f64)
        }
    }

    pub fn game(&self) -> Result<Ts<GameSnapshot>, JsValue> {
        to_js(&GameSnapshot::new(self.session()?, &self.text))
    }

    pub fn seek(&mut self, moves: f64) -> Result<Ts<MoveSnapshot>, JsValue> {
        self.playground.seek(moves);
        to_js(&MoveSnapshot::new(&self.session()?.timeline))
    }

    pub fn render(&mut self, t: f64) -> Result<(), JsValue> {
        self.playground.render(Some(t))
    }

    fn session(&self) -> Result<&Session, JsValue> {
        let session = self.playground.session.as_ref();
        session.ok_or_else(|| js_sys::Error::new("nothing is loaded").into())
    }

    /// The selected game as it is written, where it can be played by hand.
    fn keyed(&self) -> Option<(&'static Controls, &Setup)> {
        let session = self.playground.session.as_ref()?;
        let controls = gridstep_problems::controls(session.input.problem.info)?;
        Some((controls, (controls.setup)(session.level().as_written().ok()?)?))
    }
}
