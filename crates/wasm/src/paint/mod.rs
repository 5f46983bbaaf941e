//! Paints a timeline on a canvas. It knows tiles and figures, and no problem's rules.

mod hints;
mod layer;
mod layout;
mod pen;
mod rulers;
pub mod still;

use gridstep_engine::scene::{Frame, Instant, Pose, Sprite, effects};
use gridstep_engine::{AnyCase, Area, Cell, Grid, Info, Language, Symbol, Timeline};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasWindingRule, HtmlCanvasElement};

pub use self::hints::Hints;
pub use self::layer::Cells;
use self::layer::{Layer, Tiles};
use self::layout::Rect;
pub use self::layout::{Layout, View};
use self::pen::LEAST_DETAILED;
#[cfg(feature = "page")]
pub use self::pen::filling;
pub use self::pen::{Painted, Pen};

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub dark: bool,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The number of the first row and column, if they are shown.
    pub rulers: Option<usize>,
    pub language: Language,
}

impl Style {
    fn for_problem(self, info: &Info) -> Self {
        Self { rulers: self.rulers.filter(|_| info.has_rulers), ..self }
    }
}

pub struct Painter {
    pen: Pen,
    pub style: Style,
    pub view: View,
    pub hints: Hints,
    /// Cells to point out in the last position.
    pub disputed: Vec<Cell>,
    ground: Layer,
    /// The pieces before the last move and after it, each with its position as its version.
    before: Layer,
    after: Layer,
    scenery: Option<Scenery>,
}

