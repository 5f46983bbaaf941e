//! Paints a timeline on a canvas. It knows events and sprites, and no game's rules.

mod hints;
mod layer;
mod layout;
mod moment;
mod pen;
mod rulers;
pub mod still;

use gridstep_engine::{Cell, Game, Grid, Story, Timeline};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasWindingRule, HtmlCanvasElement};

pub use self::hints::Hints;
use self::layer::{Layer, Tiles};
use self::layout::Rect;
pub use self::layout::{Layout, View};
use self::moment::Moment;
pub use self::pen::{Painted, Pen, Pose};
use crate::art::{self, Sprite, effects};

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub dark: bool,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The number of the first row and column, if they are shown.
    pub rulers: Option<usize>,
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
    scene: Option<Scene>,
}

/// What holds for a whole game, at one size and in one theme.
struct Scenery {
    look: (usize, bool),
    ground: Grid,
    ground_tiles: Tiles,
    piece_tiles: Tiles,
}

/// What holds for all the frames of one move.
struct Scene {
    position: usize,
    /// The position before it, and its story.
    last_move: Option<(Box<dyn Game>, Story)>,
}

impl Scene {
    fn story(&self) -> Option<&Story> {
        self.last_move.as_ref().map(|(_, story)| story)
    }
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let pen = Pen::new(canvas)?;
        Ok(Self {
            style: Style { dark: false, ratio: 1.0, rulers: Some(0) },
            view: View::default(),
            hints: Hints::default(),
            disputed: Vec::new(),
            ground: Layer::new(&pen)?,
            before: Layer::new(&pen)?,
            after: Layer::new(&pen)?,
            pen,
            scenery: None,
            scene: None,
        })
    }

    /// The view is kept for a board of the same size, which is most likely the same one edited.
    pub fn forget_game(&mut self, next: &Grid) {
        if self.scenery.take().is_some_and(|scenery| scenery.ground.area() != next.area()) {
            self.view = View::default();
        }
        self.scene = None;
    }

    pub fn clear(&self) {
        self.pen.clear();
    }

    pub fn layout(&self, timeline: &Timeline) -> Layout {
        Layout::new(&timeline.setup().board.area(), self.pen.size(), &self.style, self.view)
    }

    pub fn paint(&mut self, timeline: &Timeline, t: f64) -> Painted {
        let mut layout = self.layout(timeline);
        let scenery = self.take_scenery(timeline, &layout)?;
        let scene = self.take_scene(timeline);
        if self.view.follows_player {
            let player = Moment::new(scene.story(), timeline.game().player(), &layout, t).walker;
            self.view.focus = layout.board_point(player);
            layout = self.layout(timeline);
        }
        self.pen.clear();
        self.pen.context.save();
        let painted = self.paint_board(timeline, &layout, &scenery, &scene, t);
        self.pen.context.restore();
        (self.scenery, self.scene) = (Some(scenery), Some(scene));
        painted.and_then(|()| rulers::draw(&self.pen, &layout, &self.style))
    }

    fn take_scenery(&mut self, timeline: &Timeline, layout: &Layout) -> Result<Scenery, JsValue> {
        let look @ (side, dark) = (layout.tile(), self.style.dark);
        let ground = match self.scenery.take() {
            Some(scenery) if scenery.look == look => return Ok(scenery),
            Some(scenery) => scenery.ground,
            None => timeline.game().ground(),
        };
        for layer in [&mut self.ground, &mut self.before, &mut self.after] {
            layer.forget();
        }
        let rules = timeline.setup().rules;
        let tiles = |sprite: fn(u8) -> Sprite| {
            Tiles::new(&self.pen, rules.cells, &|symbol| vec![sprite(symbol)], side, dark)
        };
        let art = art::of(rules);
        Ok(Scenery {
            look,
            ground,
            ground_tiles: tiles(art.ground)?,
            piece_tiles: tiles(art.piece)?,
        })
    }

    fn take_scene(&mut self, timeline: &Timeline) -> Scene {
        let position = timeline.position();
        self.scene.take().filter(|scene| scene.position == position).unwrap_or_else(|| {
            // After a step, the old "after" is the new "before".
            if position > 0 && self.after.holds(position - 1) {
                std::mem::swap(&mut self.before, &mut self.after);
            }
            Scene { position, last_move: timeline.last_story() }
        })
    }

    fn paint_board(
        &mut self,
        timeline: &Timeline,
        layout: &Layout,
        scenery: &Scenery,
        scene: &Scene,
        t: f64,
    ) -> Painted {
        let (pen, dark, visible) = (&self.pen, self.style.dark, &layout.visible);
        let story = scene.story();
        let moment = Moment::new(story, timeline.game().player(), layout, t);
        let draw_all = |sprites: &[_]| {
            sprites.iter().try_for_each(|&(sprite, pose)| pen.draw(sprite, pose, dark))
        };

        clip(pen, layout.window, std::iter::empty());
        pen.context.set_image_smoothing_enabled(layout.cell < 1.0);
        self.ground.update(0, || scenery.ground.clone(), visible, &scenery.ground_tiles)?;
        self.ground.copy(pen, layout, visible, (0.0, 0.0))?;
        draw_all(&moment.below)?;

        let heading = story.map(|story| story.heading).unwrap_or_default();
        pen.draw((art::of(timeline.setup().rules).player)(heading), moment.player, dark)?;

        match &scene.last_move {
            Some((before, _)) if !moment.slides.is_empty() => {
                self.before.update(
                    scene.position - 1,
                    || before.board(),
                    visible,
                    &scenery.piece_tiles,
                )?;
                pen.context.save();
                clip(pen, layout.window, moment.slides.iter().map(|(area, _)| layout.rect(area)));
                let still = self.before.copy(pen, layout, visible, (0.0, 0.0));
                pen.context.restore();
                still?;
                for &(area, shift) in &moment.slides {
                    self.before.copy(pen, layout, area, shift)?;
                }
            }
            _ => {
                self.after.update(
                    scene.position,
                    || timeline.game().board(),
                    visible,
                    &scenery.piece_tiles,
                )?;
                self.after.copy(pen, layout, visible, (0.0, 0.0))?;
            }
        }
        draw_all(&moment.above)?;
        // Arrows are about the next move, and would confuse the picture of this one.
        self.hints.draw(
            pen,
            layout,
            (t == 1.0).then(|| timeline.game()),
            art::of(timeline.setup().rules),
            dark,
        )?;
        if t == 1.0 && scene.position == timeline.end() {
            still::point_out(pen, layout, &self.disputed, dark)?;
        }

        let locator = Pose::new(moment.player.centre, 22.0 * self.style.ratio);
        if layout.cell < locator.side / 2.0 {
            pen.draw(effects::LOCATOR, locator, dark)?;
        }
        Ok(())
    }
}

/// Confines drawing to `frame`, less the `holes`.
fn clip(pen: &Pen, frame: Rect, holes: impl Iterator<Item = Rect>) {
    pen.context.begin_path();
    for Rect { x, y, width, height } in holes.chain([frame]) {
        pen.context.rect(x, y, width, height);
    }
    pen.context.clip_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
}
