//! The problems' rules and examples. The site's build takes them from here, for the catalogue.

use std::collections::BTreeMap;

use gridstep_engine::Manual;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize, Tsify)]
pub struct Manuals(
    #[tsify(type = "Record<string, Manual>")] BTreeMap<&'static str, &'static Manual>,
);

#[wasm_bindgen]
pub fn manuals() -> Result<Ts<Manuals>, JsValue> {
    let by_name = gridstep_problems::manuals().map(|(info, manual)| (info.name, manual));
    to_js(&Manuals(by_name.collect()))
}
