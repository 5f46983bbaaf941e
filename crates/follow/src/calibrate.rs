//! Chooses the variables that hold each fact, and the clocks at which they do.
//!
//! A wrong program's variables are wrong in many runs, and even in some with a right output. So
//! nothing has to match perfectly. What counts is how many changes of a fact it follows.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::broken::broken_holder;
use crate::ends::{distinct_starts, first_opening};
use crate::steering::{could_steer, moves_of};
use crate::view::candidates;
use crate::watch::Showing;
use crate::{Follower, Kept, Looker, Schedule, Trial, View, Watch};

/// Views are first tried without a clock, and this many of each fact go on.
const FINALISTS: usize = 10;
const FINALISTS_PER_VARIABLE: usize = 3;
/// A view that shows no change of its fact in this many runs is given up.
const TRIAL_RUNS: usize = 4;
/// A clock is kept if it follows this many tenths of what the best one does.
const TIE_TENTHS: usize = 3;
/// A number or a pair must follow this many tenths of the changes that it could.
const SHARE_TENTHS: usize = 5;
/// A variable that keeps a fact follows this many tenths of what one that looks ahead does.
const KEEPER_TENTHS: usize = 7;
/// The changes that a variable must follow: if it is never wrong where the output is right, and if it is.
const LEAST_CHANGES: usize = 5;
const LEAST_CHANGES_IF_FAULTY: usize = 8;
/// Right starts show the variable, but only changes show the moments at which to look at it.
const LEAST_FOR_A_CLOCK: usize = 3;

/// A variable that holds a fact.
pub struct Holder {
    pub fact: usize,
    pub view: View,
    /// The best first.
    pub watches: Vec<Watch>,
    /// Watches that find more faults than those do. They may only tell when a fault began.
    pub stricter: Vec<Watch>,
}

impl Holder {
    /// The last moment of the run in question at which it was seen to be right.
    pub fn last_right(&self) -> Option<usize> {
        self.watches.iter().filter_map(|watch| watch.in_question().last_right).max()
    }
}

/// The last of the trials is the run in question.
pub fn holders(follower: &Follower, trials: &[Trial]) -> Vec<Holder> {
    let facts = 0..follower.fact_count;
    let example = |fact: usize| &trials[0].moments[0].facts[fact];
    let (directions, others): (Vec<_>, Vec<_>) =
        facts.clone().partition(|&fact| matches!(example(fact), Kept::Direction(_)));
    let mut watched = Vec::new();
    for fact in others {
        watched.extend(watch_finalists(trials, fact, candidates_for(trials, fact)));
    }
    let Some(leader) = leader(&watched, trials).cloned() else { return Vec::new() };
    let mut holders = believable(watched, &leader, trials);

    let piece = holders.iter().find(|holder| matches!(example(holder.fact), Kept::Position(_)));
    let moves = piece.map(|piece| moves_of(piece, trials)).unwrap_or_default();
    for fact in directions {
        let mut views = candidates_for(trials, fact);
        views.retain(|view| could_steer(view, fact, &moves));
        holders.extend(believable(watch_finalists(trials, fact, views), &leader, trials));
    }

    if trials.iter().any(|trial| trial.is_wrong()) {
        for fact in facts.filter(|&fact| (follower.is_essential)(fact)) {
            if !holders.iter().any(|holder| holder.fact == fact) {
                holders.extend(broken_holder(fact, &holders, trials));
            }
        }
    }
    holders.sort_by_key(|holder| holder.fact);
    holders
}

