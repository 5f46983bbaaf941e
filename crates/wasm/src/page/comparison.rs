//! An output that came with the input, or from the user's program, against the right one.

use gridstep_engine::align::{self, Alignment, Resemblance};
use gridstep_engine::{Cell, Grid, Level, compare, judge_input};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::Workspace;
use crate::GivenBoard;
use crate::paint::{Cells, Pen, still};
use crate::values::{throw, to_js};

/// Two outputs of one game.
#[derive(Serialize, Tsify)]
pub struct Outputs {
    right: String,
    given: String,
    alignment: Alignment,
    /// The steps to play in order to see the difference, unless that is at the game's end.
    step: Option<usize>,
}

#[wasm_bindgen]
impl Workspace {
    /// Compares with a program's output or, without one, with any that came with the input.
    /// Returns the indices of the games that differ, if there is anything to compare.
    pub fn compare(&mut self, output: Option<String>) -> Option<Vec<usize>> {
        let levels = &mut self.playground.session.as_mut()?.input.levels;
        for (level, expected) in levels.iter_mut().zip(self.set_aside.take().unwrap_or_default()) {
            level.expected = expected;
        }
        if let Some(output) = output {
            self.set_aside = Some(levels.iter_mut().map(|level| level.expected.take()).collect());
            align::share_out(&output, levels);
        }
        let differs = |level: &Level| {
            level.expected.as_ref().is_some_and(|given| !compare::agree(&level.output(), given))
        };
        let is_compared = levels.iter().any(|level| level.expected.is_some());
        let differing = (0..levels.len()).filter(|&index| differs(&levels[index])).collect();
        self.playground.mark_disputed();
        is_compared.then_some(differing)
    }

    pub fn outputs(&self) -> Result<Option<Ts<Outputs>>, JsValue> {
        let session = self.session()?;
        let (level, case) = (session.level(), session.timeline.case());
        let outputs = level.expected.clone().map(|given| {
            let right = level.output();
            let alignment = Alignment::new(std::slice::from_ref(case), &right, &given);
            Outputs { step: alignment.first_wrong_step(case, &right), right, given, alignment }
        });
        outputs.as_ref().map(to_js).transpose()
    }

    /// Finds the answer in a program's output for any input of a problem.
    pub fn align(
        &self,
        problem: &str,
        input: &str,
        output: &str,
    ) -> Result<Ts<Alignment>, JsValue> {
        let input = gridstep_problems::read_as(problem, input).map_err(throw)?;
        to_js(&Alignment::new(&input.cases(), &input.output().map_err(throw)?, output))
    }

    /// What a text is, that was pasted into no field. Gives nothing if it is neither.
    #[wasm_bindgen(js_name = kindOf, unchecked_return_type = "'input' | 'output' | undefined")]
    pub fn kind_of(&self, text: &str) -> Option<String> {
        let resemblance = self.session().map_or(Resemblance::None, |session| {
            let input = &session.input;
            align::resemblance(&input.cases(), &input.output().unwrap_or_default(), text)
        });
        let is_an_input =
            || gridstep_problems::read(text).err().is_none_or(|error| !error.candidates.is_empty());
        // A board alone reads as an input too.
        if resemblance != Resemblance::Close && is_an_input() {
            return Some("input".into());
        }
        (resemblance != Resemblance::None).then(|| "output".into())
    }

    /// The games that can be played, as the judge would send them.
    #[wasm_bindgen(js_name = cleanInput)]
    pub fn clean_input(&self) -> Result<String, JsValue> {
        Ok(judge_input(&self.session()?.input.cases()))
    }

    /// Paints symbols and any numbers, row by row, as a board of the selected game's size, and points out some cells.
    #[wasm_bindgen(js_name = paintSymbols)]
    pub fn paint_symbols(
        &self,
        canvas: HtmlCanvasElement,
        symbols: String,
        #[wasm_bindgen(unchecked_param_type = "(number | null | undefined)[]")] numbers: Vec<
            JsValue,
        >,
        differing: &[usize],
    ) -> Result<bool, JsValue> {
        let size = self.session()?.timeline.case().size();
        let numbers = Vec::from_iter(numbers.iter().map(|number| Some(number.as_f64()? as i32)));
        let numbers = (numbers.len() == size.cells()).then(|| Grid::new(size.columns, numbers));
        // A number must have the same shade on both boards.
        let largest = Cells::of(self.session()?.timeline.state()).largest;
        let symbols =
            (symbols.len() == size.cells()).then(|| Grid::new(size.columns, symbols.into()));
        let board = symbols.map(|symbols| Cells { symbols, numbers, largest });
        let cell = |index: &usize| Cell::new(index / size.columns, index % size.columns);
        let disputed = differing.iter().map(cell).collect();
        self.paint_board(canvas, board.map(|board| GivenBoard { board, disputed }))
    }

    /// The selected game with only its first moves.
    pub fn prefix(&self, moves: usize) -> Result<String, JsValue> {
        Ok(judge_input(&[self.session()?.timeline.case().prefix(moves)]))
    }

    /// Paints an output's board against the position, and tells whether it has one.
    #[wasm_bindgen(js_name = paintOutput)]
    pub fn paint_output(&self, canvas: HtmlCanvasElement, output: &str) -> Result<bool, JsValue> {
        let timeline = &self.session()?.timeline;
        let given = timeline.case().board_in(output).map(|board| {
            let disputed = compare::differing_cells(&timeline.state().board(), &board);
            GivenBoard { board: Cells::plain(board), disputed }
        });
        self.paint_board(canvas, given)
    }

    /// Paints the given output's board, and tells whether it has one that differs.
    #[wasm_bindgen(js_name = paintGiven)]
    pub fn paint_given(&self, canvas: HtmlCanvasElement) -> Result<bool, JsValue> {
        let given = self.session()?.given_board().filter(|given| !given.disputed.is_empty());
        self.paint_board(canvas, given)
    }

    fn paint_board(
        &self,
        canvas: HtmlCanvasElement,
        given: Option<GivenBoard>,
    ) -> Result<bool, JsValue> {
        let (info, pen) = (self.session()?.input.problem.info, Pen::new(canvas)?);
        pen.clear();
        let (Some(given), Some(painter)) = (given, &self.playground.painter) else {
            return Ok(false);
        };
        still::paint(&pen, info, &given.board, &given.disputed, painter)?;
        Ok(true)
    }
}
