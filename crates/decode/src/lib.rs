//! Bytes to text. No format that we read declares its encoding truthfully, so it is guessed.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Guessing is slow, so it sees only this many bytes beyond the ASCII that a file begins with.
const SAMPLE: usize = 256 << 10;

#[cfg_attr(feature = "page", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: Vec<u8>) -> String {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    match detector.guess(None, Utf8Detection::Allow).decode(&bytes).0 {
        // The bytes are the text already, and a large input is not worth a copy.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    }
}
