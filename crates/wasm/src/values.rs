//! The values that cross the boundary, and the one place where errors convert.

use std::rc::Rc;

use gridstep_engine::{AnyProblem, Input, Language, Level, Phrase, Severity, Size, limits};
use js_sys::{ArrayBuffer, JsString, Object, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ rules?: string | number }")]
    pub type LoadOptions;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &LoadOptions) -> JsValue;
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
    #[serde(skip_serializing_if = "JsValue::is_undefined", with = "serde_wasm_bindgen::preserve")]
    #[tsify(optional, type = "string")]
    author: JsValue,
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
    /// For an input that fits several problems, their names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    candidates: Vec<&'static str>,
    /// For an input that names no problem and that none can play, the one that it was taken for.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
}

impl Loaded {
    pub fn new(input: &Input) -> Self {
        let mut authors = Authors::default();
        let games = input.levels.iter().map(|level| Game::new(level, authors.of(level))).collect();
        let messages = input.errors().take(MOST_ERRORS).chain(&input.notes).map(Message::new);
        Self { rules: input.rules(), games, messages: messages.collect() }
    }
}

/// A collection's author crosses the boundary once, and its levels share that string.
#[derive(Default)]
struct Authors {
    shared: Option<(Rc<str>, JsValue)>,
}

impl Authors {
    fn of(&mut self, level: &Level) -> JsValue {
        match (&level.author, &self.shared) {
            (None, _) => JsValue::UNDEFINED,
            (Some(author), Some((known, string))) if Rc::ptr_eq(author, known) => string.clone(),
            (Some(author), _) => {
                let string = JsValue::from_str(author);
                if Rc::strong_count(author) > 1 {
                    self.shared = Some((author.clone(), string.clone()));
                }
                string
            }
        }
    }
}

impl Game {
    fn new(level: &Level, author: JsValue) -> Self {
        let Size { rows, columns, moves } =
            level.case().map(|case| case.size()).unwrap_or_default();
        Self { rows, columns, moves, title: level.title.clone(), author, broken: rows == 0 }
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
            candidates: message.candidates.clone(),
            rules: message.assumed,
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

/// The problem that the options name, if they do.
pub fn problem(options: Option<LoadOptions>) -> Result<Option<&'static AnyProblem>, JsValue> {
    let rules = options.map(|options| options.rules());
    let Some(rules) = rules.filter(|rules| !rules.is_undefined() && !rules.is_null()) else {
        return Ok(None);
    };
    let name = rules.as_string().or_else(|| Some((rules.as_f64()? as u32).to_string()));
    let unknown = || js_sys::RangeError::new("rules must be a problem's name or number").into();
    name.and_then(|name| gridstep_problems::named(&name)).map(Some).ok_or_else(unknown)
}

/// Lengths are checked first, so that an oversized input is never copied in.
pub fn text(input: &JsValue) -> Result<String, JsValue> {
    let too_long = || Err(throw(limits::too_much_text()));
    if let Some(text) = input.dyn_ref::<JsString>() {
        if text.length() as usize > limits::TEXT {
            return too_long();
        }
        return Ok(String::from_utf8(TextEncoder::new().encode(text)).unwrap_or_default());
    }
    let bytes = match input.dyn_ref::<Uint8Array>() {
        // The tables of encodings are too large for the page's first load.
        _ if cfg!(feature = "page") => return Err(JsValue::UNDEFINED),
        Some(bytes) => bytes.clone(),
        None if input.is_instance_of::<ArrayBuffer>() => Uint8Array::new(input),
        None => return Err(js_sys::TypeError::new("the input must be a string or bytes").into()),
    };
    if bytes.length() as usize > limits::FILE {
        return too_long();
    }
    Ok(gridstep_decode::decode(bytes.to_vec()))
}
