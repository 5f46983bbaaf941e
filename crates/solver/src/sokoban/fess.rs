//! Search by feature space, after Shoham and Schaeffer (2020).
//!
//! Positions are sorted into cells by their features, and the cells take turns. Each plays its
//! lightest move, where a move weighs what its position does, plus one unless an advisor chose it.
//! No move is ever dropped unproved, so a search that runs dry is a proof.

use super::cells::{Cell, Cells};
use super::features::{ADVISORS, Features, Guide};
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
    cells: Cells<Entry>,
    zones: Zones,
    /// For each node, the rank and the cell of the best position on the way to it.
    peaks: Vec<(u64, Cell)>,
}

impl Fess {
    pub fn new(map: &Map, way: Way, plan: Plan) -> Self {
        let roots = match way {
            Way::Push => vec![map.start.clone()],
            Way::Pull => Position::in_each_zone(map, &map.targets),
        };
        let (tree, zones) = Default::default();
        Self { way, tree, effort: 0, plan, roots, cells: Cells::new(), zones, peaks: Vec::new() }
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
        let Some(cell) = self.cells.next_turn() else { return Progress::Exhausted };
        // Known and lost positions do not use up a turn, within reason.
        for _ in 0..16 {
            let Some(Entry { weight, node, task, .. }) = self.cells.pop(cell) else { break };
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
                    let (_, moves) = self.assess(map, guide, &position);
                    self.queue_batch(cell, node, weight, &moves, done as usize);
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
        let (own, moves) = self.assess(map, guide, position);
        // A step back opens no cell of its own, or poor positions would take most of the turns.
        let peak =
            link.map(|(parent, _)| self.peaks[parent as usize]).filter(|peak| peak.0 < own.rank());
        let (rank, cell) = peak.unwrap_or((own.rank(), own.cell()));
        self.peaks.push((rank, cell));
        for (rank, step) in self.advice(map, guide, position, &own, &moves) {
            self.cells.push(cell, Entry { weight, rank, node, task: Task::Play(step) });
        }
        self.queue_batch(cell, node, weight + 1, &moves, 0);
        Progress::Reached(node, hash)
    }

    /// Each advisor's best move that does not lose, unless it leads to a known position.
    fn advice(
        &mut self,
        map: &Map,
        guide: &mut Guide,
        position: &Position,
        own: &Features,
        moves: &[(u64, Move, Features)],
    ) -> Vec<(u64, Move)> {
        let mut advised = Vec::new();
        for advisor in ADVISORS {
            let mut favoured = Vec::from_iter(
                moves
                    .iter()
                    .filter(|(.., new)| advisor(own, new))
                    .map(|&(rank, step, _)| (rank, step)),
            );
            favoured.sort_unstable();
            for (rank, step) in favoured.into_iter().take(MOST_TRIES) {
                if advised.contains(&(rank, step)) {
                    break;
                }
                if self.is_fresh(map, guide, &position.after(step), step) {
                    advised.push((rank, step));
                    break;
                }
                if self.tree.nodes[&self.zones.hash].is_some() {
                    break;
                }
            }
        }
        advised
    }

    fn queue_batch(
        &mut self,
        cell: Cell,
        node: Node,
        weight: u32,
        moves: &[(u64, Move, Features)],
        done: usize,
    ) {
        let mut moves = Vec::from_iter(moves.iter().map(|&(rank, step, _)| (rank, step)));
        let end = moves.len().min(FIRST_BATCH + done * 6);
        if end < moves.len() {
            let (_, &mut (rank, _), _) = moves.select_nth_unstable(end);
            self.cells.push(cell, Entry { weight, rank, node, task: Task::Resume(end as u32) });
        }
        moves[..end].sort_unstable();
        for &(rank, step) in &moves[done..end] {
            self.cells.push(cell, Entry { weight, rank, node, task: Task::Play(step) });
        }
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.peaks.capacity() * size_of::<(u64, Cell)>() + self.cells.bytes()
    }
}
