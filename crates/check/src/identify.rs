//! Tells which problem a program is for, by trying it on a few small tests of each.

use std::time::Duration;

use gridstep_engine::{align, compare};

use crate::{Checker, Ending, Program, Run, suite};

/// Places in the suite. The very smallest tests are passed by chance.
const TRIED: [usize; 3] = [20, 35, 50];
const RIGHT: usize = 6;

/// The problem that the source speaks of most.
pub fn named_in(source: &str, checkers: &'static [Checker]) -> Option<&'static Checker> {
    let source = source.to_lowercase();
    let mentions = |Checker { info, .. }: &Checker| {
        let number = info.number.to_string();
        let signs = [info.name, &number].into_iter().chain(info.telltales.iter().copied());
        signs.filter(|sign| source.contains(sign)).count()
    };
    checkers.iter().filter(|checker| mentions(checker) > 0).max_by_key(|checker| mentions(checker))
}

/// None, if the runs favour no one problem and the source names none.
pub async fn identify<P: Program>(
    program: &mut P,
    checkers: &'static [Checker],
    limit: Duration,
) -> Result<Option<&'static Checker>, P::Error> {
    let named = named_in(&program.source(), checkers);
    let is_named = |checker: &Checker| named.is_some_and(|named| std::ptr::eq(named, checker));
    let mut scores = Vec::new();
    for checker in named.into_iter().chain(checkers.iter().filter(|other| !is_named(other))) {
        let suite = suite(checker, 1);
        let (mut score, mut hangs) = (0, false);
        for test in TRIED.iter().filter_map(|&index| suite.get(index)) {
            let run = program.run(&test.input(), limit).await?;
            score += likeness(&test.output(), &run);
            hangs = matches!(run.ending, Ending::TimedOut | Ending::Flooded);
            if hangs {
                break;
            }
        }
        if score == RIGHT * TRIED.len() {
            return Ok(Some(checker));
        }
        // A program that hangs has at least read its input, which settles a tie with crashes.
        scores.push(((score + if is_named(checker) { RIGHT } else { 0 }, hangs), checker));
    }
    scores.sort_by_key(|&(score, _)| score);
    Ok(match scores[..] {
        [.., (second, _), (best, _)] if best == second => named,
        _ => scores.pop().map(|(_, checker)| checker),
    })
}

fn likeness(right: &str, run: &Run) -> usize {
    let shape = |output| compare::lines(output).map(|line| line.parse::<usize>().is_ok());
    match run.ending {
        Ending::Finished if compare::agree(right, &run.output) => RIGHT,
        Ending::Finished if shape(right).eq(shape(&run.output)) => 2,
        Ending::Finished if compare::agree(right, &align::split(right, &run.output).answer) => 3,
        Ending::Finished => 1,
        _ => 0,
    }
}
