//! Finds the holder of a fact when the mistake is in its very upkeep, so that it is hardly ever right.
//!
//! This is tried only on a wrong program, for a fact that it must keep and that nothing else holds.

use std::collections::BTreeSet;

use crate::calibrate::candidates_for;
use crate::{Holder, Kept, Looker, Spot, Trial, View, Watch};

/// A variable must gain this many of the cells that its fact gains, and this many tenths of them.
const LEAST_GAINS: usize = 8;
const GAINED_TENTHS: usize = 6;
/// A grid with more codes than this holds times or distances, and need not clear its cells.
const MOST_CODES: usize = 4;
/// A position must show this many different starts, each within its first few changes.
const LEAST_STARTS: usize = 3;
const FIRST_CHANGES: usize = 4;

pub fn broken_holder(fact: usize, holders: &[Holder], trials: &[Trial]) -> Option<Holder> {
    let watches = holders.iter().flat_map(|holder| &holder.watches);
    let watch = watches.max_by_key(|watch| {
        let looks = trials.iter().map(|trial| watch.schedule.due(&trial.moments).len());
        (looks.sum::<usize>(), watch.changes())
    })?;
    let search = Search { fact, watch, trials };
    let has_cells = trials[0].moments[0].facts[fact].has_cells();
    let views = if has_cells { candidates_for(trials, fact) } else { Vec::new() };
    let strays = views.iter().filter_map(|view| Some((search.strays_from(view)?, view)));
    let straying = strays.min_by_key(|(since, _)| *since).map(|(_, view)| view);
    let never_updated = || views.iter().find(|view| search.is_never_updated(view));
    let view = straying.or_else(never_updated).or_else(|| {
        let rated = views.iter().rev().filter_map(|view| Some((search.gains(view)?, view)));
        rated.max_by_key(|(gains, _)| *gains).map(|(_, view)| view)
    })?;
    let watch = Looker::new(trials, fact, view).watch_like(watch);
    Some(Holder { fact, view: view.clone(), watches: vec![watch], stricter: Vec::new() })
}

struct Search<'a> {
    fact: usize,
    /// On another fact. It says when to look.
    watch: &'a Watch,
    trials: &'a [Trial],
}

impl Search<'_> {
    /// For a position that starts right in every run, and then walks a way of its own: the step of
    /// the first run's recording at which it is first set.
    fn strays_from(&self, view: &View) -> Option<usize> {
        let mut starts = BTreeSet::new();
        let mut walks = 0;
        for trial in self.trials {
            let Kept::Position(start) = trial.moments[0].facts[self.fact] else { return None };
            let looks = self.watch.sightings(trial).map(|(_, point)| point);
            let places: Vec<_> =
                looks.filter_map(|point| trial.spot(view, self.fact, point)).collect();
            let changes = view.changes(&trial.variables).into_iter();
            if !changes.take(FIRST_CHANGES).any(|point| trial.holds(view, self.fact, point, 0)) {
                return None;
            }
            starts.insert(start);
            walks += places.windows(2).filter(|pair| pair[0] != pair[1]).count();
        }
        let since = view.changes(&self.trials[0].variables).into_iter().next();
        since.filter(|_| starts.len() >= LEAST_STARTS && walks >= LEAST_GAINS)
    }

    /// Whether every run fills it with the fact's first cells, and leaves those as they are when the
    /// fact first changes.
    fn is_never_updated(&self, view: &View) -> bool {
        let first = |trial: &Trial| trial.moments[0].facts[self.fact].clone();
        let is_varied = self.trials.iter().any(|trial| first(trial) != first(&self.trials[0]));
        is_varied
            && self.trials.iter().all(|trial| {
                let ticks = trial.ticks(&self.watch.clock);
                let start = ticks.first().copied().unwrap_or(trial.last_point);
                let mut sightings = self.watch.sightings(trial);
                let changed = sightings
                    .find(|&(moment, _)| trial.moments[moment].facts[self.fact] != first(trial));
                let points = [start, changed.map_or(start, |(_, point)| point)];
                points.into_iter().all(|point| trial.holds(view, self.fact, point, 0))
            })
    }

    /// How often it gains just the cells that the fact gains, if that is often enough.
    fn gains(&self, view: &View) -> Option<usize> {
        let mut chances = 0;
        let mut gains = 0;
        for (trial, result) in self.trials.iter().zip(&self.watch.results) {
            let sightings = self.watch.sightings(trial);
            let sightings: Vec<_> =
                sightings.take_while(|&(moment, _)| Some(moment) <= result.last_right).collect();
            for pair in sightings.windows(2) {
                let rules = |at: usize| Some(trial.moments[pair[at].0].facts[self.fact].clone());
                let seen = |at: usize| trial.look(view, self.fact, pair[at].1, pair[at].0);
                let gained = gained_between(rules(0), rules(1));
                if !gained.is_empty() {
                    chances += 1;
                    gains += usize::from(gained_between(seen(0), seen(1)) == gained);
                }
            }
        }
        let is_often = gains >= LEAST_GAINS && 10 * gains >= GAINED_TENTHS * chances;
        let has_few_codes = |trial: &Trial| view.count_codes(&trial.variables) <= MOST_CODES;
        (is_often && self.trials.iter().all(has_few_codes)).then_some(gains)
    }
}

fn gained_between(before: Option<Kept>, after: Option<Kept>) -> Vec<Spot> {
    let before = before.map(|kept| kept.spots()).unwrap_or_default();
    let mut after = after.map(|kept| kept.spots()).unwrap_or_default();
    after.retain(|spot| !before.contains(spot));
    after
}
