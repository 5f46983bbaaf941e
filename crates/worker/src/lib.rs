//! The page's long jobs. This is a second wasm binary, so that the first load stays small.

mod animation;
