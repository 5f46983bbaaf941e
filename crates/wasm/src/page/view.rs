//! Zooming and panning. Points are in the canvas's pixels.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Playground;
use crate::paint::{Layout, View};
use crate::values::to_js;

impl Playground {
    fn change_view(&mut self, change: impl FnOnce(&Layout, View) -> View) {
        if let (Some(painter), Some(session)) = (&mut self.painter, &self.session) {
            painter.view = change(&painter.layout(&session.timeline), painter.view);
        }
    }
}

/// Without a point, zooms about the middle.
#[wasm_bindgen]
pub fn zoom(playground: &mut Playground, factor: f64, x: Option<f64>, y: Option<f64>) {
    playground.change_view(|layout, view| {
        layout.moved(view, factor, x.zip(y).unwrap_or(layout.middle()), (0.0, 0.0))
    });
}

#[wasm_bindgen]
pub fn pan(playground: &mut Playground, right: f64, down: f64) {
    playground.change_view(|layout, view| View {
        follows_player: false,
        ..layout.moved(view, 1.0, layout.middle(), (right, down))
    });
}

/// Keeps the player in the middle, on cells of at least this size. Without a size, lets go.
#[wasm_bindgen]
pub fn follow(playground: &mut Playground, least_cell: Option<f64>) {
    playground.change_view(|layout, view| View {
        cell: view.cell.max(least_cell.unwrap_or(0.0)),
        focus: layout.board_point(layout.middle()),
        follows_player: least_cell.is_some(),
    });
}

#[wasm_bindgen]
pub fn fit(playground: &mut Playground) {
    playground.change_view(|_, _| View::default());
}

#[derive(Serialize, Tsify)]
pub struct Framing {
    zoomed: bool,
    following: bool,
    /// Whether the whole board leaves its cells small.
    cramped: bool,
}

#[wasm_bindgen]
pub fn framing(playground: &Playground) -> Result<Option<Ts<Framing>>, JsValue> {
    let timeline = &playground.session()?.timeline;
    let framing = playground.painter.as_ref().map(|painter| {
        let layout = painter.layout(timeline);
        Framing {
            zoomed: layout.is_zoomed(),
            following: painter.view.follows_player,
            cramped: layout.is_cramped(&painter.style),
        }
    });
    framing.as_ref().map(to_js).transpose()
}
