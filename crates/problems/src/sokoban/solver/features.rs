//! What a position is judged by.

use fixedbitset::FixedBitSet;

use super::corral::urgent_boxes;
use super::deadlock::Deadlocks;
use super::hotspots::{Hotspots, is_doorway};
use super::{Bucket, Carrier, Carry, Course, HOME, Map, Move, Plan, Position, Spot, Way, Zones};

/// What the searches that go one way have in common.
pub struct Guide {
    pub course: Course,
    pub hotspots: Hotspots,
    pub deadlocks: Deadlocks,
    pub carrier: Carrier,
    doorways: FixedBitSet,
}

#[derive(Clone, Copy)]
pub struct Features {
    pub packed: usize,
    pub astray: usize,
    pub zones: usize,
    /// Boxes that stand between rooms.
    pub doorways: usize,
    /// Pairs of boxes of which one bars the other's way.
    pub hotspots: usize,
    /// The spots that the worker can walk to.
    pub room: usize,
    pub distance: usize,
}

/// The features in one number, the weightiest in its highest bits. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// Whether it is better by more than room and distance, which change with most moves.
    pub fn is_a_gain_on(self, other: Self) -> bool {
        self.0 >> (ROOM_BITS + DISTANCE_BITS) < other.0 >> (ROOM_BITS + DISTANCE_BITS)
    }
}

const ROOM_BITS: u32 = 12;
const DISTANCE_BITS: u32 = 15;

/// A move, and the position that it leads to.
pub struct Choice {
    pub step: Move,
    pub features: Features,
    pub rank: Rank,
}

impl Features {
    pub fn rank(&self) -> Rank {
        let fields = [
            (1023_usize.saturating_sub(self.packed), 10),
            (self.zones, 7),
            (self.astray, 6),
            (self.doorways, 6),
            (self.hotspots, 8),
            (4095_usize.saturating_sub(self.room), ROOM_BITS),
            (self.distance, DISTANCE_BITS),
        ];
        let append =
            |rank, (value, bits): (usize, u32)| rank << bits | value.min((1 << bits) - 1) as u64;
        Rank(fields.into_iter().fold(0, append))
    }

    /// The place in feature space.
    pub fn bucket(&self) -> Bucket {
        [self.packed, self.zones, self.astray, self.doorways].map(|value| value as u16)
    }
}

impl Guide {
    pub fn new(map: &Map, course: Course) -> Self {
        let doorways =
            map.floor().filter(|&spot| is_doorway(map, spot) && !course.goals.contains(spot));
        Self {
            doorways: map.set_of(doorways),
            course,
            hotspots: Hotspots::default(),
            deadlocks: Deadlocks::default(),
            carrier: Carrier::default(),
        }
    }

    /// The features of a position, and of what each move that is worth trying leads to.
    pub fn assess(
        &mut self,
        map: &Map,
        plan: &Plan,
        position: &Position,
        zones: &Zones,
    ) -> (Features, Vec<Choice>) {
        let Self { course, hotspots, doorways, carrier, .. } = self;
        let boxes = map.set_of(position.boxes.iter().copied());
        let mut heat = vec![0; map.size()];
        position.boxes.iter().for_each(|&spot| hotspots.warm(&mut heat, spot, 1));
        let distance = |spot: Spot| course.distances[spot].min(u16::MAX.into()) as usize;
        let gauge = plan.gauge(boxes.clone());
        let own = Features {
            packed: gauge.packed,
            astray: gauge.astray,
            zones: zones.count,
            doorways: doorways.intersection_count(&boxes),
            hotspots: position.boxes.iter().map(|&spot| heat[spot] as usize).sum::<usize>() / 2,
            room: zones.spots.partition_point(|&spot| zones.of[spot] == HOME),
            distance: position.boxes.iter().map(|&spot| distance(spot)).sum(),
        };

        let urgent = if course.way == Way::Push { urgent_boxes(map, course, zones) } else { None };
        let movable = urgent.as_ref().unwrap_or(&position.boxes);
        let (mut choices, mut lifted) = (Vec::with_capacity(128), None);
        let mut others = plan.gauge(boxes);
        carrier.each_move(map, course, position, zones, movable, |carry| {
            let Carry { step, zones, room, .. } = carry;
            let (from, to) = (Spot::from(step.from), Spot::from(step.to));
            if lifted != Some(from) {
                lifted.replace(from).into_iter().for_each(|spot| hotspots.warm(&mut heat, spot, 1));
                hotspots.warm(&mut heat, from, -1);
                others = gauge.flipped(from);
            }
            let (packed, astray) = others.with(to);
            let features = Features {
                packed,
                astray,
                zones,
                doorways: own.doorways + usize::from(doorways.contains(to))
                    - usize::from(doorways.contains(from)),
                hotspots: own.hotspots + heat[to] as usize - heat[from] as usize,
                room,
                distance: own.distance + distance(to) - distance(from),
            };
            choices.push(Choice { step, features, rank: features.rank() });
        });
        (own, choices)
    }
}
