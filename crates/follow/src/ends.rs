//! Looks at a variable before the game's first step and after its last, where its clocks may not tick.

use crate::finding::Difference;
use crate::{Clock, Holder, Kept, Trial};

/// The runs that it takes to show where a program has finished setting up.
const LEAST_RUNS: usize = 3;

/// The start is wrong if no clock shows it at its first tick, as each does in the other runs.
pub fn difference_at_the_start(
    holder: &Holder,
    all: &[Holder],
    trials: &[Trial],
) -> Option<Difference> {
    let trial = trials.last()?;
    if holder.last_right().is_some() {
        return None;
    }
    let clocks = opening_clocks(holder, trials).into_iter();
    let points = clocks.filter_map(|clock| trial.ticks(clock).first().copied());
    // A line in one branch of the loop may first run after a step that took another.
    let has_moved = |point: usize| {
        all.iter().filter(|other| other.last_right().is_some()).any(|other| {
            let seen = trial.look(&other.view, other.fact, point, 0);
            matches!(seen, Some(Kept::Position(_)))
                && !trial.holds(&other.view, other.fact, point, 0)
        })
    };
    let points = points.filter(|&point| !has_moved(point));
    let look = |point| Some((point, trial.look(&holder.view, holder.fact, point, 0)?));
    let looks: Vec<_> = points.filter_map(look).collect();
    let is_shown = looks.iter().any(|(_, seen)| *seen == trial.moments[0].facts[holder.fact]);
    let first = looks.iter().map(|(point, _)| *point).min()?;
    (!is_shown).then_some((0, first))
}

/// How many different starts a variable shows. Each is as good a sign as a change that it follows,
/// and a wrong program still has them. But a number of the input can equal a counter by chance.
pub fn distinct_starts(holder: &Holder, trials: &[Trial]) -> usize {
    let Some(clock) = opening_clocks(holder, trials).pop() else { return 0 };
    let mut starts = Vec::new();
    for trial in trials.iter().filter(|trial| opens(holder, clock, trial)) {
        let start = &trial.moments[0].facts[holder.fact];
        if !matches!(start, Kept::Number(_)) && !starts.contains(&start) {
            starts.push(start);
        }
    }
    starts.len()
}

/// How early a variable shows the start: the point of the first run's recording after which it does.
pub fn first_opening(holder: &Holder, trials: &[Trial]) -> Option<usize> {
    let clocks = opening_clocks(holder, trials).into_iter();
    clocks.filter_map(|clock| trials[0].ticks(clock).first().copied()).min()
}

/// The clocks at whose first tick it shows the start in the most other runs, if that is half of them.
/// A run counts only if its first step changes the fact, since otherwise a late look would pass too.
fn opening_clocks<'a>(holder: &Holder, trials: &'a [Trial]) -> Vec<&'a Clock> {
    let changes_at_once =
        |trial: &&Trial| trial.moments.len() > 1 && trial.changes_at(holder.fact, 1);
    let others: Vec<_> = trials.iter().rev().skip(1).filter(changes_at_once).collect();
    let count = |clock| others.iter().filter(|trial| opens(holder, clock, trial)).count();
    let counted: Vec<_> = trials[0].ticks.keys().map(|clock| (clock, count(clock))).collect();
    let least = LEAST_RUNS.max(others.len() / 2);
    let most = counted.iter().map(|(_, count)| *count).fold(least, usize::max);
    counted.into_iter().filter(|(_, count)| *count == most).map(|(clock, _)| clock).collect()
}

fn opens(holder: &Holder, clock: &Clock, trial: &Trial) -> bool {
    let first = trial.ticks(clock).first();
    first.is_some_and(|&point| trial.holds(&holder.view, holder.fact, point, 0))
}

/// A variable that ends right in the other runs can still be looked at once the program is over.
/// This gives the moment that it has not reached.
pub fn difference_at_the_end(
    holder: &Holder,
    trials: &[Trial],
    trial: &Trial,
) -> Option<Difference> {
    let holds_at =
        |trial: &Trial, moment| trial.holds(&holder.view, holder.fact, trial.last_point, moment);
    let ends_right = |trial: &Trial| trial.is_cut || holds_at(trial, trial.moments.len() - 1);
    let ends_settled = |trial: &Trial| trial.moments.last().is_some_and(|last| last.is_settled);
    let sound = holder.watches[0].sound_runs(trials).map(|(_, other)| other);
    let alike: Vec<_> = sound.filter(|other| ends_settled(other) == ends_settled(trial)).collect();
    let usually_ends_right = !alike.is_empty() && alike.into_iter().all(ends_right);
    if !usually_ends_right || ends_right(trial) {
        return None;
    }
    let next = holder.last_right().map_or(1, |moment| moment + 1).min(trial.moments.len() - 1);
    let moment = (next..trial.moments.len()).find(|&moment| !holds_at(trial, moment))?;
    Some((moment, trial.last_point))
}
