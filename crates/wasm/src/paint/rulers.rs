//! Row and column numbers along the board's edges.

use std::ops::Range;

use gridstep_engine::Cell;
use gridstep_engine::scene::sprite::RULER;

use super::Style;
use super::layout::Layout;
use super::pen::{Painted, Pen};

/// In CSS pixels, as are the other lengths here.
const FONT_SIZE: usize = 12;
const DIGIT_WIDTH: f64 = 7.5;
const GAP: f64 = 6.0;

fn label_width(largest: usize) -> f64 {
    DIGIT_WIDTH * f64::from(largest.max(1).ilog10() + 1)
}

impl Style {
    /// The room that the rulers take at the left and at the top.
    pub fn gutters(&self, rows: usize) -> (f64, f64) {
        let (left, top) = match self.rulers {
            Some(_) => (label_width(rows) + 1.5 * GAP, FONT_SIZE as f64 + 1.5 * GAP),
            None => (4.0, 4.0),
        };
        ((left * self.ratio).round(), (top * self.ratio).round())
    }
}

pub fn draw(pen: &Pen, layout: &Layout, style: &Style) -> Painted {
    let Some(base) = style.rulers else { return Ok(()) };
    let context = &pen.context;
    let size = (FONT_SIZE as f64 * style.ratio) as usize;
    context.set_font(&format!("{size}px ui-monospace, Menlo, Consolas, monospace"));
    context.set_fill_style_str(RULER.colour(style.dark));

    // Labels thin out to round numbers when they would touch.
    let labelled = |indices: &Range<usize>, room: f64| {
        let roomy = |&every: &usize| every as f64 * layout.cell >= room * style.ratio;
        let every = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(roomy).unwrap_or(500);
        indices.clone().filter(move |index| (index + base).is_multiple_of(every))
    };
    let (frame, gap) = (layout.frame, GAP * style.ratio);

    context.set_text_align("center");
    context.set_text_baseline("alphabetic");
    let columns = &layout.visible.columns;
    for column in labelled(columns, label_width(columns.end) + GAP) {
        let (x, _) = layout.centre(Cell::new(0, column));
        if (frame.x..frame.x + frame.width).contains(&x) {
            context.fill_text(&(column + base).to_string(), x, frame.y - gap)?;
        }
    }
    context.set_text_align("right");
    context.set_text_baseline("middle");
    for row in labelled(&layout.visible.rows, FONT_SIZE as f64 + GAP) {
        let (_, y) = layout.centre(Cell::new(row, 0));
        if (frame.y..frame.y + frame.height).contains(&y) {
            context.fill_text(&(row + base).to_string(), frame.x - gap, y)?;
        }
    }
    Ok(())
}
