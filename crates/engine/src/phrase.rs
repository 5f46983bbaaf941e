//! Things to say, kept as a code and values until a language is chosen.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

/// Words with no values in them: the English, and the Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn say(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::Korean => self.1,
        }
    }
}

/// A phrase's name, its English, its Korean and the names of its values, with tabs between them. As
/// one string, the page's phrases take 5 kB less to download.
///
/// `{n}` stands for the value `n`, and `{n|box|boxes}` for the number followed by the form that agrees with it.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording(pub &'static str);

impl Wording {
    fn name(&self) -> &'static str {
        self.0.split('\t').next().unwrap_or_default()
    }

    fn template(&self, language: Language) -> &'static str {
        self.0.split('\t').nth(1 + language as usize).unwrap_or_default()
    }

    fn index_of(&self, value: &str) -> Option<usize> {
        self.0.split('\t').skip(3).position(|name| name == value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    Literal(String),
    Text(Text),
    Phrase(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    wording: &'static Wording,
    values: Box<[Value]>,
}

/// Whether a template has a blank for each of the values, and for nothing else.
pub const fn has_blanks_for(template: &str, values: &[&str]) -> bool {
    let (mut rest, mut used) = (template.as_bytes(), 0_u32);
    while let [first, after @ ..] = rest {
        rest = after;
        if *first == b'{' {
            let mut index = 0;
            while index < values.len() && !opens_with(rest, values[index].as_bytes()) {
                index += 1;
            }
            used |= 1 << index;
        }
    }
    used == (1 << values.len()) - 1
}

const fn opens_with(blank: &[u8], name: &[u8]) -> bool {
    match (blank, name) {
        ([b'}' | b'|', ..], []) => true,
        ([one, blank @ ..], [other, name @ ..]) => *one == *other && opens_with(blank, name),
        _ => false,
    }
}

/// Defines a function for each phrase. It compiles only if both languages use all of its values.
#[macro_export]
macro_rules! phrases {
    ($($name:ident($($value:ident),*) $english:literal $korean:literal)*) => {
        $(pub fn $name($($value: impl Into<$crate::phrase::Value>),*) -> $crate::Phrase {
            static WORDING: $crate::phrase::Wording = $crate::phrase::Wording(concat!(
                stringify!($name), "\t", $english, "\t", $korean, $("\t", stringify!($value)),*
            ));
            const _: () = {
                let values: &[&str] = &[$(stringify!($value)),*];
                assert!($crate::phrase::has_blanks_for($english, values), "{}", $english);
                assert!($crate::phrase::has_blanks_for($korean, values), "{}", $korean);
            };
            $crate::Phrase::new(&WORDING, Box::new([$($value.into()),*]))
        })*
    };
}

impl Phrase {
    pub fn new(wording: &'static Wording, values: Box<[Value]>) -> Self {
        Self { wording, values }
    }

    /// A stable name for programs to match on, such as `row-length`.
    pub fn code(&self) -> String {
        self.wording.name().replace('_', "-")
    }

    /// Whether the two differ in their values at most.
    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self.wording, other.wording)
    }

    pub fn say(&self, language: Language) -> String {
        let mut rest = self.wording.template(language);
        let mut said = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((slot, after)) = after.split_once('}')
        {
            said += before;
            said += &self.fill(slot, language);
            rest = after;
        }
        said + rest
    }

    fn fill(&self, slot: &str, language: Language) -> String {
        let mut parts = slot.split('|');
        let index = parts.next().and_then(|name| self.wording.index_of(name));
        match index.and_then(|index| self.values.get(index)) {
            Some(Value::Number(number)) => match parts.nth(usize::from(*number != 1)) {
                Some(form) => format!("{} {form}", grouped(*number)),
                None => grouped(*number),
            },
            Some(Value::Literal(text)) => text.clone(),
            Some(Value::Text(text)) => text.say(language).into(),
            Some(Value::Phrase(phrase)) => phrase.say(language),
            None => format!("{{{slot}}}"),
        }
    }
}

fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const PHRASE: &str = "/** One text in each language. */\nexport interface Phrase { en: string; ko: string }\ntype Text = Phrase;";

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map([("en", self.say(Language::English)), ("ko", self.say(Language::Korean))])
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("en", self.0), ("ko", self.1)])
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        usize::try_from(number).map_or_else(|_| Self::Literal(number.to_string()), Self::Number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Literal(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Literal(text)
    }
}

/// A character that would not show is given by its code point.
impl From<char> for Value {
    fn from(symbol: char) -> Self {
        let hidden = symbol.is_control() || symbol.is_whitespace();
        Self::Literal(if hidden { format!("U+{:04X}", u32::from(symbol)) } else { symbol.into() })
    }
}

impl From<u8> for Value {
    fn from(symbol: u8) -> Self {
        char::from(symbol).into()
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

#[test]
fn a_template_uses_just_its_values() {
    let templates = ["{n|box|boxes} of {name}", "{name}", "{n} {name} {names}"];
    assert_eq!(templates.map(|it| has_blanks_for(it, &["n", "name"])), [true, false, false]);
}
