//! Decoding, telling the format, and mostly the judge's reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = gridstep_engine::read::decode::decode(bytes.to_vec(), &|_, _| None) {
        gridstep_fuzz::exercise(&text);
    }
});
