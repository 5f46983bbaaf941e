//! Sokoban: the solver, the hints, and the routes behind a click.
//!
//! One step of a search carries one box any distance (`carry`). Several searches by feature space
//! (`fess`) take turns (`portfolio`), each steered by a packing order (`plan`) and by `advisors`,
//! and pruned by `deadlock`.

mod advisors;
mod bits;
mod carry;
mod cells;
mod corral;
mod course;
mod cuts;
mod deadlock;
mod features;
mod fess;
mod freeze;
mod hints;
mod hotspots;
mod map;
mod matching;
mod packing;
mod plan;
mod portfolio;
mod position;
mod route;
mod tree;

use gridstep_engine::Setup;

pub use self::hints::{Hints, hints};
pub use self::route::{push, walk};
use crate::Search;

pub(crate) fn search(setup: &Setup, memory_bytes: usize) -> Box<dyn Search> {
    Box::new(portfolio::Portfolio::new(&setup.board, memory_bytes))
}
