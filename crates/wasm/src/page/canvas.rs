//! The look of the board, the part of it that is in view, and what lies under the pointer.
//! Points are in the canvas's pixels.

use gridstep_engine::{Cell, Language};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::Workspace;
use super::snapshots::MoveSnapshot;
use crate::Playground;
use crate::paint::{Layout, Pen, Style, View, still};
use crate::values::to_js;

/// A cell, what is in it, and where it is on the canvas.
#[derive(Serialize, Tsify)]
pub struct Probe {
    cell: Cell,
    symbol: char,
    /// Where its symbol shows one.
    number: Option<i32>,
    centre: (f64, f64),
    side: f64,
}

/// Where a board's top left corner is on its canvas, and the side of its cells.
#[derive(Serialize, Tsify)]
pub struct Placement {
    origin: (f64, f64),
    side: f64,
}

#[derive(Serialize, Tsify)]
pub struct Framing {
    zoomed: bool,
    following: bool,
    /// Whether the whole board leaves its cells small.
    cramped: bool,
    /// In cells: the point in the middle, and the width and height of what is in view.
    focus: (f64, f64),
    span: (f64, f64),
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(js_name = setStyle)]
    pub fn set_style(&mut self, dark: bool, ratio: f64, rulers: Option<usize>, korean: bool) {
        let language = if korean { Language::Korean } else { Language::English };
        if let Some(painter) = &mut self.playground.painter {
            painter.style = Style { dark, ratio, rulers, language };
        }
    }

    pub fn probe(&self, x: f64, y: f64) -> Result<Option<Ts<Probe>>, JsValue> {
        let timeline = &self.session()?.timeline;
        let Some(painter) = &self.playground.painter else { return Ok(None) };
        let layout = painter.layout(timeline);
        let probe = layout.cell_at(x, y).map(|cell| {
            let symbol = timeline.state().board()[cell];
            let centre = layout.centre(cell);
            let shows_one =
                timeline.case().info().symbol(symbol).is_some_and(|it| it.numeral.is_some());
            let numbers = shows_one.then(|| timeline.state().numbers()).flatten();
            let number = numbers.map(|numbers| numbers[cell]);
            Probe { cell, symbol: symbol.into(), number, centre, side: layout.cell }
        });
        probe.as_ref().map(to_js).transpose()
    }

    /// Of the game's board, or of a still one on another canvas.
    pub fn placement(&self, other: Option<HtmlCanvasElement>) -> Result<Ts<Placement>, JsValue> {
        let timeline = &self.session()?.timeline;
        let painter = self.playground.painter.as_ref().ok_or(JsValue::UNDEFINED)?;
        let layout = match other {
            Some(canvas) => {
                let (info, board) = (timeline.case().info(), timeline.state().board());
                still::layout(&Pen::new(canvas)?, info, &board, painter)
            }
            None => painter.layout(timeline),
        };
        to_js(&Placement { origin: layout.point((0.0, 0.0)), side: layout.cell })
    }

    /// Without a point, zooms toward the player, unless the view has left the player behind.
    pub fn zoom(&mut self, factor: f64, x: Option<f64>, y: Option<f64>) {
        let Playground { painter: Some(painter), session: Some(session) } = &self.playground else {
            return;
        };
        let player = painter.player(&session.timeline);
        self.change_view(|layout, view| {
            let zoomed =
                layout.moved(view, factor, x.zip(y).unwrap_or(layout.middle()), (0.0, 0.0));
            let is_in_view = |&player: &(f64, f64)| {
                let (right, down) = layout.point(player);
                x.is_none() && layout.cell_at(right, down).is_some()
            };
            View { focus: player.filter(is_in_view).unwrap_or(zoomed.focus), ..zoomed }
        });
    }

    /// Seeks, and moves a zoomed view if the player would walk out of it.
    pub fn advance(&mut self, moves: f64) -> Result<Ts<MoveSnapshot>, JsValue> {
        let was_in_view = self.player_near_the_edge(0.0).is_none();
        let snapshot = self.seek(moves);
        if was_in_view && let Some(focus) = self.player_near_the_edge(1.0) {
            self.change_view(|_, view| View { focus, ..view });
        }
        snapshot
    }

    /// Shows the part of the board that another workspace's `Framing` tells of.
    pub fn look(&mut self, cell: f64, x: f64, y: f64, follows_player: bool) {
        self.change_view(|_, _| View { cell, focus: (x, y), follows_player });
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        self.change_view(|layout, view| View {
            follows_player: false,
            ..layout.moved(view, 1.0, layout.middle(), (right, down))
        });
    }

    /// Keeps the player in the middle, on cells of at least this size. Without a size, lets go.
    pub fn follow(&mut self, least_cell: Option<f64>) {
        self.change_view(|layout, view| View {
            cell: view.cell.max(least_cell.unwrap_or(0.0)),
            focus: layout.board_point(layout.middle()),
            follows_player: least_cell.is_some(),
        });
    }

    pub fn fit(&mut self) {
        self.change_view(|_, _| View::default());
    }

    pub fn framing(&self) -> Result<Option<Ts<Framing>>, JsValue> {
        let timeline = &self.session()?.timeline;
        let framing = self.playground.painter.as_ref().map(|painter| {
            let layout = painter.layout(timeline);
            Framing {
                zoomed: layout.is_zoomed(),
                following: painter.view.follows_player,
                cramped: layout.is_cramped(&painter.style),
                focus: layout.board_point(layout.middle()),
                span: (layout.frame.width / layout.cell, layout.frame.height / layout.cell),
            }
        });
        framing.as_ref().map(to_js).transpose()
    }

    /// Where the player is, if a zoomed view has less than this many cells between it and an edge.
    fn player_near_the_edge(&self, margin: f64) -> Option<(f64, f64)> {
        let (painter, timeline) =
            (self.playground.painter.as_ref()?, &self.session().ok()?.timeline);
        let layout = Some(painter.layout(timeline)).filter(Layout::is_zoomed)?;
        let (x, y) = painter.player(timeline)?;
        let corners = [(x - margin, y - margin), (x + margin, y + margin)];
        let size = timeline.case().size();
        let is_hidden = |(x, y): (f64, f64)| {
            // Beyond the board's own edge there is nothing to show.
            // `clamp` would bring the code that prints floats into the first load.
            let within = |at: f64, cells: usize| at.min(cells as f64 - 0.5).max(0.5);
            let on_board = (within(x, size.columns), within(y, size.rows));
            let (right, down) = layout.point(on_board);
            layout.cell_at(right, down).is_none()
        };
        corners.into_iter().any(is_hidden).then_some((x, y))
    }

    fn change_view(&mut self, change: impl FnOnce(&Layout, View) -> View) {
        if let Playground { painter: Some(painter), session: Some(session) } = &mut self.playground
        {
            painter.view = change(&painter.layout(&session.timeline), painter.view);
        }
    }
}
