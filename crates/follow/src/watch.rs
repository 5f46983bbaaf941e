//! Looking at a variable whenever a clock ticks, and how that fares against the rules.

use std::collections::HashMap;

use crate::{Clock, Kept, Schedule, Trial, View};

/// A clock at which a variable holds its fact, and how it fares in each trial.
#[derive(Clone)]
pub struct Watch {
    pub clock: Clock,
    pub schedule: Schedule,
    pub results: Vec<Showing>,
}

#[derive(Clone, Copy, Default)]
pub struct Showing {
    /// How many changes of the fact were followed.
    pub changes: usize,
    /// The last moment that was seen to hold.
    pub last_right: Option<usize>,
    pub fault: Option<Fault>,
    /// The ticks, less those that are due.
    pub overrun: isize,
}

#[derive(Clone, Copy)]
pub struct Fault {
    pub moment: usize,
    /// The point after which the variable differs. There is none if the clock has stopped ticking.
    pub point: Option<usize>,
}

impl Watch {
    pub fn changes(&self) -> usize {
        self.results.iter().map(|result| result.changes).sum()
    }

    /// The last trial is the run in question.
    pub fn in_question(&self) -> Showing {
        self.results.last().copied().unwrap_or_default()
    }

    /// Each moment that it looks at, with the point of the recording after which it does.
    pub fn sightings(&self, trial: &Trial) -> impl Iterator<Item = (usize, usize)> {
        self.schedule.due(&trial.moments).into_iter().zip(trial.ticks(&self.clock).iter().copied())
    }

    /// How it fares in each trial whose output is right, but for the one in question.
    fn right_runs<'a>(&self, trials: &'a [Trial]) -> impl Iterator<Item = (Showing, &'a Trial)> {
        let others = self.results.iter().copied().zip(trials).rev().skip(1);
        others.filter(|(_, trial)| trial.output.is_right())
    }

    /// Those of them in which it is right too.
    pub fn sound_runs<'a>(
        &self,
        trials: &'a [Trial],
    ) -> impl Iterator<Item = (Showing, &'a Trial)> {
        self.right_runs(trials).filter(|(result, _)| result.fault.is_none())
    }

    /// In how many of them it is wrong.
    pub fn hidden_faults(&self, trials: &[Trial]) -> usize {
        self.right_runs(trials).filter(|(result, _)| result.fault.is_some()).count()
    }

    /// Whether it ever finds a fault that the other, looking later, shows to be none.
    pub fn is_refuted_by(&self, other: &Self) -> bool {
        let mut pairs = self.results.iter().zip(&other.results);
        pairs.any(|(own, other)| own.fault.is_some_and(|it| other.last_right >= Some(it.moment)))
    }

    /// Whether the two are never more than a moment apart, where both are right. A loop that reads
    /// the input may match a fact by chance, but not at the game's pace.
    pub fn keeps_pace_with(&self, other: &Self, trials: &[Trial]) -> bool {
        trials.iter().enumerate().rev().skip(1).all(|(index, trial)| {
            let while_right = |watch: &Self| -> Vec<_> {
                let last = watch.results[index].last_right;
                watch.sightings(trial).take_while(|&(moment, _)| Some(moment) <= last).collect()
            };
            let others = while_right(other);
            while_right(self).into_iter().all(|(moment, point)| {
                others.iter().all(|&(their_moment, their_point)| {
                    moment.abs_diff(their_moment) <= 1
                        || (moment < their_moment) == (point < their_point)
                })
            })
        })
    }
}

/// Looks through one view, and remembers what it saw.
pub struct Looker<'a> {
    trials: &'a [Trial],
    fact: usize,
    view: &'a View,
    /// By the trial, the point of its recording and the game.
    seen: HashMap<(usize, usize, usize), Option<Kept>>,
}

/// Each schedule, with the moments that are due in each trial.
pub type Timetable = [(Schedule, Vec<Vec<usize>>)];

impl<'a> Looker<'a> {
    pub fn new(trials: &'a [Trial], fact: usize, view: &'a View) -> Self {
        Self { trials, fact, view, seen: HashMap::new() }
    }

    /// With each schedule that follows the most changes at this clock, if any follows one.
    pub fn best_watches(&mut self, clock: &Clock, timetable: &Timetable) -> Vec<Watch> {
        let trials = self.trials;
        let ticks: Vec<_> = trials.iter().map(|trial| trial.ticks(clock)).collect();
        let watches = timetable.iter().map(|(schedule, due)| {
            let results =
                (0..trials.len()).map(|trial| self.compare(trial, ticks[trial], &due[trial]));
            Watch { clock: clock.clone(), schedule: *schedule, results: results.collect() }
        });
        let mut watches: Vec<_> = watches.collect();
        let most = watches.iter().map(Watch::changes).max().unwrap_or(0).max(1);
        watches.retain(|watch| watch.changes() == most);
        watches
    }

    /// The same clock and schedule as another watch has, for this view.
    pub fn watch_like(&mut self, other: &Watch) -> Watch {
        let results = self.trials.iter().enumerate().map(|(index, trial)| {
            self.compare(index, trial.ticks(&other.clock), &other.schedule.due(&trial.moments))
        });
        Watch { results: results.collect(), ..other.clone() }
    }

    fn compare(&mut self, index: usize, ticks: &[usize], due: &[usize]) -> Showing {
        let trial = &self.trials[index];
        let overrun = ticks.len() as isize - due.len() as isize;
        let mut result = Showing { overrun, ..Showing::default() };
        let settled = due.iter().enumerate().filter(|(_, due)| trial.moments[**due].is_settled);
        for (tick, &moment) in settled {
            let Some(&point) = ticks.get(tick) else {
                result.fault = (!trial.is_cut).then_some(Fault { moment, point: None });
                break;
            };
            let right = &trial.moments[moment].facts[self.fact];
            let look = || trial.look(self.view, self.fact, point, moment);
            let seen =
                self.seen.entry((index, point, trial.moments[moment].game)).or_insert_with(look);
            if seen.is_none() && self.view.is_cut(&trial.variables, point) {
                break;
            }
            if seen.as_ref() != Some(right) {
                result.fault = Some(Fault { moment, point: Some(point) });
                break;
            }
            let before = &trial.moments[result.last_right.unwrap_or(0)].facts[self.fact];
            result.changes += usize::from(before != right);
            result.last_right = Some(moment);
        }
        result
    }
}
