//! A canvas, and what is drawn on it. Poses are in device pixels here.

use std::f64::consts::TAU;

use gridstep_engine::scene::sprite::{self, Shape, Tiny};
use gridstep_engine::scene::{Figure, Ink, Point, Pose, Sprite};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::Layout;

/// Below this many pixels a sprite's details are only noise.
pub const LEAST_DETAILED: f64 = 11.0;
const LEAST_LEGIBLE: f64 = 5.0;

pub type Painted = Result<(), JsValue>;

pub struct Pen {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

/// Fills a square canvas.
pub fn filling(side: f64) -> Pose {
    Pose::new((side / 2.0, side / 2.0), side)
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
        let is_tiny = pose.side < LEAST_DETAILED;
        let shapes = match sprite.tiny {
            Tiny::Square(ink) if is_tiny => {
                self.fill_square(pose, ink.colour(dark));
                return Ok(());
            }
            Tiny::Shapes(shapes) if is_tiny => shapes,
            _ => sprite.detailed,
        };
        if shapes.is_empty() || pose.opacity == 0.0 {
            return Ok(());
        }
        self.posed(pose, || self.draw_shapes(shapes, dark))
    }

    /// With no transform, since thousands of explosions can share a frame.
    fn fill_square(&self, Pose { centre: (x, y), side, opacity, .. }: Pose, colour: &str) {
        self.context.set_global_alpha(opacity);
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
        self.context.set_global_alpha(1.0);
    }

    /// Figures are in cells, and `layout` says where those are.
    pub fn draw_figures(&self, figures: &[Figure], layout: &Layout, dark: bool) -> Painted {
        figures
            .iter()
            .try_for_each(|figure| self.draw_figure(figure, |pose| layout.in_pixels(pose), dark))
    }

    /// `in_pixels` turns the figure's own units into pixels.
    pub fn draw_figure(
        &self,
        figure: &Figure,
        in_pixels: impl Fn(Pose) -> Pose,
        dark: bool,
    ) -> Painted {
        match *figure {
            Figure::Sprite(sprite, pose) => self.draw(sprite, in_pixels(pose), dark),
            Figure::Label { pose, .. } if in_pixels(pose).side < LEAST_LEGIBLE => Ok(()),
            Figure::Label { ref text, ink, pose, room } => self.posed(in_pixels(pose), || {
                self.letter(text, ink.colour(dark), sprite::SIDE as usize, room * sprite::SIDE)
            }),
            Figure::Stroke { ref points, ink, width } => {
                let points = points.iter().map(|&point| in_pixels(Pose::new(point, width)).centre);
                self.stroke(points, ink, in_pixels(Pose::new((0.0, 0.0), width)).side, dark);
                Ok(())
            }
        }
    }

    /// Calls `draw` with the pose's square as one of a sprite's side.
    fn posed(&self, pose: Pose, draw: impl FnOnce() -> Painted) -> Painted {
        let (context, scale) = (&self.context, pose.side / sprite::SIDE);
        context.save();
        context.set_global_alpha(pose.opacity);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.translate(pose.centre.0, pose.centre.1)?;
        context.rotate(pose.turn * TAU)?;
        context.scale(scale * pose.stretch.0, scale * pose.stretch.1)?;
        context.translate(-sprite::SIDE / 2.0, -sprite::SIDE / 2.0)?;
        let drawn = draw();
        context.restore();
        drawn
    }

    fn letter(&self, text: &str, colour: &str, size: usize, room: f64) -> Painted {
        let (context, middle) = (&self.context, sprite::SIDE / 2.0);
        context.set_font(&format!("700 {size}px system-ui, sans-serif"));
        context.set_text_align("center");
        context.set_text_baseline("alphabetic");
        context.set_fill_style_str(colour);
        // Digits are about 0.72 of the size tall in any font, while "middle" varies.
        context.fill_text_with_max_width(text, middle, middle + 0.36 * size as f64, room)
    }

    fn stroke(&self, points: impl Iterator<Item = Point>, ink: Ink, width: f64, dark: bool) {
        let context = &self.context;
        context.begin_path();
        // A stroke of no length would not show.
        for (index, (x, y)) in points.enumerate() {
            context.line_to(x + if index == 0 { 0.01 } else { 0.0 }, y);
        }
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_line_width(width.max(1.0));
        context.set_stroke_style_str(ink.colour(dark));
        context.stroke();
    }

    fn draw_shapes(&self, shapes: &[Shape], dark: bool) -> Painted {
        shapes.iter().try_for_each(|shape| self.draw_shape(shape, dark))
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
            Shape::Lettering(ink, size, text) => {
                return self.letter(text, ink.colour(dark), size as usize, sprite::SIDE);
            }
            Shape::Group(shapes) => return self.draw_shapes(shapes, dark),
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
