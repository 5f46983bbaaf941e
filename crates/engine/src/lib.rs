//! Text → cases → timeline → scene, and the judge's output, for any [`Problem`].
//!
//! There is no I/O and no clock here, and no problem's rules: those are in `gridstep-problems`.

pub mod align;
mod any;
mod bearing;
pub mod compare;
mod declared;
mod finding;
pub mod form;
mod geometry;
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
mod unit;

pub use any::{AnyCase, AnyProblem, AnyState, judge_input};
pub use declared::Declared;
pub use finding::{Finding, Part};
pub use geometry::{Area, Cell, Direction};
pub use grid::Grid;
pub use info::{Aim, Example, Info, Manual, Mark, Outcome, Tone};
pub use input::{Input, Level, Options, Solution};
pub use link::Link;
pub use message::{Message, Place, Severity};
pub use phrase::{Language, Phrase, Text};
pub use problem::{Animation, Counts, NO_KEY, Problem, Size, State, Story, Written, print_line};
pub use scene::Symbol;
pub use timeline::{Step, Timeline};
pub use unit::Unit;
