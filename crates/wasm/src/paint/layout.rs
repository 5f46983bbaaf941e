//! Where the cells fall on the canvas, in device pixels.

use gridstep_engine::scene::{PANEL, Point, Pose, centre};
use gridstep_engine::{Area, Cell};

use super::Style;

/// Smaller cells are neither snapped to whole pixels nor given sprites.
const LEAST_SNAPPED: f64 = 4.0;
/// In CSS pixels.
const LARGEST_CELL: f64 = 104.0;
/// In CSS pixels. A smaller cell shows its number only as a shade.
const LEGIBLE_CELL: f64 = 17.0;
/// Cells this large, in CSS pixels, are easy to see and to touch.
const COMFORTABLE_CELL: f64 = 26.0;
/// The largest unit of a panel, in CSS pixels, and the room before the panel, in its units.
const LARGEST_PANEL_UNIT: f64 = 64.0;
const PANEL_GAP: f64 = 0.35;

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// The part of the board that the user has chosen to look at.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// The side of a cell. Less than what fits the whole board counts as that.
    pub cell: f64,
    /// The point of the board, in cells, to keep in the middle.
    pub focus: (f64, f64),
    pub follows_player: bool,
}

pub struct Layout {
    /// The side of a cell.
    pub cell: f64,
    /// Whether a number can be read in one.
    pub is_legible: bool,
    /// The board's top left corner, which may lie off the canvas.
    origin: (f64, f64),
    /// The part of the canvas that the board covers.
    pub frame: Rect,
    /// The part that may be drawn on. Where there is room, effects reach past the board.
    pub window: Rect,
    /// The cells in the frame, and those that could slide into it.
    pub visible: Area,
    /// The smallest and the largest cell that zooming can give.
    zoom_range: (f64, f64),
    panel_unit: f64,
}

impl Layout {
    pub fn new(
        board: &Area,
        has_panel: bool,
        (width, height): (f64, f64),
        style: &Style,
        view: View,
    ) -> Self {
        let (left, top) = style.gutters(board.rows.end);
        let margin = (4.0 * style.ratio).round();
        let panel_unit = (width / 10.5)
            .min((height - top) / PANEL.1)
            .min(LARGEST_PANEL_UNIT * style.ratio)
            .floor();
        let panel = if has_panel { (PANEL.0 + PANEL_GAP) * panel_unit } else { 0.0 };
        let across = Axis::new(left, width - left - margin - panel, board.columns.end);
        let down = Axis::new(top, height - top - margin, board.rows.end);

        let largest = LARGEST_CELL * style.ratio;
        let fit = across.fit().min(down.fit()).min(largest);
        let cell = snapped(view.cell.min(largest).max(fit));
        let (x, y) = (across.span(cell, view.focus.0), down.span(cell, view.focus.1));
        let window = |span: &Span, whole: f64| if span.is_cut { span.frame } else { (0.0, whole) };
        let rect = |(x, width), (y, height)| Rect { x, y, width, height };
        Self {
            cell,
            is_legible: cell >= LEGIBLE_CELL * style.ratio,
            origin: (x.origin, y.origin),
            frame: rect(x.frame, y.frame),
            window: rect(window(&x, width), window(&y, height)),
            visible: Area { rows: y.visible, columns: x.visible },
            zoom_range: (fit, largest),
            panel_unit,
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.cell > self.zoom_range.0
    }

    pub fn is_cramped(&self, style: &Style) -> bool {
        self.zoom_range.0 < COMFORTABLE_CELL * style.ratio
    }

    /// The point of the board, in cells, at this point of the canvas.
    pub fn board_point(&self, (x, y): (f64, f64)) -> (f64, f64) {
        ((x - self.origin.0) / self.cell, (y - self.origin.1) / self.cell)
    }

    pub fn middle(&self) -> (f64, f64) {
        (self.frame.x + self.frame.width / 2.0, self.frame.y + self.frame.height / 2.0)
    }

    /// The view after zooming about `anchor` and then dragging by `shift`.
    pub fn moved(&self, view: View, factor: f64, anchor: (f64, f64), shift: (f64, f64)) -> View {
        let (fit, largest) = self.zoom_range;
        let wanted = (view.cell.max(fit) * factor).min(largest);
        let cell = snapped(wanted.max(fit));
        let (held, middle) = (self.board_point(anchor), self.middle());
        let focus = (
            held.0 + (middle.0 - anchor.0 - shift.0) / cell,
            held.1 + (middle.1 - anchor.1 - shift.1) / cell,
        );
        View { cell: if wanted > fit { wanted } else { 0.0 }, focus, ..view }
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

    /// Where a point of the board, in cells, is on the canvas.
    pub fn point(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.cell, self.origin.1 + y * self.cell)
    }

    pub fn in_pixels(&self, pose: Pose) -> Pose {
        Pose { centre: self.point(pose.centre), side: pose.side * self.cell, ..pose }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(centre(cell))
    }

    /// The first square of the panel, in cells. It stands to the right of the board.
    pub fn panel(&self) -> Pose {
        let x = self.frame.x + self.frame.width + (PANEL_GAP + 0.5) * self.panel_unit;
        let y = self.middle().1 - (PANEL.1 - 1.0) / 2.0 * self.panel_unit;
        Pose::new(self.board_point((x, y)), self.panel_unit / self.cell)
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let Rect { x: left, y: top, width, height } = self.frame;
        let (column, row) = self.board_point((x, y));
        let cell = Cell::new(row as usize, column as usize);
        let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
        (inside && self.visible.contains(cell)).then_some(cell)
    }
}

fn snapped(cell: f64) -> f64 {
    if cell < LEAST_SNAPPED { cell } else { cell.floor() }
}

/// One direction of the canvas: the ruler's gutter, and then the room for the cells.
struct Axis {
    gutter: f64,
    room: f64,
    cells: usize,
}

struct Span {
    origin: f64,
    /// Its start and length.
    frame: (f64, f64),
    visible: std::ops::Range<usize>,
    is_cut: bool,
}

impl Axis {
    fn new(gutter: f64, room: f64, cells: usize) -> Self {
        Self { gutter, room: room.max(1.0), cells }
    }

    fn fit(&self) -> f64 {
        self.room / self.cells as f64
    }

    fn span(&self, cell: f64, focus: f64) -> Span {
        let length = self.cells as f64 * cell;
        let spare = self.room - length;
        if spare > -0.5 {
            let origin = (self.gutter + spare / 2.0).round();
            return Span { origin, frame: (origin, length), visible: 0..self.cells, is_cut: false };
        }
        let hidden = (focus * cell - self.room / 2.0).min(-spare).max(0.0).round();
        let first = ((hidden / cell) as usize).saturating_sub(1);
        let end = (((hidden + self.room) / cell) as usize + 2).min(self.cells);
        let frame = (self.gutter, self.room);
        Span { origin: self.gutter - hidden, frame, visible: first..end, is_cut: true }
    }
}
