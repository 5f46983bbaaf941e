//! Bytes to text. No format that we read declares its encoding truthfully, so it is inferred.

use crate::limits::Limit;
use crate::{Message, Place, limits};

/// The most bytes that can hold a text within the limit: UTF-16, with its byte-order mark.
pub const MOST_BYTES: usize = 2 * limits::TEXT + 2;

/// Decodes bytes in the encoding with this WHATWG label, or fails if they are malformed. The
/// caller supplies it because a browser already has the tables, which are large.
pub type Decoder<'a> = &'a dyn Fn(&str, &[u8]) -> Option<String>;

pub fn decode(bytes: Vec<u8>, legacy: Decoder) -> Result<String, Message> {
    if bytes.len() > MOST_BYTES {
        return Err(too_much_text());
    }
    if let Some(text) = utf16(&bytes) {
        return Ok(text);
    }
    if bytes.len() > limits::TEXT {
        return Err(too_much_text());
    }
    String::from_utf8(bytes).or_else(|error| {
        let bytes = error.as_bytes();
        let text = guesses(bytes).iter().find_map(|label| legacy(label, bytes));
        Ok(text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned()))
    })
}

pub fn too_much_text() -> Message {
    Message::error(Place::START, Limit::Text.passed())
}

/// Without a byte-order mark, the zero halves of ASCII characters give UTF-16 away.
fn utf16(bytes: &[u8]) -> Option<String> {
    let zeros =
        |offset| bytes.iter().take(256).skip(offset).step_by(2).filter(|&&b| b == 0).count();
    let enough = bytes.len().min(256) / 8;
    let (body, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, body @ ..] => (body, u16::from_le_bytes),
        [0xfe, 0xff, body @ ..] => (body, u16::from_be_bytes),
        _ if zeros(1) > enough.max(zeros(0)) => (bytes, u16::from_le_bytes),
        _ if zeros(0) > enough => (bytes, u16::from_be_bytes),
        _ => return None,
    };
    let units = body.as_chunks().0.iter().map(|&pair| unit(pair));
    Some(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// Accented letters stand alone among ASCII ones. Korean and Japanese come in runs, and the
/// common Japanese characters begin with a byte that common Korean ones never have.
fn guesses(bytes: &[u8]) -> &'static [&'static str] {
    let count = |wanted: fn(&u8) -> bool| bytes.iter().filter(|byte| wanted(byte)).count();
    let high = count(|byte| !byte.is_ascii());
    let alone = bytes.split(u8::is_ascii).filter(|run| run.len() == 1).count();
    let japanese = count(|byte| matches!(byte, 0x81..=0x83 | 0x88..=0x90));
    if bytes.starts_with("\u{feff}".as_bytes()) {
        &[]
    } else if japanese * 5 > high {
        &["shift_jis", "euc-kr", "windows-1252"]
    } else if alone * 3 < high {
        &["euc-kr", "shift_jis", "windows-1252"]
    } else {
        &["windows-1252"]
    }
}
