//! How one more box would cut the floor, for every spot at once: Tarjan's biconnected blocks.

use super::map::{Map, Spot, WALL};

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The time of discovery, from 1.
    time: u32,
    /// The earliest time that its subtree has an edge to.
    low: u32,
    parent: u32,
    /// The block of the edge to its parent, named after the first child in it.
    block: u32,
    subtree: u32,
    /// The spots, and the parts, that a box here would cut off from the root.
    cut_spots: u32,
    cut_parts: u8,
    /// The sides that are still to be explored, and the sides that are free.
    pending: u8,
    free: u8,
}

#[derive(Default)]
pub struct Cuts {
    vertices: Vec<Vertex>,
    order: Vec<u32>,
}

impl Cuts {
    /// Explores the free floor that is connected to any of `roots`.
    pub fn survey(&mut self, map: &Map, blocked: &[bool], roots: impl IntoIterator<Item = Spot>) {
        self.vertices.clear();
        self.vertices.resize(map.size(), Vertex::default());
        self.order.clear();
        for root in roots {
            if !blocked[root] && self.vertices[root].time == 0 {
                self.explore(map, blocked, root);
            }
        }
        for &spot in &self.order {
            let Vertex { low, parent, .. } = self.vertices[spot as Spot];
            let above = self.vertices[parent as Spot];
            self.vertices[spot as Spot].block = if low >= above.time { spot } else { above.block };
        }
    }

    fn explore(&mut self, map: &Map, blocked: &[bool], root: Spot) {
        let mut spot = root;
        self.discover(map, blocked, root, WALL);
        while spot != WALL {
            let vertex = self.vertices[spot];
            if vertex.pending != 0 {
                self.vertices[spot].pending &= vertex.pending - 1;
                let next = map.next(spot, vertex.pending.trailing_zeros() as usize & 3);
                if self.vertices[next].time == 0 {
                    self.discover(map, blocked, next, spot);
                    spot = next;
                }
            } else {
                spot = vertex.parent as Spot;
                let above = &mut self.vertices[spot];
                let is_cut = vertex.low >= above.time && spot != WALL;
                above.low = above.low.min(vertex.low);
                above.subtree += vertex.subtree;
                above.cut_spots += u32::from(is_cut) * vertex.subtree;
                above.cut_parts += u8::from(is_cut);
            }
        }
    }

    #[inline]
    fn discover(&mut self, map: &Map, blocked: &[bool], spot: Spot, parent: Spot) {
        self.order.push(spot as u32);
        let time = self.order.len() as u32;
        let mut vertex =
            Vertex { time, low: time, parent: parent as u32, subtree: 1, ..Vertex::default() };
        for (side, next) in map.around(spot).into_iter().enumerate() {
            let seen = self.vertices[next].time;
            vertex.free |= u8::from(!blocked[next]) << side;
            vertex.pending |= u8::from(seen == 0) << side;
            vertex.low = vertex.low.min(seen.wrapping_sub(1).saturating_add(1));
        }
        vertex.pending &= vertex.free;
        self.vertices[spot] = vertex;
    }

    /// The block of the edge from a spot to a free neighbour.
    fn block(&self, spot: Spot, neighbour: Spot) -> u32 {
        let (own, other) = (&self.vertices[spot], &self.vertices[neighbour]);
        if other.time > own.time { other.block } else { own.block }
    }

    /// The sides of a box on `spot` that the worker can walk to from this one, a bit for each.
    pub fn sides(&self, map: &Map, spot: Spot, side: usize) -> u8 {
        let vertex = &self.vertices[spot];
        if vertex.cut_parts == 0 {
            return vertex.free;
        }
        let blocks = map.around(spot).map(|next| self.block(spot, next));
        (0..4).fold(0, |sides, other| sides | u8::from(blocks[other] == blocks[side]) << other)
            & vertex.free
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
