//! A canvas, and sprites drawn on it.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::art::{self, Shape, Sprite};

/// Below this many pixels a sprite's details are only noise.
pub const LEAST_DETAILED: f64 = 11.0;

pub type Painted = Result<(), JsValue>;

pub struct Pen {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

/// Where and how a sprite is drawn, in device pixels.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: (f64, f64),
    pub side: f64,
    pub opacity: f64,
    pub turn: f64,
    pub mirrored: bool,
}

impl Pose {
    pub fn new(centre: (f64, f64), side: f64) -> Self {
        Self { centre, side, opacity: 1.0, turn: 0.0, mirrored: false }
    }

    /// Fills a square canvas.
    pub fn filling(side: f64) -> Self {
        Self::new((side / 2.0, side / 2.0), side)
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { side: self.side * factor, ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Moved by a fraction of its side.
    pub fn nudged(self, right: f64, down: f64) -> Self {
        let (x, y) = self.centre;
        Self { centre: (x + right * self.side, y + down * self.side), ..self }
    }
}

impl Pen {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?.ok_or_else(no_context)?.unchecked_into();
        Ok(Self { canvas, context })
    }

    /// Another canvas, off the page.
    pub fn spare(&self, width: usize, height: usize) -> Result<Self, JsValue> {
        let document = self.canvas.owner_document().ok_or_else(no_context)?;
        let spare = Self::new(document.create_element("canvas")?.unchecked_into())?;
        spare.resize(width, height);
        Ok(spare)
    }

    pub fn size(&self) -> (f64, f64) {
        (self.canvas.width().into(), self.canvas.height().into())
    }

    pub fn resize(&self, width: usize, height: usize) {
        if self.size() != (width as f64, height as f64) {
            self.canvas.set_width(width as u32);
            self.canvas.set_height(height as u32);
        }
    }

    pub fn clear(&self) {
        let (width, height) = self.size();
        self.context.clear_rect(0.0, 0.0, width, height);
    }

    pub fn draw(&self, sprite: Sprite, pose: Pose, dark: bool) -> Painted {
        let context = &self.context;
        let shapes = if pose.side < LEAST_DETAILED { sprite.simple } else { sprite.detailed };
        // Thousands of explosions can share a frame, and each is then a plain square.
        if let [Shape::Rect(ink, art::WHOLE)] = shapes {
            let Pose { centre: (x, y), side, opacity, .. } = pose;
            context.set_global_alpha(opacity);
            context.set_fill_style_str(ink.colour(dark));
            context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            context.set_global_alpha(1.0);
            return Ok(());
        }
        let scale = pose.side / art::SIDE;
        context.save();
        context.set_global_alpha(pose.opacity);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.translate(pose.centre.0, pose.centre.1)?;
        context.rotate(pose.turn * TAU)?;
        context.scale(if pose.mirrored { -scale } else { scale }, scale)?;
        context.translate(-art::SIDE / 2.0, -art::SIDE / 2.0)?;
        let drawn = shapes.iter().try_for_each(|shape| self.draw_shape(shape, dark));
        context.restore();
        drawn
    }

    fn draw_shape(&self, shape: &Shape, dark: bool) -> Painted {
        let context = &self.context;
        let (ink, path) = match *shape {
            Shape::Rect(ink, sizes) => {
                let ([x, y, width, height, radius], path) = (sizes.map(f64::from), Path2d::new()?);
                path.round_rect_with_f64(x, y, width, height, radius)?;
                (ink, path)
            }
            Shape::Disc(ink, sizes) => {
                let ([x, y, radius], path) = (sizes.map(f64::from), Path2d::new()?);
                path.arc(x, y, radius, 0.0, TAU)?;
                (ink, path)
            }
            Shape::Fill(ink, path) => (ink, Path2d::new_with_path_string(path)?),
            Shape::Line(ink, width, path) => {
                context.set_stroke_style_str(ink.colour(dark));
                context.set_line_width(width.into());
                context.stroke_with_path(&Path2d::new_with_path_string(path)?);
                return Ok(());
            }
        };
        context.set_fill_style_str(ink.colour(dark));
        context.fill_with_path_2d(&path);
        Ok(())
    }
}

fn no_context() -> JsValue {
    js_sys::Error::new("the canvas has no 2D context").into()
}
