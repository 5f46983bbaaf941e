//! Where the run in question parts from the rules. The watches of each holder vote on that.

use std::collections::BTreeSet;

use crate::ends::{difference_at_the_end, difference_at_the_start};
use crate::{Holder, Kept, Trial, Watch};

#[derive(Clone, Copy)]
pub enum Finding {
    /// What this holder shows after this point of the recording is not the moment's fact.
    Differs { moment: usize, holder: usize, point: usize },
    /// The program does not get through the step that leads to this moment.
    Stops { moment: usize },
    /// The program plays on after the game's end.
    GoesOn,
    /// No variable is known for this fact, but the others go wrong right after this change of it.
    AfterChange { moment: usize, fact: usize },
    /// Something goes wrong, but this fact may have done so earlier.
    Hidden { fact: usize },
    /// Nothing is seen to go wrong.
    Agrees,
}

impl Finding {
    pub fn moment(self, trial: &Trial) -> Option<usize> {
        match self {
            Self::Differs { moment, .. }
            | Self::Stops { moment }
            | Self::AfterChange { moment, .. } => Some(moment),
            Self::GoesOn => Some(trial.moments.len() - 1),
            Self::Hidden { .. } | Self::Agrees => None,
        }
    }
}

/// A moment at which a variable is wrong, and the point of the recording after which that is seen.
pub type Difference = (usize, usize);

/// The last of the trials is the run in question.
pub fn find(holders: &[Holder], trials: &[Trial], trial: &Trial) -> Finding {
    let voted = first_difference(holders, trial, voted_difference);
    // Unless its output is wrong, where a program leaves its loop is its own affair.
    if !trial.is_wrong() {
        return voted.unwrap_or(Finding::Agrees);
    }
    let furthest = holders.iter().filter_map(Holder::last_right).max().unwrap_or(0);
    let stops = holders.iter().filter_map(|holder| stop(holder, trial, furthest));
    let found = earliest(voted.into_iter().chain(stops), trial)
        .or_else(|| goes_on(holders, trials).then_some(Finding::GoesOn))
        .or_else(|| {
            first_difference(holders, trial, |held| difference_at_the_end(held, trials, trial))
        });
    let Some(found) = found else { return Finding::Agrees };

    // Something is wrong for certain, so weaker evidence may now say when it began.
    let at_the_start =
        first_difference(holders, trial, |held| difference_at_the_start(held, holders, trials));
    let begun = first_difference(holders, trial, unrefuted_difference);
    earliest([found].into_iter().chain(at_the_start).chain(begun), trial).unwrap_or(found)
}

/// Of findings at one moment, the one that is listed first.
fn earliest(findings: impl Iterator<Item = Finding>, trial: &Trial) -> Option<Finding> {
    findings.min_by_key(|finding| finding.moment(trial))
}

/// Of differences at one moment, that of a position says the most, and then that of the last fact.
fn first_difference(
    holders: &[Holder],
    trial: &Trial,
    difference_of: impl Fn(&Holder) -> Option<Difference>,
) -> Option<Finding> {
    let each = holders.iter().enumerate().rev();
    let differences = each.filter_map(|(index, holder)| Some((index, difference_of(holder)?)));
    let is_position =
        |index: usize| matches!(trial.moments[0].facts[holders[index].fact], Kept::Position(_));
    let (holder, (moment, point)) =
        differences.min_by_key(|&(index, (moment, _))| (moment, !is_position(index)))?;
    Some(Finding::Differs { moment, holder, point })
}

/// The first moment by which more watches have seen it wrong than have seen it right since.
fn voted_difference(holder: &Holder) -> Option<Difference> {
    let seen = differences(&holder.watches);
    seen.iter().copied().find(|&(moment, _)| {
        let wrong = seen.iter().filter(|(other, _)| *other <= moment).count();
        let is_right = |watch: &&Watch| watch.in_question().last_right >= Some(moment);
        wrong > holder.watches.iter().filter(is_right).count()
    })
}

/// The first that a stricter watch sees, and after which no other watch sees the variable right.
fn unrefuted_difference(holder: &Holder) -> Option<Difference> {
    let mut seen = differences(&holder.stricter).into_iter();
    seen.find(|&(moment, _)| Some(moment) > holder.last_right())
}

/// In order.
fn differences(watches: &[Watch]) -> Vec<Difference> {
    let faults = watches.iter().filter_map(|watch| watch.in_question().fault);
    let mut seen: Vec<_> = faults.filter_map(|fault| Some((fault.moment, fault.point?))).collect();
    seen.sort_unstable();
    seen
}

/// `furthest` is the last moment that any variable was seen to reach.
fn stop(holder: &Holder, trial: &Trial, furthest: usize) -> Option<Finding> {
    let has_stopped =
        |watch: &&Watch| watch.in_question().fault.is_some_and(|it| it.point.is_none());
    let have_most_stopped =
        2 * holder.watches.iter().filter(has_stopped).count() > holder.watches.len();
    let next = holder.last_right().map_or(1, |moment| moment + 1);
    // It has come as far as the others, unless it should have changed on the way.
    let change = (next..furthest).find(|&moment| trial.changes_at(holder.fact, moment));
    let moment = change.unwrap_or(next.max(furthest));
    (have_most_stopped && trial.moments.get(moment)?.is_settled)
        .then_some(Finding::Stops { moment })
}

/// Whether most clocks tick on for longer than they do where all is well.
fn goes_on(holders: &[Holder], trials: &[Trial]) -> bool {
    let ticks_on = |watch: &Watch| {
        let overruns: BTreeSet<_> =
            watch.sound_runs(trials).map(|(result, _)| result.overrun).collect();
        let (least, most) = (overruns.first()?, overruns.last()?);
        // A clock that ticks while a recursion unwinds says nothing of the game's end.
        (most - least <= 1).then(|| watch.in_question().overrun > *most)
    };
    let votes: Vec<_> =
        holders.iter().flat_map(|holder| &holder.watches).filter_map(ticks_on).collect();
    2 * votes.iter().filter(|&&vote| vote).count() > votes.len()
}
