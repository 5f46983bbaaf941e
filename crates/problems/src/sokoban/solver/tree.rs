//! The positions that a search has met, and how it came to them.

use super::{Move, Position, Spot, Table};

pub type Node = u32;

#[derive(Default)]
pub struct Tree {
    /// By hash, with nothing for a position that is lost.
    pub nodes: Table<Option<Node>>,
    /// A root is its own parent.
    links: Vec<(Node, Move)>,
    /// The same number for each node.
    boxes: Vec<u16>,
}

impl Tree {
    pub fn add(&mut self, hash: u64, position: &Position, link: Option<(Node, Move)>) -> Node {
        let node = self.links.len() as Node;
        self.links.push(
            link.unwrap_or((node, Move { worker: position.worker as u16, ..Move::default() })),
        );
        self.boxes.extend(position.boxes.iter().map(|&spot| spot as u16));
        self.nodes.insert(hash, Some(node));
        node
    }

    pub fn position(&self, node: Node) -> Position {
        let count = self.boxes.len() / self.links.len();
        let boxes =
            self.boxes[node as usize * count..][..count].iter().map(|&spot| Spot::from(spot));
        Position { boxes: boxes.collect(), worker: self.links[node as usize].1.worker.into() }
    }

    /// The moves that led to a node, last first, each with the move that undoes it.
    pub fn trail(&self, mut node: Node) -> Vec<(Move, Move)> {
        let mut trail = Vec::new();
        loop {
            let (parent, step) = self.links[node as usize];
            if parent == node {
                return trail;
            }
            let worker = self.links[parent as usize].1.worker;
            trail.push((step, Move { from: step.to, to: step.from, worker }));
            node = parent;
        }
    }

    /// The positions from a root to this node.
    pub fn lineage(&self, node: Node) -> Vec<Position> {
        let parent = |&node: &Node| Some(self.links[node as usize].0).filter(|&up| up != node);
        let nodes = Vec::from_iter(std::iter::successors(Some(node), parent));
        nodes.into_iter().rev().map(|node| self.position(node)).collect()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * 20 + self.links.capacity() * 12 + self.boxes.capacity() * 2
    }
}
