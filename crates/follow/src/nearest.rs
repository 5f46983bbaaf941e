//! The last resort, for a mistake that spoils nearly every first step, so that no clock can be learnt.
//!
//! A grid that starts as the board does in every run is then looked at where it holds each state in
//! turn. For the first state that it never holds, it is looked at where it comes nearest.

use std::cmp::Reverse;

use crate::calibrate::candidates_for;
use crate::{Clock, Holder, Kept, Looker, Schedule, Trial, View, Watch};

/// It takes this many different starts to show that a grid is the board.
const LEAST_STARTS: usize = 3;

/// The steps of a recording after which a view holds each state in turn, and then comes nearest.
struct Course {
    held: Vec<usize>,
    /// With the number of cells that differ there.
    nearest: Option<(usize, usize)>,
}

/// The last of the trials is the run in question. This gives each of them a clock.
pub fn nearest_holder(fact: usize, trials: &mut [Trial]) -> Option<Holder> {
    let mut starts = Vec::from_iter(trials.iter().map(|trial| &trial.moments[0].facts[fact]));
    starts.dedup();
    if starts.len() < LEAST_STARTS || !trials.last()?.is_wrong() {
        return None;
    }
    let with_courses = |view: View| {
        let courses: Option<Vec<_>> =
            trials.iter().map(|trial| course(trial, &view, fact)).collect();
        Some((view, courses?))
    };
    let views = candidates_for(trials, fact).into_iter().filter(View::is_of_a_grid);
    let (view, courses) =
        views.filter_map(with_courses).max_by_key(|(_, courses)| merit(courses))?;
    // A grid that merely keeps the input never changes, and says nothing.
    let has_changed = |course: &&Course| course.held.len() > 1 || course.nearest.is_some();
    if 2 * courses.iter().filter(has_changed).count() <= courses.len()
        || courses.last()?.nearest.is_none()
    {
        return None;
    }
    for (trial, course) in trials.iter_mut().zip(courses) {
        let ticks = course.held.into_iter().chain(course.nearest.map(|(point, _)| point));
        trial.ticks.insert(Clock::Nearest, ticks.collect());
    }
    let like =
        Watch { clock: Clock::Nearest, schedule: Schedule::EVERY_MOMENT, results: Vec::new() };
    let watch = Looker::new(trials, fact, &view).watch_like(&like);
    Some(Holder { fact, view, watches: vec![watch], stricter: Vec::new() })
}

fn merit(courses: &[Course]) -> (usize, usize, Reverse<usize>) {
    let misses = || courses.iter().filter_map(|course| course.nearest);
    let held = courses.iter().map(|course| course.held.len()).sum();
    (held, misses().count(), Reverse(misses().map(|(_, distance)| distance).sum()))
}

/// Gives nothing if the view never holds the start.
fn course(trial: &Trial, view: &View, fact: usize) -> Option<Course> {
    let changes = view.changes(&trial.variables);
    let mut held = Vec::new();
    let mut rest = &changes[..];
    for moment in 0..trial.moments.len() {
        let Some(index) = rest.iter().position(|&point| trial.holds(view, fact, point, moment))
        else {
            let before = &trial.moments[moment.checked_sub(1)?].facts[fact];
            let right = &trial.moments[moment].facts[fact];
            let look = |&point: &usize| Some((point, trial.look(view, fact, point, moment)?));
            let changed = rest.iter().rev().filter_map(look).filter(|(_, seen)| seen != before);
            let misses = changed.map(|(point, seen)| (point, distance(&seen, right)));
            let nearest = misses.min_by_key(|(_, cells)| *cells);
            return Some(Course { held, nearest });
        };
        held.push(rest[index]);
        rest = &rest[index..];
    }
    Some(Course { held, nearest: None })
}

/// The number of cells in which two values of a fact differ.
fn distance(one: &Kept, other: &Kept) -> usize {
    if let (Kept::Grid(one), Kept::Grid(other)) = (one, other) {
        let pairs = one.iter().flatten().zip(other.iter().flatten());
        return pairs.filter(|(one, other)| one != other).count();
    }
    let [one, other] = [one, other].map(Kept::spots);
    one.len() + other.len() - 2 * one.iter().filter(|spot| other.contains(spot)).count()
}
