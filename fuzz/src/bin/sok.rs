//! The XSB and .sok reader, which a first level selects.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    gridstep_fuzz::exercise(&format!("#@$.#\n{text}"));
});
