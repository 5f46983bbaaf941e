//! The page's long jobs. This is a second wasm binary, so that the first load stays small.

mod animation;
mod checking;
mod solving;

use gridstep_engine::{Rules, games};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn rules_named(name: &str) -> Result<&'static Rules, JsValue> {
    games::named(name).ok_or_else(|| JsError::new("no such rules").into())
}

/// Maps become plain objects, as the generated types say.
fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}
