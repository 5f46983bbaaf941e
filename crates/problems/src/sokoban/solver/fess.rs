//! Search by feature space, after Shoham and Schaeffer (2020).
//!
//! Positions are sorted into buckets by their features, and the buckets take turns. Each plays its
//! lightest move, where a move weighs what its position does, plus one unless an advisor chose it.
//! No move is ever dropped unproved, so a search that runs dry is a proof.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::advisors::favourites;
use super::tree::{Node, Tree};
use super::{
    Bucket, Buckets, Choice, Features, Guide, Map, Move, Plan, Position, Rank, Way, Zones,
};

/// An advisor falls silent after this many of its moves turn out to lose.
const MOST_TRIES: usize = 6;

/// The moves that are queued with a new position. Few positions are ever asked for more.
const FIRST_BATCH: usize = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    weight: u32,
    rank: Rank,
    node: Node,
    task: Task,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// Play a move that an advisor has checked for deadlocks.
    Follow(Move),
    Try(Move),
    /// Queue more moves, after this many of the best.
    Resume(u32),
}

/// Where a position stands in the search.
#[derive(Clone, Copy)]
struct Standing {
    /// The rank and the bucket are those of the best position on the way to it. A step back opens no
    /// bucket of its own, or poor positions would take most of the turns.
    rank: Rank,
    bucket: Bucket,
    weight: u32,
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
    buckets: Buckets<Entry>,
    zones: Zones,
    /// By node.
    standings: Vec<Standing>,
    /// Where boxes have stood, in each bucket.
    trodden: BTreeMap<Bucket, FixedBitSet>,
}

impl Fess {
    pub fn new(map: &Map, way: Way, plan: Plan) -> Self {
        let roots = match way {
            Way::Push => vec![map.start.clone()],
            Way::Pull => Position::in_each_zone(map, &map.targets),
        };
        let (tree, buckets, zones, standings, trodden) = Default::default();
        Self { way, tree, effort: 0, plan, roots, buckets, zones, standings, trodden }
    }

    pub fn step(&mut self, map: &Map, guide: &mut Guide) -> Progress {
        let before = guide.deadlocks.effort();
        let progress = self.take_turn(map, guide);
        self.effort += guide.deadlocks.effort() - before;
        progress
    }

    /// The positions that led to the best one so far.
    pub fn best_lineage(&self) -> Vec<Position> {
        let best = (0..).zip(&self.standings).min_by_key(|(_, standing)| standing.rank);
        best.map_or_else(Vec::new, |(node, _)| self.tree.lineage(node))
    }

    fn take_turn(&mut self, map: &Map, guide: &mut Guide) -> Progress {
        if let Some(root) = self.roots.pop() {
            self.zones.split(map, &root);
            return self.expand(map, guide, &root, None, 0);
        }
        let Some(bucket) = self.buckets.next_turn() else { return Progress::Exhausted };
        // Known and lost positions do not use up a turn, within reason.
        for _ in 0..16 {
            let Some(Entry { weight, node, task, .. }) = self.buckets.pop(bucket) else { break };
            let position = self.tree.position(node);
            match task {
                Task::Follow(step) | Task::Try(step) => {
                    let next = position.after(step);
                    if self.is_new(map, &next)
                        && (task == Task::Follow(step) || self.is_alive(map, guide, &next, step))
                    {
                        self.zones.complete(map);
                        return self.expand(map, guide, &next, Some((node, step)), weight);
                    }
                }
                Task::Resume(done) => {
                    self.zones.split(map, &position);
                    let (_, choices) = self.assess(map, guide, &position);
                    self.queue_batch(node, &choices, done as usize);
                }
            }
        }
        Progress::Going
    }

    /// Leaves `zones` entered into the position.
    fn is_new(&mut self, map: &Map, position: &Position) -> bool {
        self.effort += 1;
        self.zones.enter(map, position);
        !self.tree.nodes.contains_key(&self.zones.hash)
    }

    /// For a position that [`is_new`](Self::is_new). A lost one is remembered.
    fn is_alive(&mut self, map: &Map, guide: &mut Guide, position: &Position, step: Move) -> bool {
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
    ) -> (Features, Vec<Choice>) {
        let (own, choices) = guide.assess(map, &self.plan, position, &self.zones);
        let moved_boxes = choices.chunk_by(|a, b| a.step.from == b.step.from).count();
        self.effort += 2 + 2 * moved_boxes + choices.len() * 8 / map.size();
        (own, choices)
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
        let (own, choices) = self.assess(map, guide, position);
        let (rank, bucket) = (own.rank(), own.bucket());
        let standing = match link.map(|(parent, _)| self.standings[parent as usize]) {
            Some(before) if before.rank < rank => Standing { weight, ..before },
            Some(before) if !rank.is_a_gain_on(before.rank) => Standing { rank, bucket, weight },
            // It would otherwise wait behind older positions of its bucket, which may all be lost.
            _ => Standing { rank, bucket, weight: 0 },
        };
        self.standings.push(standing);

        let trodden = self.trodden.entry(standing.bucket).or_insert_with(|| map.set_of([]));
        trodden.union_with(&map.set_of(position.boxes.iter().copied()));
        let mut advised = Vec::new();
        for favoured in favourites(&own, &choices, trodden) {
            advised.extend(self.pick(map, guide, position, favoured, &advised));
        }
        for (rank, step) in advised {
            let task = Task::Follow(step);
            self.buckets.push(standing.bucket, Entry { weight: standing.weight, rank, node, task });
        }
        self.queue_batch(node, &choices, 0);
        Progress::Reached(node, hash)
    }

    /// An advisor's best move that does not lose, unless it is `advised` or has been played.
    fn pick(
        &mut self,
        map: &Map,
        guide: &mut Guide,
        position: &Position,
        mut favoured: Vec<(Rank, Move)>,
        advised: &[(Rank, Move)],
    ) -> Option<(Rank, Move)> {
        for _ in 0..MOST_TRIES {
            let best = (0..favoured.len()).min_by_key(|&index| favoured[index])?;
            let (rank, step) =
                Some(favoured.swap_remove(best)).filter(|it| !advised.contains(it))?;
            let next = position.after(step);
            if self.is_new(map, &next) && self.is_alive(map, guide, &next, step) {
                return Some((rank, step));
            }
            if self.tree.nodes[&self.zones.hash].is_some() {
                break;
            }
        }
        None
    }

    fn queue_batch(&mut self, node: Node, choices: &[Choice], done: usize) {
        let Standing { bucket, weight, .. } = self.standings[node as usize];
        let mut queue =
            |rank, task| self.buckets.push(bucket, Entry { weight: weight + 1, rank, node, task });
        let mut moves = Vec::from_iter(choices.iter().map(|choice| (choice.rank, choice.step)));
        let end = moves.len().min(FIRST_BATCH + done * 6);
        if end < moves.len() {
            let (_, &mut (rank, _), _) = moves.select_nth_unstable(end);
            queue(rank, Task::Resume(end as u32));
        }
        moves[..end].sort_unstable();
        moves[done..end].iter().for_each(|&(rank, step)| queue(rank, Task::Try(step)));
    }

    pub fn bytes(&self) -> usize {
        let standings = self.standings.capacity() * size_of::<Standing>();
        let trodden =
            self.trodden.values().map(|set| size_of_val(set) + set.len() / 8).sum::<usize>();
        self.tree.bytes() + self.buckets.bytes() + standings + trodden
    }
}
