//! Searches with different plans take turns, and those that push can meet those that pull.

use gridstep_engine::Grid;
use gridstep_engine::keyed::{Obstacle, Search, Status};

use super::fess::{Fess, Progress};
use super::hints::is_lost;
use super::packing::Packing;
use super::route::Route;
use super::tree::Node;
use super::{Course, Guide, Map, Move, Plan, Way};

/// Larger boards are given up: spots must fit 16 bits, and a single step must stay short.
const MOST_SPOTS: usize = 60_000;
const MOST_SPOTS_BY_TARGETS: usize = 2_000_000;

/// The spots that one slice of work passes over.
const SLICE: usize = 150_000;

/// How the time is divided.
const UNORDERED_SHARE: usize = 1;
const BACKWARD_SHARE: usize = 2;
const ORDERED_SHARE: usize = 7;
const RETRACING_SHARE: usize = 3;

/// The retracing search gets a new plan after this effort, plus half of what it has had so far.
const TERM: usize = 20_000;

struct Member {
    search: Fess,
    share: usize,
    /// The effort at which it starts afresh, by the backward search's best line.
    term: Option<usize>,
}

enum Phase {
    Decided(Status),
    Hotspots,
    Packing(Box<Packing>),
    Searching,
}

pub struct Portfolio {
    map: Map,
    /// By way.
    guides: Vec<Guide>,
    members: Vec<Member>,
    /// The positions of searches that have started afresh.
    forgotten: usize,
    phase: Phase,
    memory_bytes: usize,
}

impl Portfolio {
    pub fn new(board: &Grid, memory_bytes: usize) -> Self {
        let map = Map::new(board);
        let course = Course::new(&map, Way::Push);
        let (mut guides, mut phase) = (Vec::new(), Phase::Hotspots);
        if is_lost(board, &map, &course) {
            phase = Phase::Decided(Status::Unsolvable);
        } else if map.size() > MOST_SPOTS || map.size() * map.targets.len() > MOST_SPOTS_BY_TARGETS
        {
            phase = Phase::Decided(Status::GaveUp(Obstacle::BoardSize));
        } else {
            let courses = [course, Course::new(&map, Way::Pull)];
            guides.extend(courses.map(|course| Guide::new(&map, course)));
        }
        Self { map, guides, members: Vec::new(), forgotten: 0, phase, memory_bytes }
    }

    /// Takes one step, and says how many passes over the floor it took.
    fn step(&mut self) -> usize {
        let Self { map, guides, members, phase, .. } = self;
        let mut add = |way, plan, share, term| {
            members.push(Member { search: Fess::new(map, way, plan), share, term });
        };
        match phase {
            Phase::Decided(_) => SLICE,
            Phase::Hotspots => {
                let grow = |it: &mut Guide| it.hotspots.grow(map, &it.course, &mut it.carrier);
                if !guides.iter_mut().any(grow) {
                    add(Way::Push, Plan::unordered(map, Way::Push), UNORDERED_SHARE, None);
                    // With targets to spare there is no one solved position to pull from.
                    *phase = if map.targets.len() > map.start.boxes.len() {
                        Phase::Searching
                    } else {
                        add(Way::Pull, Plan::unordered(map, Way::Pull), BACKWARD_SHARE, None);
                        Phase::Packing(Packing::new(map).into())
                    };
                }
                4
            }
            Phase::Packing(packing) => {
                let (back, before) = (&mut guides[Way::Pull as usize], packing.effort);
                if packing.grow(map, &back.course, &mut back.carrier) {
                    return packing.effort - before;
                }
                add(Way::Push, Plan::ordered(map, packing.boards()), ORDERED_SHARE, None);
                add(Way::Push, Plan::unordered(map, Way::Push), RETRACING_SHARE, Some(TERM / 4));
                *phase = Phase::Searching;
                map.targets.len()
            }
            Phase::Searching => self.search(),
        }
    }

    fn search(&mut self) -> usize {
        let behind = |&index: &usize| self.members[index].search.effort / self.members[index].share;
        let index = (0..self.members.len()).min_by_key(behind).unwrap_or_default();
        self.renew(index);
        let search = &mut self.members[index].search;
        let before = search.effort;
        let progress = search.step(&self.map, &mut self.guides[search.way as usize]);
        let effort = search.effort - before;
        match progress {
            Progress::Going => {}
            Progress::Exhausted => self.phase = Phase::Decided(Status::Unsolvable),
            Progress::Reached(node, hash) => {
                if let Some(moves) = self.solution(&self.members[index].search, node, hash) {
                    let fault = Status::GaveUp(Obstacle::WrongMoves);
                    self.phase = Phase::Decided(self.keys(&moves).map_or(fault, Status::Solved));
                }
            }
        }
        effort + 1
    }

    /// Gives a member a new plan, if its term is over.
    fn renew(&mut self, index: usize) {
        let effort = self.members[index].search.effort;
        if self.members[index].term.is_some_and(|term| effort > term) {
            let backward = self.searches().find(|search| search.way == Way::Pull);
            let pulls = backward.map(Fess::best_lineage).unwrap_or_default();
            let Member { search, term, .. } = &mut self.members[index];
            self.forgotten += search.tree.nodes.len();
            *search = Fess::new(&self.map, Way::Push, Plan::retracing(&self.map, &pulls));
            (search.effort, *term) = (effort, Some(effort + effort / 2 + TERM));
        }
    }

    fn searches(&self) -> impl Iterator<Item = &Fess> {
        self.members.iter().map(|member| &member.search)
    }

    /// The pushes that win by way of a new position, if it is won or known from the other side.
    fn solution(&self, search: &Fess, node: Node, hash: u64) -> Option<Vec<Move>> {
        let mut others = self.searches().filter(|other| other.way != search.way);
        let met = others.find_map(|other| Some(other.tree.trail((*other.tree.nodes.get(&hash)?)?)));
        let is_won =
            || self.guides[Way::Push as usize].course.is_done(&search.tree.position(node).boxes);
        let other = met.or_else(|| (search.way == Way::Push && is_won()).then(Vec::new))?;
        let own = search.tree.trail(node);
        let (pushes, pulls) = if search.way == Way::Push { (own, other) } else { (other, own) };
        let so_far = pushes.iter().rev().map(|step| step.0);
        Some(so_far.chain(pulls.iter().map(|step| step.1)).collect())
    }

    fn keys(&self, moves: &[Move]) -> Option<Vec<u8>> {
        let mut route = Route::new(&self.map);
        for step in moves {
            route.carry(step.from.into(), step.to.into(), Some(step.worker.into()))?;
        }
        Some(route.keys)
    }

    fn bytes(&self) -> usize {
        let searches = self.searches().map(Fess::bytes);
        searches.chain(self.guides.iter().map(|guide| guide.deadlocks.bytes())).sum()
    }
}

impl Search for Portfolio {
    fn work(&mut self) -> Status {
        let mut passes = 0;
        while passes <= SLICE / self.map.size().max(100) {
            passes += self.step();
        }
        match &self.phase {
            Phase::Decided(status) => status.clone(),
            // A table that doubles needs its old and its new room at once.
            _ if self.bytes() > self.memory_bytes / 4 * 3 => Status::GaveUp(Obstacle::Memory),
            _ => Status::Searching,
        }
    }

    fn positions(&self) -> usize {
        self.forgotten + self.searches().map(|search| search.tree.nodes.len()).sum::<usize>()
    }
}
