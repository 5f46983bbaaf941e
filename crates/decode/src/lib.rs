//! Bytes to text. No format that we read declares its encoding truthfully, so it is guessed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Guessing is slow, so it sees only this many bytes beyond the ASCII that a file begins with.
const SAMPLE: usize = 256 << 10;

#[cfg_attr(feature = "page", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> String {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, _, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // UTF-16 without a byte-order mark has a NUL beside each ASCII character.
    text.replace('\0', "")
}
