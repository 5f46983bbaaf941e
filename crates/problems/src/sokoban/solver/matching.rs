//! Every box needs a goal of its own.

use super::{Carrier, Map, Spot, Way};

/// The goals that a lone box can reach from each spot, a bit for each.
pub struct Reach {
    words: usize,
    goals: Vec<u64>,
}

impl Reach {
    /// `walls` are frozen boxes, each of which keeps the goal that it stands on.
    pub fn new(map: &Map, way: Way, walls: &[Spot], carrier: &mut Carrier) -> Self {
        let words = map.goals(way).len().div_ceil(64);
        let mut goals = vec![0; words * map.size()];
        let blocked = map.blocked_by(walls);
        carrier.cuts.survey(map, &blocked, map.floor());
        for (index, &goal) in map.goals(way).iter().enumerate() {
            carrier.gather(map, way, &blocked, &[goal]);
            for spot in carrier.stops.iter().map(|stop| stop.spot as Spot).chain([goal]) {
                goals[spot * words + index / 64] |= 1 << (index % 64);
            }
        }
        Self { words, goals }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.goals)
    }

    pub fn can_match(&self, boxes: &[Spot]) -> bool {
        let mut matching = Matching {
            reach: self,
            owners: vec![0; self.words * 64],
            taken: vec![0; self.words],
            tried: vec![0; self.words],
        };
        boxes.iter().all(|&spot| {
            matching.tried.fill(0);
            matching.place(spot)
        })
    }

    /// The first goal in reach of `spot` that is not excluded.
    fn first(&self, spot: Spot, excluded: &[u64]) -> Option<usize> {
        let words =
            self.goals[spot * self.words..].iter().zip(excluded).map(|(all, not)| all & !not);
        let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
        Some(index * 64 + word.trailing_zeros() as usize)
    }
}

struct Matching<'a> {
    reach: &'a Reach,
    owners: Vec<Spot>,
    taken: Vec<u64>,
    tried: Vec<u64>,
}

impl Matching<'_> {
    /// Finds a goal for one more box, by an augmenting path.
    fn place(&mut self, spot: Spot) -> bool {
        if let Some(goal) = self.reach.first(spot, &self.taken) {
            self.taken[goal / 64] |= 1 << (goal % 64);
            self.owners[goal] = spot;
            return true;
        }
        while let Some(goal) = self.reach.first(spot, &self.tried) {
            self.tried[goal / 64] |= 1 << (goal % 64);
            if self.place(self.owners[goal]) {
                self.owners[goal] = spot;
                return true;
            }
        }
        false
    }
}
