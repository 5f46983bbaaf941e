//! Text → games → timeline → story, and the judge's output. No I/O and no clock.
//!
//! ```
//! use gridstep_engine::{Input, Outcome, Timeline};
//!
//! let input = Input::read("1 5\nI...R\n566\n")?;
//! assert_eq!(input.output()?, "kraj 3\n");
//!
//! let mut timeline = Timeline::new(input.levels[0].setup()?);
//! timeline.seek(2);
//! assert_eq!(timeline.game().board().to_string(), ".IR..\n");
//! assert_eq!(timeline.step().unwrap().outcome, Outcome::Lost);
//! # Ok::<(), gridstep_engine::Message>(())
//! ```

pub mod compare;
mod edit;
mod game;
pub mod games;
mod grid;
mod input;
pub mod limits;
mod link;
mod message;
pub mod phrase;
mod read;
mod setup;
mod story;
mod timeline;

pub use game::{Counts, Game, Outcome, Rules};
pub use grid::{Area, Cell, Direction, Grid};
pub use input::{Input, Level, Options, Solution};
pub use link::Link;
pub use message::{Message, Place, Severity};
pub use phrase::{Language, Phrase};
pub use read::{Community, decode, read_moves, rules_of};
pub use setup::{Finding, Setup, Spot, judge_input};
pub use story::{Event, Story};
pub use timeline::{Step, Timeline};