/// A fact's finalists, each with a watch for every clock at which it follows a change.
fn watch_finalists(trials: &[Trial], fact: usize, candidates: Vec<View>) -> Vec<Holder> {
    let moments = trials.iter().flat_map(|trial| &trial.moments);
    let schedules = Schedule::all(moments.fold(0, |kinds, moment| kinds | 1 << moment.kind));
    let clocks: BTreeSet<_> = trials.iter().flat_map(|trial| trial.ticks.keys()).collect();
    let due_in_each =
        |schedule: Schedule| trials.iter().map(|trial| schedule.due(&trial.moments)).collect();
    let timetable: Vec<_> =
        schedules.into_iter().map(|schedule| (schedule, due_in_each(schedule))).collect();
    let watch = |view| {
        let mut looker = Looker::new(trials, fact, &view);
        let watches = clocks.iter().flat_map(|clock| looker.best_watches(clock, &timetable));
        Holder { watches: watches.collect(), stricter: Vec::new(), fact, view }
    };
    finalists(trials, fact, candidates).into_iter().map(watch).collect()
}

/// The best watch of all on a fact with cells, since those do not match by chance.
fn leader<'a>(watched: &'a [Holder], trials: &[Trial]) -> Option<&'a Watch> {
    let has_cells = |holder: &&Holder| trials[0].moments[0].facts[holder.fact].has_cells();
    let watches = watched.iter().filter(has_cells).flat_map(|holder| &holder.watches);
    watches.min_by_key(|watch| (Reverse(watch.changes()), watch.hidden_faults(trials)))
}

pub fn candidates_for(trials: &[Trial], fact: usize) -> Vec<View> {
    let moments = trials.iter().flat_map(|trial| &trial.moments);
    let examples: Vec<_> = moments.map(|moment| &moment.facts[fact]).collect();
    candidates(trials.iter().map(|trial| &trial.variables), &examples)
}

/// The views that show the most of a fact's values, in the right order, at whichever moments.
fn finalists(trials: &[Trial], fact: usize, candidates: Vec<View>) -> Vec<View> {
    let rate = |view: View| {
        let mut counts = trials.iter().map(|trial| changes_in_order(trial, &view, fact));
        let at_first: usize = counts.by_ref().take(TRIAL_RUNS).sum();
        (at_first > 0).then(|| at_first + counts.sum::<usize>()).map(|count| (count, view.clone()))
    };
    let busyness = |view: &View| -> usize {
        trials.iter().map(|trial| view.changes(&trial.variables).len()).sum()
    };
    let mut rated: Vec<_> = candidates.into_iter().filter_map(rate).collect();
    // A variable that runs through every value matches anything, so its idle changes count against it.
    rated.sort_by_cached_key(|(count, view)| {
        Reverse(1_000 * count.pow(3) / busyness(view).max(*count))
    });

    let mut finalists: Vec<View> = Vec::new();
    for (_, view) in rated {
        let alike = finalists.iter().filter(|other| other.label() == view.label());
        if finalists.len() < FINALISTS && alike.count() < FINALISTS_PER_VARIABLE {
            finalists.push(view);
        }
    }
    finalists
}

fn changes_in_order(trial: &Trial, view: &View, fact: usize) -> usize {
    let first_game =
        trial.moments.iter().take_while(|moment| moment.game == 0 && moment.is_settled);
    let mut values: Vec<_> = first_game.map(|moment| &moment.facts[fact]).collect();
    values.dedup();
    // The first value is no change, and a program may never hold it.
    let mut count = 0;
    for point in view.changes(&trial.variables) {
        let Some(&next) = values.get(count + 1) else { break };
        count += usize::from(trial.look(view, fact, point, 0).as_ref() == Some(next));
    }
    count
}

/// Keeps the best watch, first, and those that it does not refute. Each clock gets one vote.
fn keep_ties(holder: &mut Holder, trials: &[Trial]) {
    let mut watches = std::mem::take(&mut holder.watches);
    watches.sort_by_key(|watch| (Reverse(watch.changes()), watch.hidden_faults(trials)));
    let Some(best) = watches.first().cloned() else { return };
    watches.retain(|watch| {
        10 * watch.changes() >= TIE_TENTHS * best.changes() && !watch.is_refuted_by(&best)
    });
    for watch in watches {
        let has_its_clock = holder.watches.iter().any(|kept| kept.clock == watch.clock);
        let is_stricter = has_its_clock || watch.hidden_faults(trials) > best.hidden_faults(trials);
        if is_stricter { &mut holder.stricter } else { &mut holder.watches }.push(watch);
    }
}

