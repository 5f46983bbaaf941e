//! What is left of a finding when no variable was found for a fact that the program must keep.
//! That fact may have gone wrong first, out of sight.

use crate::finding::Finding;
use crate::watch::Fault;
use crate::{Follower, Holder, Trial};

/// The most likely that it may be for faults to come right after a fact's changes by chance.
const MOST_CHANCE: f64 = 0.02;

pub fn unseen_facts(follower: &Follower, holders: &[Holder]) -> Vec<usize> {
    let essential = (0..follower.fact_count).filter(|&fact| (follower.is_essential)(fact));
    essential.filter(|&fact| holders.iter().all(|holder| holder.fact != fact)).collect()
}

pub fn allow_for_unseen(
    finding: Finding,
    unseen: &[usize],
    holders: &[Holder],
    trials: &[Trial],
    trial: &Trial,
) -> Finding {
    let Some(before) = finding.moment(trial).and_then(|moment| moment.checked_sub(1)) else {
        return finding;
    };
    let is_to_blame =
        |&fact: &usize| trial.changes_at(fact, before) && faults_follow(fact, holders, trials);
    let has_changed = |&fact: &usize| (0..=before).any(|moment| trial.changes_at(fact, moment));
    if let Some(fact) = unseen.iter().copied().find(is_to_blame) {
        return Finding::AfterChange { moment: before, fact };
    }
    unseen.iter().copied().find(has_changed).map_or(finding, |fact| Finding::Hidden { fact })
}

/// Whether the best watch goes wrong only right after this fact changes, and too often for chance.
fn faults_follow(fact: usize, holders: &[Holder], trials: &[Trial]) -> bool {
    let watches = holders.iter().map(|holder| &holder.watches[0]);
    let Some(best) = watches.max_by_key(|watch| watch.changes()) else { return false };
    let mut chance = 1.0;
    for (result, trial) in best.results.iter().zip(trials) {
        let Some(Fault { moment, .. }) = result.fault else { continue };
        if !trial.changes_at(fact, moment.saturating_sub(1)) {
            return false;
        }
        let changes = (0..trial.moments.len()).filter(|&moment| trial.changes_at(fact, moment));
        chance *= changes.count() as f64 / trial.moments.len() as f64;
    }
    chance <= MOST_CHANCE
}
