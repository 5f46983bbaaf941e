//! Where the cells fall on the canvas, in device pixels.

use gridstep_engine::{Area, Cell};

use super::Style;

/// Smaller cells are neither snapped to whole pixels nor given sprites.
const LEAST_SNAPPED: f64 = 4.0;
/// In CSS pixels.
const LARGEST_CELL: f64 = 104.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, PartialEq)]
pub struct Layout {
    /// The side of a cell.
    pub cell: f64,
    /// The board's top left corner.
    pub origin: (f64, f64),
    /// The part of the canvas that the board covers.
    pub frame: Rect,
    /// The part that may be drawn on. Effects reach a little past the board.
    pub window: Rect,
    /// The cells in the frame.
    pub visible: Area,
}

impl Layout {
    pub fn new(board: &Area, (width, height): (f64, f64), style: &Style) -> Self {
        let (rows, columns) = (board.rows.end as f64, board.columns.end as f64);
        let (left, top) = style.gutters(board.rows.end);
        let margin = (4.0 * style.ratio).round();
        let room = ((width - left - margin).max(1.0), (height - top - margin).max(1.0));
        let fit = (room.0 / columns).min(room.1 / rows).min(LARGEST_CELL * style.ratio);
        let cell = if fit < LEAST_SNAPPED { fit } else { fit.floor() };
        let start =
            |gutter: f64, room: f64, cells: f64| (gutter + (room - cells * cell) / 2.0).round();
        let origin = (start(left, room.0, columns), start(top, room.1, rows));
        let frame = Rect { x: origin.0, y: origin.1, width: columns * cell, height: rows * cell };
        Self {
            cell,
            origin,
            frame,
            window: Rect { x: 0.0, y: 0.0, width, height },
            visible: board.clone(),
        }
    }

    /// The pixels per cell of a cached layer.
    pub fn tile(&self) -> usize {
        if self.cell < LEAST_SNAPPED { 1 } else { self.cell as usize }
    }

    pub fn rect(&self, area: &Area) -> Rect {
        Rect {
            x: self.origin.0 + area.columns.start as f64 * self.cell,
            y: self.origin.1 + area.rows.start as f64 * self.cell,
            width: area.columns.len() as f64 * self.cell,
            height: area.rows.len() as f64 * self.cell,
        }
    }

    pub fn centre(&self, cell: Cell) -> (f64, f64) {
        let corner = self.rect(&Area::of(cell));
        (corner.x + self.cell / 2.0, corner.y + self.cell / 2.0)
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let Rect { x: left, y: top, width, height } = self.frame;
        let index = |at: f64, origin: f64| ((at - origin) / self.cell) as usize;
        let cell = Cell::new(index(y, self.origin.1), index(x, self.origin.0));
        let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
        (inside && self.visible.contains(cell)).then_some(cell)
    }
}
