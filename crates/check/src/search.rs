//! The search, from the first test to the report.

use std::time::Duration;

use crate::judge::{Failure, Judge};
use crate::{
    Cause, Checker, Fault, Program, Progress, Report, Test, Verdict, cause, shrink, suite, words,
};

/// Runs the tests, small ones first, and looks into the first that fails.
pub async fn check<P: Program>(
    program: &mut P,
    checker: &'static Checker,
    seed: u64,
    limit: Duration,
) -> Result<Report, P::Error> {
    let suite = suite(checker, seed);
    let inputs: Vec<_> = suite.iter().map(Test::input).collect();
    let tests = suite.len();
    let mut judge = Judge::new(program, checker, limit);
    let (mut passed, mut slowest) = (0, 0);
    while passed < tests {
        judge.program.show_progress(Progress { passed, tests, shrinking: false });
        for run in judge.program.run_some(&inputs[passed..], limit).await? {
            let slowest_before = judge.slowest_pass;
            if let Some(failure) = judge.assess(&suite[passed].cases, run)
                && let Some(fault) = confirm(&mut judge, failure, &suite, passed).await?
            {
                return Ok(Report::faulty(passed, fault, limit));
            }
            if judge.slowest_pass > slowest_before {
                slowest = passed;
            }
            passed += 1;
        }
    }
    Ok(match judge.first_with_extras.clone() {
        Some(failure) => Report::faulty(passed, extra_lines(&mut judge, failure).await?, limit),
        None => Report::passed(&judge, passed, &suite[slowest]),
    })
}

/// Runs a failure again, since the first run may have been held up, or a matter of chance.
async fn confirm<P: Program>(
    judge: &mut Judge<'_, P>,
    first: Failure,
    suite: &[Test],
    passed: usize,
) -> Result<Option<Fault>, P::Error> {
    let failure = match judge.try_once(&first.cases).await? {
        None if first.verdict == Verdict::TimeLimit => return Ok(None),
        Some(again) if first.verdict == Verdict::TimeLimit || first.is_repeated_by(&again) => again,
        again => return Ok(Some(Fault::unsteady(first, again))),
    };
    judge.program.show_progress(Progress { passed, tests: suite.len(), shrinking: true });
    if let Some((cause, sentence)) = cause::of_every_run(judge, &failure, suite).await? {
        return Ok(Some(Fault::without_move(failure, sentence).caused_by(cause)));
    }
    let mut fault = shrink::investigate(judge, failure, suite).await?;
    if !fault.extra.is_empty() {
        fault.explanation.insert(0, words::extra_set_aside(fault.extra.len()));
    }
    Ok(Some(fault))
}

/// For a program whose every output holds the right answer.
async fn extra_lines<P: Program>(
    judge: &mut Judge<'_, P>,
    failure: Failure,
) -> Result<Fault, P::Error> {
    // Lines that come only now and then may come of a rule, so find the move that brings them.
    let mut fault = if judge.exact_passes > 0 {
        judge.is_strict = true;
        shrink::investigate(judge, failure, &[]).await?
    } else {
        Fault::without_move(failure, words::right_otherwise())
    };
    fault.explanation.insert(0, words::extra_output(fault.extra.len()));
    Ok(fault.caused_by(Cause::ExtraOutput))
}
