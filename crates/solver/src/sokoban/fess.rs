//! Search by feature space, after Shoham and Schaeffer (2020).
//!
//! Positions are sorted into cells by their features, and the cells take turns. Each plays its
//! lightest move, where a move weighs what its position does, plus one unless an advisor chose it.
//! No move is ever dropped unproved, so a search that runs dry is a proof.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

use super::features::{ADVISORS, Features, Guide};
use super::knob;
use super::map::{Map, Way};
use super::plan::Plan;
use super::position::{Move, Position, Zones};
use super::tree::{Node, Tree};

/// An advisor falls silent after this many of its moves turn out to lose.
const MOST_TRIES: usize = 6;

/// The moves that are queued with a new position. Few positions are ever asked for more.
const FIRST_BATCH: usize = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    weight: u32,
    rank: u64,
    node: Node,
    task: Task,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Play(Move),
    /// Queue more moves, after this many of the best.
    Resume(u32),
}

type Cell = [usize; 4];

pub enum Progress {
    Going,
    /// A new position, and its hash.
    Reached(Node, u64),
    Exhausted,
}

pub struct Fess {
    pub way: Way,
    pub tree: Tree,
    /// The work so far, in passes over the floor.
    pub effort: usize,
    plan: Plan,
    roots: Vec<Position>,
    cells: BTreeMap<Cell, BinaryHeap<Reverse<Entry>>>,
    turn: Cell,
    zones: Zones,
}

impl Fess {
    pub fn new(map: &Map, way: Way, plan: Plan) -> Self {
        let roots = match way {
            Way::Push => vec![map.start.clone()],
            Way::Pull => Position::in_each_zone(map, &map.targets),
        };
        let (tree, cells, turn, zones) = Default::default();
        Self { way, tree, effort: 0, plan, roots, cells, turn, zones }
    }

    pub fn step(&mut self, map: &Map, guide: &mut Guide) -> Progress {
        let before = guide.deadlocks.effort();
        let progress = self.take_turn(map, guide);
        self.effort += guide.deadlocks.effort() - before;
        progress
    }

    fn take_turn(&mut self, map: &Map, guide: &mut Guide) -> Progress {
        if let Some(root) = self.roots.pop() {
            self.zones.split(map, &root);
            return self.expand(map, guide, &root, None, 0);
        }
        let mut cells = self.cells.range((Excluded(self.turn), Unbounded)).chain(&self.cells);
        let Some((&cell, _)) = cells.next() else { return Progress::Exhausted };
        self.turn = cell;
        // Known and lost positions do not use up a turn, within reason.
        for _ in 0..16 {
            let Some(Reverse(Entry { weight, node, task, .. })) =
                self.cells.get_mut(&cell).and_then(BinaryHeap::pop)
            else {
                self.cells.remove(&cell);
                break;
            };
            let position = self.tree.position(node);
            match task {
                Task::Play(step) => {
                    let next = position.after(step);
                    if self.is_fresh(map, guide, &next, step) {
                        return self.expand(map, guide, &next, Some((node, step)), weight);
                    }
                }
                Task::Resume(done) => {
                    self.zones.split(map, &position);
                    let (_, mut moves) = self.assess(map, guide, &position);
                    self.queue_batch(cell, node, weight, &mut moves, done as usize);
                }
            }
        }
        Progress::Going
    }

    /// Whether a position is neither known nor lost. If so, `zones` is left describing it.
    fn is_fresh(&mut self, map: &Map, guide: &mut Guide, position: &Position, step: Move) -> bool {
        self.effort += 1;
        self.zones.enter(map, position);
        if self.tree.nodes.contains_key(&self.zones.hash) {
            return false;
        }
        let is_lost =
            guide.deadlocks.is_lost(map, &guide.course, position, &mut self.zones, step.to.into());
        if is_lost {
            self.tree.nodes.insert(self.zones.hash, None);
        }
        !is_lost
    }

    fn assess(
        &mut self,
        map: &Map,
        guide: &mut Guide,
        position: &Position,
    ) -> (Features, Vec<(u64, Move, Features)>) {
        let (own, moves) = guide.assess(map, &self.plan, position, &self.zones);
        self.effort += 2
            + 2 * moves.chunk_by(|a, b| a.0.from == b.0.from).count()
            + moves.len() * 8 / map.size();
        (own, moves.into_iter().map(|(step, features)| (features.rank(), step, features)).collect())
    }

    fn expand(
        &mut self,
        map: &Map,
        guide: &mut Guide,
        position: &Position,
        link: Option<(Node, Move)>,
        weight: u32,
    ) -> Progress {
        let hash = self.zones.hash;
        let node = self.tree.add(hash, position, link);
        let (own, mut moves) = self.assess(map, guide, position);
        let mut advised = Vec::new();
        for (index, advisor) in ADVISORS.into_iter().enumerate() {
            if knob(65) >> index & 1 == 1 {
                continue;
            }
            let mut favoured = Vec::from_iter(
                moves
                    .iter()
                    .filter(|(.., new)| advisor(&own, new))
                    .map(|&(rank, step, _)| (rank, step)),
            );
            favoured.sort_unstable();
            for (rank, step) in favoured.into_iter().take(MOST_TRIES) {
                if advised.contains(&step) {
                    break;
                }
                if self.is_fresh(map, guide, &position.after(step), step) {
                    advised.push(step);
                    self.queue(own.cell(), Entry { weight, rank, node, task: Task::Play(step) });
                    break;
                }
                if knob(66) == 0 && self.tree.nodes[&self.zones.hash].is_some() {
                    break;
                }
            }
        }
        self.queue_batch(own.cell(), node, weight + 1, &mut moves, 0);
        Progress::Reached(node, hash)
    }

    fn queue_batch(
        &mut self,
        cell: Cell,
        node: Node,
        weight: u32,
        moves: &mut [(u64, Move, Features)],
        done: usize,
    ) {
        let mut moves = Vec::from_iter(moves.iter().map(|&(rank, step, _)| (rank, step)));
        let end = moves.len().min(FIRST_BATCH + done * 6);
        if end < moves.len() {
            let (_, &mut (rank, _), _) = moves.select_nth_unstable(end);
            self.queue(cell, Entry { weight, rank, node, task: Task::Resume(end as u32) });
        }
        moves[..end].sort_unstable();
        for &(rank, step) in &moves[done..end] {
            self.queue(cell, Entry { weight, rank, node, task: Task::Play(step) });
        }
    }

    fn queue(&mut self, cell: Cell, entry: Entry) {
        self.cells.entry(cell).or_default().push(Reverse(entry));
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes()
            + self.cells.values().map(|heap| heap.capacity() * size_of::<Entry>()).sum::<usize>()
    }
}
