//! The values that cross the boundary, and the one place where errors convert.

use gridstep_engine::read::decode;
use gridstep_engine::{Input, Language, Level, Phrase, Severity, Size, limits};
use js_sys::{ArrayBuffer, JsString, Object, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

#[wasm_bindgen(typescript_custom_section)]
const INPUT_ERROR: &str = "
/** What `load`, `select` and `output` throw for bad input. */
export type InputError = Error & Message;
/** What a step came to. Each problem has its own. */
export type Outcome = string;
";

// The generated glue copies a string a character at a time, which is slow for a long paste.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

const MOST_ERRORS: usize = 100;

/// What `load` found.
#[derive(Serialize, Tsify)]
pub struct Loaded {
    /// The problem's name.
    rules: &'static str,
    games: Vec<Game>,
    /// The first 100 errors that spoil a single game, and then notes.
    messages: Vec<Message>,
}

#[derive(Serialize, Tsify)]
pub struct Game {
    rows: usize,
    columns: usize,
    /// The moves given, ignored ones included.
    moves: usize,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[tsify(optional)]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[tsify(optional)]
    author: String,
    /// A broken level of a collection has no size, and cannot be selected.
    broken: bool,
}

/// An error or a note. Lines and columns count from 1, and a column is a Unicode code point.
#[derive(Serialize, Tsify)]
pub struct Message {
    severity: Severity,
    /// A stable name for the kind of message, such as `row-length`.
    code: String,
    line: usize,
    column: usize,
    /// How many columns the place spans.
    length: usize,
    /// The cause, in English.
    message: String,
    cause: Phrase,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Phrase>,
    /// How many more places the same note applies to.
    repeats: usize,
}

impl Loaded {
    pub fn new(input: &Input) -> Self {
        Self {
            rules: input.problem.info.name,
            games: input.levels.iter().map(Game::new).collect(),
            messages: input
                .errors()
                .take(MOST_ERRORS)
                .chain(&input.notes)
                .map(Message::new)
                .collect(),
        }
    }
}

impl Game {
    fn new(level: &Level) -> Self {
        let Size { rows, columns, moves } =
            level.case().map(|case| case.size()).unwrap_or_default();
        Self {
            rows,
            columns,
            moves,
            title: level.title.clone(),
            author: level.author.clone(),
            broken: rows == 0,
        }
    }
}

impl Message {
    fn new(message: &gridstep_engine::Message) -> Self {
        Self {
            severity: message.severity,
            code: message.cause.code(),
            line: message.place.line,
            column: message.place.column,
            length: message.place.length,
            message: message.headline().say(Language::English),
            cause: message.headline(),
            fix: message.fix.clone(),
            repeats: message.repeats,
        }
    }
}

/// Maps become plain objects, as the generated types say.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

pub fn throw(error: gridstep_engine::Message) -> JsValue {
    let message = Message::new(&error);
    match to_js(&message) {
        Ok(details) => {
            let error = js_sys::Error::new(&message.message);
            Object::assign(&error, details.js_value().unchecked_ref()).into()
        }
        Err(failure) => failure,
    }
}

/// Lengths are checked first, so that an oversized input is never copied in.
pub fn text(input: &JsValue) -> Result<String, JsValue> {
    let too_long = || Err(throw(decode::too_much_text()));
    if let Some(text) = input.dyn_ref::<JsString>() {
        if text.length() as usize > limits::TEXT {
            return too_long();
        }
        return Ok(String::from_utf8(TextEncoder::new().encode(text)).unwrap_or_default());
    }
    let bytes = match input.dyn_ref::<Uint8Array>() {
        Some(bytes) => bytes.clone(),
        None if input.is_instance_of::<ArrayBuffer>() => Uint8Array::new(input),
        None => return Err(js_sys::TypeError::new("the input must be a string or bytes").into()),
    };
    if bytes.length() as usize > decode::MOST_BYTES {
        return too_long();
    }
    decode::decode(bytes.to_vec(), &decode_legacy).map_err(throw)
}

fn decode_legacy(label: &str, bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}