/// Any counter matches a number or a direction now and then. One that holds it follows most of the
/// changes that come while the leader is right.
fn is_beyond_chance(holder: &Holder, leader: &Watch, trials: &[Trial]) -> bool {
    let Some(best) = holder.watches.first() else { return false };
    let changes_in = |(trial, result): (&Trial, &Showing)| {
        // Where the leader goes wrong, this fact's own last change may be the cause.
        let end = result.last_right.unwrap_or(0) + usize::from(result.fault.is_none());
        let pairs = trial.moments[..end].windows(2);
        pairs.filter(|pair| pair[0].facts[holder.fact] != pair[1].facts[holder.fact]).count()
    };
    let possible: usize = trials.iter().zip(&leader.results).map(changes_in).sum();
    // Along the first row, nearly any counter passes for a position.
    let leaves_the_first_row = trials.iter().zip(&best.results).any(|(trial, result)| {
        let fact = &trial.moments[result.last_right.unwrap_or(0)].facts[holder.fact];
        !fact.has_cells() || result.changes > 0 && fact.spots().iter().any(|&(row, _)| row > 0)
    });
    let follows_most = 10 * best.changes() >= SHARE_TENTHS * possible;
    holder.view.is_of_a_collection() || follows_most && leaves_the_first_row
}

/// The finalists that can be trusted to hold their facts. The best of each fact comes first.
fn believable(mut finalists: Vec<Holder>, leader: &Watch, trials: &[Trial]) -> Vec<Holder> {
    for holder in &mut finalists {
        holder.watches.retain(|watch| watch.keeps_pace_with(leader, trials));
        keep_ties(holder, trials);
    }
    finalists.retain(|holder| is_beyond_chance(holder, leader, trials));
    let standing =
        |holder: &Holder| (holder.watches[0].changes(), holder.watches[0].hidden_faults(trials));
    finalists.sort_by_key(|holder| (Reverse(standing(holder).0), standing(holder).1));
    let is_wrong_somewhere = trials.iter().any(|trial| trial.is_wrong());

    let mut holders: Vec<Holder> = Vec::new();
    for holder in finalists {
        let (changes, hidden_faults) = standing(&holder);
        let is_sound = hidden_faults == 0 && changes >= LEAST_CHANGES;
        let evidence = changes + distinct_starts(&holder, trials);
        let is_likely = is_wrong_somewhere
            && changes >= LEAST_FOR_A_CLOCK
            && evidence >= LEAST_CHANGES_IF_FAULTY;
        if !(is_sound || is_likely) {
            continue;
        }
        match holders.iter().position(|better| rules_out(better, &holder)) {
            None => holders.push(holder),
            Some(index) if looks_ahead_of(&holders[index], &holder, trials) => {
                holders[index] = holder;
            }
            Some(_) => {}
        }
    }
    holders
}

/// One number holds one fact, and one fact has one such holder. But a program often keeps a fact in
/// several lists and grids, and several facts in one.
fn rules_out(better: &Holder, other: &Holder) -> bool {
    let is_same_fact = better.fact == other.fact;
    let is_same_variable = better.view.label() == other.view.label();
    if other.view.is_of_a_collection() {
        is_same_fact && is_same_variable
    } else {
        is_same_fact && !better.view.is_of_a_collection() || is_same_variable
    }
}

/// Whether one only tries out the next value, as `nx, ny` do for `x, y`. The variable that keeps a
/// fact is the first to have its starting value.
fn looks_ahead_of(one: &Holder, other: &Holder, trials: &[Trial]) -> bool {
    let opening = |holder| first_opening(holder, trials).unwrap_or(usize::MAX);
    one.fact == other.fact
        && !one.view.is_of_a_collection()
        && 10 * other.watches[0].changes() >= KEEPER_TENTHS * one.watches[0].changes()
        && opening(other) < opening(one)
}