/// What holds for a whole game, at one size and in one theme.
struct Scenery {
    look: (usize, bool, bool),
    ground: Grid,
    ground_tiles: Tiles,
    piece_tiles: Tiles,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let pen = Pen::new(canvas)?;
        Ok(Self {
            style: Style { dark: false, ratio: 1.0, rulers: Some(0), language: Language::English },
            view: View::default(),
            hints: Hints::default(),
            disputed: Vec::new(),
            ground: Layer::new(&pen)?,
            before: Layer::new(&pen)?,
            after: Layer::new(&pen)?,
            pen,
            scenery: None,
        })
    }

    /// The view is kept for a board of the same size, which is most likely the same one edited.
    pub fn change_case(&mut self, next: &AnyCase) {
        if self.scenery.take().is_some_and(|scenery| scenery.ground.area() != area_of(next)) {
            self.view = View::default();
        }
        self.style.rulers = self.style.rulers.and(next.info().first_index.or(Some(0)));
    }

    pub fn clear(&self) {
        self.pen.clear();
    }

    pub fn layout(&self, timeline: &Timeline) -> Layout {
        let case = timeline.case();
        let style = self.style.for_problem(case.info());
        Layout::new(&area_of(case), case.info().has_panel, self.pen.size(), &style, self.view)
    }

    /// In cells, if the problem has one.
    pub fn player(&self, timeline: &Timeline) -> Option<(f64, f64)> {
        if !timeline.case().info().has_player {
            return None;
        }
        let at_rest =
            instant(&self.layout(timeline), 1.0, timeline.position(), self.style.language);
        let before = timeline.before();
        Some(timeline.now().frame(before.as_deref(), &at_rest).focus)
    }

    pub fn paint(&mut self, timeline: &Timeline, t: f64) -> Painted {
        let mut layout = self.layout(timeline);
        let scenery = self.take_scenery(timeline, &layout)?;
        let before = timeline.before();
        let language = self.style.language;
        let frame_in = |layout: &Layout| {
            let instant = instant(layout, t, timeline.position(), language);
            timeline.now().frame(before.as_deref(), &instant)
        };
        let info = timeline.case().info();
        if self.view.follows_player && info.has_player {
            self.view.focus = frame_in(&layout).focus;
            layout = self.layout(timeline);
        }
        let frame = frame_in(&layout);

        self.pen.clear();
        self.pen.context.save();
        clip(&self.pen, layout.window, std::iter::empty());
        let painted = self
            .paint_board(timeline, &layout, &scenery, &frame)
            .and_then(|()| self.paint_marks(timeline, &layout, &frame, t));
        self.pen.context.restore();
        self.scenery = Some(scenery);
        painted?;
        rulers::draw(&self.pen, &layout, &self.style.for_problem(info))?;
        self.pen.draw_figures(&frame.outside, &layout, self.style.dark)
    }

    fn take_scenery(&mut self, timeline: &Timeline, layout: &Layout) -> Result<Scenery, JsValue> {
        let dark = self.style.dark;
        let look = (layout.tile(), layout.is_legible, dark);
        let ground = match self.scenery.take() {
            Some(scenery) if scenery.look == look => return Ok(scenery),
            Some(scenery) => scenery.ground,
            None => timeline.state().ground(),
        };
        for layer in [&mut self.ground, &mut self.before, &mut self.after] {
            layer.forget();
        }
        let tiles =
            |sprites| Tiles::new(&self.pen, timeline.case().info().symbols, sprites, layout, dark);
        let piece = |symbol: &Symbol| {
            [Sprite::NOTHING, if symbol.is_animated { Sprite::NOTHING } else { symbol.piece }]
        };
        let ground_tiles = tiles(|symbol| [symbol.ground, Sprite::NOTHING])?;
        Ok(Scenery { look, ground, ground_tiles, piece_tiles: tiles(piece)? })
    }

    fn paint_board(
        &mut self,
        timeline: &Timeline,
        layout: &Layout,
        scenery: &Scenery,
        frame: &Frame,
    ) -> Painted {
        let (pen, dark, visible) = (&self.pen, self.style.dark, &layout.visible);
        pen.context.set_image_smoothing_enabled(layout.cell < 1.0);
        let ground = || Cells::plain(scenery.ground.clone());
        self.ground.update(0, ground, visible, &scenery.ground_tiles)?;
        self.ground.copy(pen, layout, visible, (0.0, 0.0))?;
        pen.draw_figures(&frame.below, layout, dark)?;

        let before = timeline.before();
        // After a step, the old "after" is the new "before".
        if before.as_ref().is_some_and(|before| self.after.holds(before.done())) {
            std::mem::swap(&mut self.before, &mut self.after);
        }
        // Each keeps its full strength for half of a blend, so that what does not change stays as it is.
        let past = if before.is_some() { frame.past } else { 0.0 };
        let layers = [
            (&mut self.before, before.as_deref(), past),
            (&mut self.after, Some(timeline.now()), 1.0 - past),
        ];
        for (layer, shown, share) in layers {
            if let Some(shown) = shown.filter(|_| share > 0.0 && !frame.hides_pieces) {
                let pieces = || Cells::of(shown.state());
                layer.update(shown.done(), pieces, visible, &scenery.piece_tiles)?;
                paint_pieces(pen, layer, layout, frame, (2.0 * share).min(1.0))?;
            }
        }
        pen.draw_figures(&frame.above, layout, dark)
    }

    /// What is no part of the game: hints, disputed cells, and a ring round a tiny player.
    fn paint_marks(&self, timeline: &Timeline, layout: &Layout, frame: &Frame, t: f64) -> Painted {
        let (pen, dark) = (&self.pen, self.style.dark);
        // On tiny cells hints could not be made out, and would be very many.
        if layout.cell >= LEAST_DETAILED {
            pen.draw_figures(&self.hints.figures(&layout.visible, t == 1.0), layout, dark)?;
        }
        if t == 1.0 && timeline.position() == timeline.end() {
            still::point_out(pen, layout, &self.disputed, dark)?;
        }
        let locator = Pose::new(layout.point(frame.focus), 22.0 * self.style.ratio);
        if layout.cell < locator.side / 2.0 && timeline.case().info().has_player {
            pen.draw(effects::LOCATOR, locator, dark)?;
        }
        Ok(())
    }
}

fn paint_pieces(pen: &Pen, layer: &Layer, layout: &Layout, frame: &Frame, opacity: f64) -> Painted {
    pen.context.save();
    pen.context.set_global_alpha(opacity);
    clip(pen, layout.window, frame.slides.iter().map(|(area, _)| layout.rect(area)));
    let still = layer.copy(pen, layout, &layout.visible, (0.0, 0.0));
    pen.context.restore();
    still?;
    frame.slides.iter().try_for_each(|(area, (right, down))| {
        layer.copy(pen, layout, area, ((right * layout.cell).round(), (down * layout.cell).round()))
    })
}

fn instant(layout: &Layout, t: f64, done: usize, language: Language) -> Instant {
    Instant {
        t,
        done,
        visible: layout.visible.clone(),
        is_detailed: layout.cell >= LEAST_DETAILED,
        is_legible: layout.is_legible,
        panel: layout.panel(),
        language,
    }
}

fn area_of(case: &AnyCase) -> Area {
    Area { rows: 0..case.size().rows, columns: 0..case.size().columns }
}

/// Confines drawing to `frame`, less the `holes`.
fn clip(pen: &Pen, frame: Rect, holes: impl Iterator<Item = Rect>) {
    pen.context.begin_path();
    for Rect { x, y, width, height } in holes.chain([frame]) {
        pen.context.rect(x, y, width, height);
    }
    pen.context.clip_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
}
