//! What only Gridstep's own page needs. Internal: none of it is in the npm package.

mod canvas;
mod comparison;
mod facts;
mod levels;
mod links;
mod view;
mod workshop;

use wasm_bindgen::prelude::*;

use crate::{Playground, Session, values};

impl Playground {
    fn session(&self) -> Result<&Session, JsValue> {
        self.session.as_ref().ok_or_else(|| js_sys::Error::new("nothing is loaded").into())
    }
}

/// The text of a file, in whichever encoding it came.
#[wasm_bindgen]
pub fn decode(
    #[wasm_bindgen(unchecked_param_type = "ArrayBuffer")] bytes: &JsValue,
) -> Result<String, JsValue> {
    values::text(bytes)
}
