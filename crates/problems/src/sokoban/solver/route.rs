//! The keys that take the worker, or one box, somewhere.

use gridstep_engine::{Cell, Grid};

use super::{Carrier, KEYS, Map, Spot, Way};

/// The fewest keys that walk to a cell without pushing anything.
pub fn walk(board: &Grid, to: Cell) -> Option<Vec<u8>> {
    let map = Map::new(board);
    let mut route = Route::new(&map);
    route.walk(map.spot(to)?)?;
    Some(route.keys)
}

/// Keys that take the box on `from` to `to` in the fewest pushes, and move no other box.
pub fn push(board: &Grid, from: Cell, to: Cell) -> Option<Vec<u8>> {
    let map = Map::new(board);
    let from = map.spot(from).filter(|spot| map.start.boxes.contains(spot))?;
    let mut route = Route::new(&map);
    route.carry(from, map.spot(to)?, None)?;
    Some(route.keys)
}

/// A game in play from the start, and the keys so far.
pub struct Route<'a> {
    map: &'a Map,
    blocked: Vec<bool>,
    worker: Spot,
    /// The side towards the worker, for the spots of the walk that is being sought.
    back: Vec<Option<u8>>,
    pub keys: Vec<u8>,
}

impl<'a> Route<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (blocked, back) = (map.blocked_by(&map.start.boxes), vec![None; map.size()]);
        Self { map, blocked, worker: map.start.worker, back, keys: Vec::new() }
    }

    /// The keys from one spot to another. A short walk is quick on a board of any size.
    fn path(&mut self, from: Spot, to: Spot) -> Option<Vec<u8>> {
        let (mut queue, mut done) = (vec![from], 0);
        self.back[from] = Some(0);
        while let (None, Some(&spot)) = (self.back[to], queue.get(done)) {
            done += 1;
            for (side, next) in (0..).zip(self.map.around(spot)) {
                if !self.blocked[next] && self.back[next].is_none() {
                    self.back[next] = Some(side ^ 1);
                    queue.push(next);
                }
            }
        }
        let (mut keys, mut spot) = (Vec::new(), to);
        while let Some(side) = self.back[spot].filter(|_| spot != from).map(usize::from) {
            keys.push(KEYS[side ^ 1]);
            spot = self.map.next(spot, side);
        }
        keys.reverse();
        queue.into_iter().for_each(|spot| self.back[spot] = None);
        (spot == from).then_some(keys)
    }

    fn walk(&mut self, to: Spot) -> Option<()> {
        let path = self.path(self.worker, to)?;
        self.keys.extend(path);
        self.worker = to;
        Some(())
    }

    /// Pushes a box to `to`, such that the worker can then walk to `exit`.
    pub fn carry(&mut self, from: Spot, to: Spot, exit: Option<Spot>) -> Option<()> {
        let map = self.map;
        if from == to && exit.is_none() {
            return Some(());
        }
        let side = (0..4).find(|&side| self.path(self.worker, map.next(from, side)).is_some())?;
        let mut carrier = Carrier::default();
        self.blocked[from] = false;
        carrier.cuts.survey(map, &self.blocked, [from]);
        carrier.spread(map, Way::Push, &self.blocked, &self.blocked, [(from, side)]);

        self.blocked[to] = true;
        let mut arrivals = carrier.stops.iter().filter(|stop| stop.spot as Spot == to);
        let mut stop = arrivals.find(|stop| {
            exit.is_none_or(|exit| self.path(map.next(to, stop.side.into()), exit).is_some())
        })?;
        self.blocked[to] = false;
        let mut sides = Vec::new();
        while stop.distance > 0 {
            sides.push(usize::from(stop.side));
            stop = &carrier.stops[stop.previous as usize];
        }

        let mut spot = from;
        for side in sides.into_iter().rev() {
            self.blocked[spot] = true;
            self.walk(map.next(spot, side))?;
            self.blocked[spot] = false;
            self.keys.push(KEYS[side ^ 1]);
            (spot, self.worker) = map.shift(Way::Push, spot, side);
        }
        self.blocked[to] = true;
        Some(())
    }
}
