//! The .slc reader, which the declaration selects.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    gridstep_fuzz::exercise(&format!("<?xml version=\"1.0\"?>\n{text}"));
});
