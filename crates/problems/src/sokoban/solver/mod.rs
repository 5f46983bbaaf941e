//! Sokoban: the solver, the hints, and the routes behind a click.
//!
//! One step of a search carries one box any distance (`carry`). Several searches by feature space
//! (`fess`) take turns (`portfolio`), each steered by a packing order (`plan`) and by `advisors`,
//! and pruned by `deadlock`.

mod advisors;
mod buckets;
mod carry;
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

use self::buckets::{Bucket, Buckets};
use self::carry::{Carrier, Carry, FAR};
use self::course::Course;
use self::features::{Choice, Features, Guide, Rank};
pub use self::hints::outlook;
use self::map::{KEYS, Map, Spot, WALL, Way};
use self::plan::Plan;
pub use self::portfolio::Portfolio;
use self::position::{BLOCKED, HOME, Move, Position, Table, Zones};
pub use self::route::{push, walk};
