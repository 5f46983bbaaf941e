//! How one more box would cut the floor, for every spot at once: Tarjan's biconnected blocks.

use std::hint::select_unpredictable;

use super::{Map, Spot, WALL};

/// The times of spots that have not been discovered.
const UNSEEN: u32 = 0;
const BLOCKED: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The earliest time that its subtree has an edge to.
    low: u32,
    parent: u32,
    /// The block of the edge to its parent, named after the first child in it.
    block: u32,
    subtree: u32,
    /// The spots, and the parts, that a box here would cut off from the root.
    cut_spots: u32,
    cut_parts: u8,
    /// A bit for each side that is free.
    free: u8,
}

#[derive(Default)]
pub struct Cuts {
    /// When each spot was discovered, from 1.
    times: Vec<u32>,
    /// Only those of the last survey hold.
    vertices: Vec<Vertex>,
    order: Vec<u32>,
}

impl Cuts {
    /// Explores the free floor that is connected to any of `roots`.
    pub fn survey(&mut self, map: &Map, blocked: &[bool], roots: impl IntoIterator<Item = Spot>) {
        self.times.clear();
        self.times.extend(blocked.iter().map(|&blocked| if blocked { BLOCKED } else { UNSEEN }));
        self.vertices.resize(map.size(), Vertex::default());
        self.vertices[WALL] = Vertex::default();
        self.order.clear();
        for root in roots {
            if self.times[root] == UNSEEN {
                self.explore(map, root);
            }
        }
        for &spot in &self.order {
            let Vertex { low, parent, .. } = self.vertices[spot as Spot];
            let is_first = low >= self.times[parent as Spot] || parent as Spot == WALL;
            let above = self.vertices[parent as Spot].block;
            self.vertices[spot as Spot].block = select_unpredictable(is_first, spot, above);
        }
    }

    /// Depth first. The solver spends most of its time here, so the loop has a single branch.
    fn explore(&mut self, map: &Map, root: Spot) {
        let mut spot = self.discover(root, WALL);
        while spot != WALL {
            let [up, down, left, right] = map.around(spot);
            let times = [self.times[up], self.times[down], self.times[left], self.times[right]];
            let unseen = sides_where(|side| times[side] == UNSEEN);
            if unseen != 0 {
                spot = self.discover(map.next(spot, unseen.trailing_zeros() as usize), spot);
                continue;
            }
            let vertex = &mut self.vertices[spot];
            vertex.free = sides_where(|side| times[side] != BLOCKED);
            vertex.low = times.into_iter().fold(vertex.low, u32::min);
            let Vertex { low, parent, subtree, .. } = *vertex;
            spot = parent as Spot;
            let (above, is_cut) = (&mut self.vertices[spot], low >= self.times[spot]);
            above.low = above.low.min(low);
            above.subtree += subtree;
            above.cut_spots += u32::from(is_cut) * subtree;
            above.cut_parts += u8::from(is_cut);
        }
    }

    fn discover(&mut self, spot: Spot, parent: Spot) -> Spot {
        self.order.push(spot as u32);
        let time = self.order.len() as u32;
        self.times[spot] = time;
        self.vertices[spot] =
            Vertex { low: time, parent: parent as u32, subtree: 1, ..Vertex::default() };
        spot
    }

    /// The block of the edge from a spot to a free neighbour.
    fn block(&self, spot: Spot, neighbour: Spot) -> u32 {
        let is_below = self.times[neighbour] > self.times[spot];
        self.vertices[select_unpredictable(is_below, neighbour, spot)].block
    }

    /// The sides of a box on `spot` that the worker can walk to from this one, a bit for each.
    pub fn sides(&self, map: &Map, spot: Spot, side: usize) -> u8 {
        let vertex = &self.vertices[spot];
        if vertex.cut_parts == 0 {
            return vertex.free;
        }
        let block = self.block(spot, map.next(spot, side));
        sides_where(|other| self.block(spot, map.next(spot, other)) == block) & vertex.free
    }

    /// Into how many parts a box on `spot` cuts its zone.
    pub fn parts(&self, spot: Spot) -> usize {
        let vertex = &self.vertices[spot];
        usize::from(vertex.cut_parts) + usize::from(vertex.parent as Spot != WALL)
    }

    /// The size of the part that holds `neighbour`, after a survey from one root.
    pub fn room(&self, spot: Spot, neighbour: Spot) -> usize {
        let first = &self.vertices[self.block(spot, neighbour) as Spot];
        if first.parent as Spot == spot {
            first.subtree as usize
        } else {
            self.order.len() - 1 - self.vertices[spot].cut_spots as usize
        }
    }
}

fn sides_where(holds: impl Fn(usize) -> bool) -> u8 {
    (0..4).fold(0, |sides, side| sides | u8::from(holds(side)) << side)
}
