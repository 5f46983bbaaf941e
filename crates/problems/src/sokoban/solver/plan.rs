//! A packing order as a measure of progress.

use fixedbitset::FixedBitSet;

use super::{Carrier, FAR, Map, Position, Spot, Way};

struct Stage {
    /// The spots that are filled when the stage begins.
    filled: FixedBitSet,
    /// The spots to fill in this stage, in any order.
    open: FixedBitSet,
    /// Where a box is out of plan: it is not packed, and packing the rest would strand it.
    astray: FixedBitSet,
    /// The boxes that were put in place in earlier stages.
    progress: usize,
}

pub struct Plan {
    stages: Vec<Stage>,
    /// The spots that any stage begins with filled. Only a box on one of them can change the stage.
    keystones: FixedBitSet,
}

/// The boxes of a position, held against a plan.
pub struct Gauge<'a> {
    plan: &'a Plan,
    boxes: FixedBitSet,
    stage: &'a Stage,
    /// How many steps of the plan are done.
    pub packed: usize,
    /// How many boxes are out of plan.
    pub astray: usize,
}

impl Plan {
    /// Any box on any goal is progress.
    pub fn unordered(map: &Map, way: Way) -> Self {
        Self::of(map, &[(&[], map.goals(way))], &vec![0; map.size()])
    }

    /// Pushes through `boards` in reverse: they begin with every target filled, and grow emptier.
    pub fn ordered(map: &Map, mut boards: Vec<Vec<Spot>>) -> Self {
        boards.push(Vec::new());
        boards.dedup();
        let stages = Vec::from_iter(boards.windows(2).rev().map(|pair| (&*pair[1], &*pair[0])));
        let Some(&(filled, full)) = stages.last() else { return Self::unordered(map, Way::Push) };
        let last = Carrier::default().distances(map, Way::Push, filled, &added(filled, full));
        Self::of(map, &stages, &last)
    }

    /// Retraces a line of pulls. Each time it brought one more box home, the others make a stage.
    pub fn retracing(map: &Map, pulls: &[Position]) -> Self {
        let (is_target, is_home) = (map.blocked_by(&map.targets), map.blocked_by(&map.start.boxes));
        let mut boards = vec![map.targets.clone()];
        for Position { boxes, .. } in pulls {
            let away = boxes.iter().copied().filter(|&spot| is_target[spot] || !is_home[spot]);
            let away = Vec::from_iter(away);
            if boards.last().is_some_and(|fewest| away.len() < fewest.len()) {
                boards.push(away);
            }
        }
        Self::ordered(map, boards)
    }

    /// `stages` are the boxes before and after each. `last` is the distance to the last goals.
    fn of(map: &Map, stages: &[(&[Spot], &[Spot])], last: &[u32]) -> Self {
        let mut progress = 0;
        let stage = |&(before, after): &(&[Spot], &[Spot])| {
            let (open, planned) = (added(before, after), map.blocked_by(&[before, after].concat()));
            let astray = map.floor().filter(|&spot| last[spot] == FAR && !planned[spot]);
            progress += open.len();
            Stage {
                filled: map.set_of(before.iter().copied()),
                progress: progress - open.len(),
                open: map.set_of(open),
                astray: map.set_of(astray),
            }
        };
        let keystones = map.set_of(stages.iter().flat_map(|stage| stage.0).copied());
        Self { stages: stages.iter().map(stage).collect(), keystones }
    }

    pub fn gauge(&self, boxes: FixedBitSet) -> Gauge<'_> {
        let stage = self.stages.iter().rfind(|stage| stage.filled.is_subset(&boxes));
        let stage = stage.unwrap_or(&self.stages[0]);
        let packed = stage.progress + stage.open.intersection_count(&boxes);
        Gauge { plan: self, stage, packed, astray: stage.astray.intersection_count(&boxes), boxes }
    }
}

impl Gauge<'_> {
    /// The same with a box taken off a spot, or put on it.
    pub fn flipped(&self, spot: Spot) -> Self {
        let mut boxes = self.boxes.clone();
        boxes.toggle(spot);
        self.plan.gauge(boxes)
    }

    /// `packed` and `astray` with one more box. For most spots this takes no pass over the floor.
    pub fn with(&self, spot: Spot) -> (usize, usize) {
        if self.plan.keystones.contains(spot) {
            let Gauge { packed, astray, .. } = self.flipped(spot);
            return (packed, astray);
        }
        let Stage { open, astray, .. } = self.stage;
        (
            self.packed + usize::from(open.contains(spot)),
            self.astray + usize::from(astray.contains(spot)),
        )
    }
}

fn added(before: &[Spot], after: &[Spot]) -> Vec<Spot> {
    after.iter().copied().filter(|spot| !before.contains(spot)).collect()
}
