//! The look of the board, and what lies under the pointer.

use gridstep_engine::{Cell, Phrase};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::facts::rules_named;
use crate::paint::{Painted, Pen, Pose, Style};
use crate::values::to_js;
use crate::{Playground, art};

#[wasm_bindgen(js_name = setStyle)]
pub fn set_style(playground: &mut Playground, dark: bool, ratio: f64, rulers: Option<usize>) {
    if let Some(painter) = &mut playground.painter {
        painter.style = Style { dark, ratio, rulers };
    }
}

/// A cell, what is in it, and where it is on the canvas.
#[derive(Serialize, Tsify)]
pub struct Probe {
    cell: Cell,
    symbol: char,
    meaning: Phrase,
    centre: (f64, f64),
    side: f64,
}

/// The cell at a point of the canvas, in device pixels.
#[wasm_bindgen]
pub fn probe(playground: &Playground, x: f64, y: f64) -> Result<Option<Ts<Probe>>, JsValue> {
    let timeline = &playground.session()?.timeline;
    let Some(painter) = &playground.painter else { return Ok(None) };
    let layout = painter.layout(timeline);
    let probe = layout.cell_at(x, y).map(|cell| {
        let symbol = timeline.game().board()[cell];
        let meaning = (timeline.setup().rules.meaning)(symbol);
        Probe {
            cell,
            symbol: symbol.into(),
            meaning,
            centre: layout.centre(cell),
            side: layout.cell,
        }
    });
    probe.as_ref().map(to_js).transpose()
}

/// Fills a square canvas with one cell.
#[wasm_bindgen(js_name = paintSymbol)]
pub fn paint_symbol(canvas: HtmlCanvasElement, rules: &str, symbol: char, dark: bool) -> Painted {
    let (art, pen) = (art::of(rules_named(rules)?), Pen::new(canvas)?);
    let pose = Pose::filling(pen.size().0);
    pen.clear();
    art.stack(symbol as u8).into_iter().try_for_each(|sprite| pen.draw(sprite, pose, dark))
}
