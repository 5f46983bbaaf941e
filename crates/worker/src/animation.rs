//! Looping GIFs. Each frame stores only the pixels that have changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

type Pixel = [u8; 4];

const TRANSPARENT: Pixel = [0; 4];
/// From 1 for the best colours to 30 for the quickest.
const QUANTISER_SPEED: i32 = 3;

#[wasm_bindgen]
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    shown: Vec<Pixel>,
}

#[wasm_bindgen]
impl Animation {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self, JsError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let width = usize::from(width);
        Ok(Self { encoder, width, shown: vec![TRANSPARENT; width * usize::from(height)] })
    }

    /// Adds an opaque RGBA picture, to be shown for this many hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], delay: u16) -> Result<(), JsError> {
        let pixels: &[Pixel] = rgba.as_chunks().0;
        if pixels.len() != self.shown.len() || pixels.is_empty() {
            return Err(JsError::new("the frame is not of the animation's size"));
        }
        let changed = |&at: &usize| pixels[at] != self.shown[at];
        let places = (0..pixels.len()).filter(changed).map(|at| (at % self.width, at / self.width));
        let (left, top, right, bottom) = places
            .map(|(x, y)| (x, y, x, y))
            .reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))
            .unwrap_or_default();

        let inside = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
        let mut patch: Vec<u8> = inside
            .map(|(x, y)| y * self.width + x)
            .flat_map(|at| if changed(&at) { pixels[at] } else { TRANSPARENT })
            .collect();
        let (width, height) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
        let frame = Frame::from_rgba_speed(width, height, &mut patch, QUANTISER_SPEED);
        let (left, top, dispose) = (left as u16, top as u16, DisposalMethod::Keep);
        self.encoder.write_frame(&Frame { left, top, delay, dispose, ..frame })?;
        self.shown.copy_from_slice(pixels);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
