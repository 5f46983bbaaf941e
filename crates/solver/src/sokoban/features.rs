//! What a position is judged by, and the advisors that each try to improve one thing.

use super::bits::Bits;
use super::carry::{Carrier, Carry};
use super::cells::Cell;
use super::corral::urgent_boxes;
use super::deadlock::{Course, Deadlocks};
use super::hotspots::{Hotspots, is_doorway};
use super::map::{Map, Spot, Way};
use super::plan::Plan;
use super::position::{HOME, Move, Position, Zones};

/// What the searches that go one way have in common.
pub struct Guide {
    pub course: Course,
    pub hotspots: Hotspots,
    pub deadlocks: Deadlocks,
    pub carrier: Carrier,
    doorways: Bits,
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

/// Each says whether a move from the first position to the second is of the kind that it favours.
pub const ADVISORS: [fn(&Features, &Features) -> bool; 7] = [
    |old, new| new.packed > old.packed && new.zones <= old.zones,
    |old, new| new.packed > old.packed,
    |old, new| new.zones < old.zones && new.packed >= old.packed,
    |old, new| new.keeps(old) && new.doorways < old.doorways,
    |old, new| new.keeps(old) && new.hotspots < old.hotspots,
    |old, new| new.keeps(old) && new.astray < old.astray,
    |old, new| new.keeps(old) && new.room > old.room,
];

impl Features {
    fn keeps(&self, old: &Self) -> bool {
        self.packed >= old.packed && self.zones <= old.zones
    }

    /// Lower is better.
    pub fn rank(&self) -> u64 {
        let fields = [
            (1023_usize.saturating_sub(self.packed), 10),
            (self.zones, 7),
            (self.astray, 6),
            (self.doorways, 6),
            (self.hotspots, 8),
            (4095_usize.saturating_sub(self.room), 12),
            (self.distance, 15),
        ];
        fields
            .iter()
            .fold(0, |rank, &(value, bits)| rank << bits | value.min((1 << bits) - 1) as u64)
    }

    /// The place in feature space.
    pub fn cell(&self) -> Cell {
        [self.packed, self.zones, self.astray, self.doorways].map(|value| value as u16)
    }
}

impl Guide {
    pub fn new(map: &Map, course: Course) -> Self {
        let doorways = map.floor().filter(|&spot| is_doorway(map, spot) && !course.goals.has(spot));
        Self {
            doorways: Bits::of(map.size(), doorways),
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
    ) -> (Features, Vec<(Move, Features)>) {
        let Self { course, hotspots, doorways, carrier, .. } = self;
        let mut boxes = Bits::of(map.size(), position.boxes.iter().copied());
        let mut heat = vec![0; map.size()];
        position.boxes.iter().for_each(|&spot| hotspots.warm(&mut heat, spot, 1));
        let distance = |spot: Spot| course.distances[spot].min(u16::MAX.into()) as usize;
        let (packed, astray) = plan.measure(&boxes);
        let own = Features {
            packed,
            astray,
            zones: zones.count,
            doorways: doorways.count_shared(&boxes),
            hotspots: position.boxes.iter().map(|&spot| heat[spot] as usize).sum::<usize>() / 2,
            room: zones.spots.partition_point(|&spot| zones.of[spot] == HOME),
            distance: position.boxes.iter().map(|&spot| distance(spot)).sum(),
        };

        let urgent = if course.way == Way::Push { urgent_boxes(map, course, zones) } else { None };
        let movable = urgent.as_ref().unwrap_or(&position.boxes);
        let (mut moves, mut lifted) = (Vec::with_capacity(128), None);
        carrier.each_move(map, course.way, &course.dead, position, zones, movable, |carry| {
            let Carry { step, zones, room, .. } = carry;
            let (from, to) = (Spot::from(step.from), Spot::from(step.to));
            if lifted != Some(from) {
                lifted.replace(from).into_iter().for_each(|spot| hotspots.warm(&mut heat, spot, 1));
                hotspots.warm(&mut heat, from, -1);
            }
            boxes.flip(from);
            boxes.flip(to);
            let (packed, astray) = plan.measure(&boxes);
            boxes.flip(from);
            boxes.flip(to);
            moves.push((
                step,
                Features {
                    packed,
                    astray,
                    zones,
                    doorways: own.doorways + usize::from(doorways.has(to))
                        - usize::from(doorways.has(from)),
                    hotspots: own.hotspots + heat[to] as usize - heat[from] as usize,
                    room,
                    distance: own.distance + distance(to) - distance(from),
                },
            ));
        });
        (own, moves)
    }
}
