//! The facts about a problem that hold for all its cases.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::scene::Symbol;
use crate::{Phrase, Text, Unit};

pub struct Info {
    /// What commands and stored records call it. It never changes.
    pub name: &'static str,
    /// Its number at the Baekjoon judge.
    pub number: u32,
    /// The judge's limits, for C and C++.
    pub seconds: u64,
    pub megabytes: usize,
    pub title: Text,
    pub unit: &'static Unit,
    /// Whether the tape shows each step's number, and not only its key.
    pub is_numbered: bool,
    /// The number of the first row and column, if its input has coordinates.
    pub first_index: Option<usize>,
    /// Whether the board's rows and columns mean anything, and are not just how it is laid out.
    pub has_rulers: bool,
    /// Whether one piece is the player, for a view to follow.
    pub has_player: bool,
    /// For a problem that asks for the best of many choices. Its steps show one such choice.
    pub aim: Option<Aim>,
    /// The line that ends an input of many cases. It is empty where an input holds one.
    pub closing: &'static str,
    /// The word that opens a line such as `Game 1: complete`. It is empty where answers are numbers.
    pub verdict: &'static str,
    pub symbols: &'static [Symbol],
    /// The symbol that stands for the problem in lists.
    pub emblem: u8,
    /// Whether its frames draw in a panel beside the board.
    pub has_panel: bool,
    pub outcomes: &'static [&'static Outcome],
    /// The input that it opens with, which is the first example of its [`Manual`].
    pub example: &'static str,
    /// Words, in lower case, that are likely in a program for it and in no other.
    pub keywords: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Most,
    Fewest,
}

impl Info {
    /// The other fields are as for most problems, and each overrides those in which it differs.
    pub const fn new(
        name: &'static str,
        number: u32,
        symbols: &'static [Symbol],
        manual: &Manual,
    ) -> Self {
        Self {
            name,
            number,
            seconds: 1,
            megabytes: 512,
            title: Text("", ""),
            unit: Unit::STEP,
            is_numbered: true,
            first_index: None,
            has_rulers: true,
            has_player: false,
            aim: None,
            closing: "",
            verdict: "",
            symbols,
            emblem: b' ',
            has_panel: false,
            outcomes: &[],
            example: manual.examples[0].text,
            keywords: &[],
        }
    }

    pub fn symbol(&self, byte: u8) -> Option<&'static Symbol> {
        self.symbols.iter().find(|symbol| symbol.byte == byte)
    }

    /// Whether its steps print, so that an answer has no fixed number of lines.
    pub fn prints_on_the_way(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.prints)
    }

    pub fn has_many_cases(&self) -> bool {
        !self.closing.is_empty()
    }

    /// A step's sentence, opened by its label.
    pub fn tell_step(&self, number: usize, sentence: Phrase) -> Phrase {
        words::step((self.unit.label)(number), sentence)
    }
}

mod words {
    crate::phrases! {
        step(label, sentence) "{label}. {sentence}" "{label}: {sentence}"
    }
}

/// It is apart from the [`Info`], so that the page can load it when it is asked for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Manual {
    pub input: Text,
    pub steps: &'static [Text],
    pub output: Text,
    /// For the docs: how a case's [work](crate::Written::work) is counted, if it has any.
    #[serde(skip)]
    pub work: Option<&'static str>,
    pub examples: &'static [Example],
}

/// An input of our own that shows one rule, or one trap that programs fall into.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Example {
    pub title: Text,
    pub text: &'static str,
}

/// Defines a problem's `MANUAL`. As with its [phrases](crate::phrases), each text stands in English
/// and then in Korean.
#[macro_export]
macro_rules! manual {
    (
        input $input:literal $korean_input:literal
        $(step $step:literal $korean_step:literal)+
        output $output:literal $korean_output:literal
        $(work $work:literal)?
        $(example $title:literal $korean_title:literal $text:literal)+
    ) => {
        pub static MANUAL: $crate::Manual = $crate::Manual {
            input: $crate::Text($input, $korean_input),
            steps: &[$($crate::Text($step, $korean_step)),+],
            output: $crate::Text($output, $korean_output),
            work: [$($work)?].first().copied(),
            examples: &[$($crate::Example { title: $crate::Text($title, $korean_title), text: $text }),+],
        };
    };
}

/// What a step came to. Each is a static of its problem, and equal only to itself.
pub struct Outcome {
    pub name: &'static str,
    pub mark: Option<Mark>,
    /// Whether the step adds a line to the output.
    pub prints: bool,
}

/// How the timeline shows an outcome.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mark {
    pub tone: Tone,
    pub label: Text,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Progress,
    Setback,
    Event,
    Success,
    Failure,
}

impl Outcome {
    pub const fn plain(name: &'static str) -> Self {
        Self { name, mark: None, prints: false }
    }

    pub const fn marked(name: &'static str, tone: Tone, label: Text) -> Self {
        Self { name, mark: Some(Mark { tone, label }), prints: false }
    }

    pub fn tone(&self) -> Option<Tone> {
        self.mark.as_ref().map(|mark| mark.tone)
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Outcome {}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}
