//! The goals of one way of moving boxes, and the dead spots from which none can be reached.

use fixedbitset::FixedBitSet;

use super::{Carrier, FAR, Map, Spot, Way};

pub struct Course {
    pub way: Way,
    pub goals: FixedBitSet,
    /// From each spot to the nearest goal.
    pub distances: Vec<u32>,
    /// Spots from which no goal can be reached, the wall included.
    pub dead: Vec<bool>,
}

impl Course {
    pub fn new(map: &Map, way: Way) -> Self {
        let distances = Carrier::default().distances(map, way, &[], map.goals(way));
        let dead = distances.iter().map(|&distance| distance == FAR).collect();
        Self { way, goals: map.set_of(map.goals(way).iter().copied()), distances, dead }
    }

    pub fn is_done(&self, boxes: &[Spot]) -> bool {
        boxes.iter().all(|&spot| self.goals.contains(spot))
    }
}
