//! Text → cases → timeline → scene, and the judge's output, for any [`Problem`].
//!
//! There is no I/O and no clock here, and no problem's rules: those are in `gridstep-problems`.

pub mod align;
mod any;
mod bearing;
pub mod compare;
mod grid;
mod info;
mod input;
pub mod keyed;
pub mod limits;
mod link;
mod message;
pub mod phrase;
mod problem;
pub mod read;
pub mod scene;
mod timeline;

pub use any::{AnyCase, AnyProblem, AnyState, judge_input};
pub use grid::{Area, Cell, Direction, Grid};
pub use info::{Example, Info, Mark, Outcome, Rules, Symbol, Tone};
pub use input::{Input, Level, Options, Solution};
pub use link::Link;
pub use message::{Message, Place, Severity};
pub use phrase::{Language, Phrase, Text};
pub use problem::{Counts, Finding, NO_KEY, Part, Problem, Size, State, Story};
pub use timeline::{Step, Timeline};
