//! Finds the smallest input, and the exact move, at which a program parts from the rules.
//!
//! There is no I/O and no clock here. Whoever calls [`check`] supplies the [`Program`].

mod blemish;
mod cause;
mod chance;
mod checkable;
mod clue;
pub mod cuts;
mod identify;
mod judge;
mod plan;
mod program;
mod report;
mod search;
mod shrink;
mod suite;
mod words;

pub use self::cause::{Cause, misses_a_file};
pub use self::chance::Chance;
pub use self::checkable::{Checkable, Checker, Cut, Cuts, Recipe, Restartable};
pub use self::clue::Clue;
pub use self::identify::{identify, lacks_a_main};
pub use self::program::{Ending, OUTPUT_LIMIT, Program, Progress, Run};
pub use self::report::{Fault, Report, Verdict};
pub use self::search::check;
pub use self::suite::{Test, suite, tests};
