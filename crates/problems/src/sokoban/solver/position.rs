//! Positions, the zones into which their boxes cut the floor, and their hashes.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::{Map, Spot, WALL};

#[derive(Clone)]
pub struct Position {
    pub boxes: Vec<Spot>,
    pub worker: Spot,
}

/// One box carried any distance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: u16,
    pub to: u16,
    /// Where the worker ends.
    pub worker: u16,
}

impl Position {
    pub fn after(&self, step: Move) -> Self {
        let moved = |&spot: &Spot| if spot == step.from.into() { step.to.into() } else { spot };
        Self { boxes: self.boxes.iter().map(moved).collect(), worker: step.worker.into() }
    }

    /// These boxes with the worker in each zone in turn.
    pub fn in_each_zone(map: &Map, boxes: &[Spot]) -> Vec<Self> {
        let mut zones = Zones::default();
        zones.split(map, &Self { boxes: boxes.to_vec(), worker: WALL });
        let mut workers = zones.spots.clone();
        workers.dedup_by_key(|spot| zones.of[*spot]);
        workers.into_iter().map(|worker| Self { boxes: boxes.to_vec(), worker }).collect()
    }
}

/// The connected parts of the free floor.
#[derive(Default)]
pub struct Zones {
    /// For each spot, one of the constants below, or a number above them for a corral.
    pub of: Vec<u16>,
    /// Zone by zone.
    pub spots: Vec<Spot>,
    pub count: usize,
    /// The same wherever the worker stands in his zone. Its 64 bits stand for the position.
    pub hash: u64,
}

pub const UNSEEN: u16 = 0;
pub const BLOCKED: u16 = 1;
pub const HOME: u16 = 2;

impl Zones {
    /// Finds the worker's zone alone, which is enough for the hash.
    pub fn enter(&mut self, map: &Map, position: &Position) {
        self.of.clear();
        self.of.resize(map.size(), UNSEEN);
        self.of[WALL] = BLOCKED;
        position.boxes.iter().for_each(|&spot| self.of[spot] = BLOCKED);
        self.spots.clear();
        self.count = 0;
        self.flood(map, position.worker);
        let first = self.spots.iter().min().unwrap_or(&WALL);
        self.hash = hash(&position.boxes) ^ scramble(!*first as u64);
    }

    /// Finds the other zones too, after [`enter`](Self::enter).
    pub fn complete(&mut self, map: &Map) {
        map.floor().for_each(|spot| self.flood(map, spot));
    }

    pub fn split(&mut self, map: &Map, position: &Position) {
        self.enter(map, position);
        self.complete(map);
    }

    pub fn is_corral(&self, spot: Spot) -> bool {
        !matches!(self.of[spot], BLOCKED | HOME)
    }

    #[inline]
    fn flood(&mut self, map: &Map, from: Spot) {
        if self.of[from] != UNSEEN {
            return;
        }
        let (zone, mut done) = (HOME + self.count as u16, self.spots.len());
        self.count += 1;
        self.of[from] = zone;
        self.spots.push(from);
        while let Some(&spot) = self.spots.get(done) {
            done += 1;
            for next in map.around(spot) {
                if self.of[next] == UNSEEN {
                    self.of[next] = zone;
                    self.spots.push(next);
                }
            }
        }
    }
}

/// The same in any order.
pub fn hash(spots: &[Spot]) -> u64 {
    spots.iter().fold(0, |hash, &spot| hash ^ scramble(spot as u64))
}

/// The output function of SplitMix64.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A map whose keys are hashes already.
pub type Table<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

#[derive(Default)]
pub struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
