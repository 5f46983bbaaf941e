//! Boxes that stand in the way: of other boxes, or of the worker between rooms.

use super::{Carrier, Course, FAR, Map, Spot, WALL};

/// Larger floors go without a table of pairs.
const MOST_SPOTS: usize = 1_000;

/// For each spot so far, the spots from which a box on it bars the way to every goal.
#[derive(Default)]
pub struct Hotspots {
    bars: Vec<Vec<u16>>,
    barred_by: Vec<Vec<u16>>,
}

impl Hotspots {
    /// Adds one spot to the table, unless it is complete.
    pub fn grow(&mut self, map: &Map, course: &Course, carrier: &mut Carrier) -> bool {
        let spot = self.bars.len();
        if spot == map.size() || map.size() > MOST_SPOTS {
            return false;
        }
        self.barred_by.resize(map.size(), Vec::new());
        let mut barred = Vec::new();
        if !course.dead[spot] && !course.goals.contains(spot) {
            let distances = carrier.distances(map, course.way, &[spot], map.goals(course.way));
            let is_barred =
                |&other: &Spot| other != spot && !course.dead[other] && distances[other] == FAR;
            barred.extend(map.floor().filter(is_barred).map(|other| other as u16));
        }
        barred.iter().for_each(|&other| self.barred_by[usize::from(other)].push(spot as u16));
        self.bars.push(barred);
        true
    }

    /// Adds to `heat`, for each spot, the conflicts that a box there has with a box on `spot`.
    pub fn warm(&self, heat: &mut [i32], spot: Spot, amount: i32) {
        for &other in self.bars.get(spot).into_iter().chain(self.barred_by.get(spot)).flatten() {
            heat[usize::from(other)] += amount;
        }
    }
}

/// Whether a box here parts the floor right around it, as in a door or a corridor.
pub fn is_doorway(map: &Map, spot: Spot) -> bool {
    let sides = map.around(spot).into_iter().filter(|&next| next != WALL).count();
    let is_rounded = |&(a, b): &(usize, usize)| {
        map.next(map.next(spot, a), b) != WALL && map.next(spot, b) != WALL
    };
    sides > 1 + [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().filter(is_rounded).count()
}
