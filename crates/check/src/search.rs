//! The search, from the first test to the report.

use std::time::Duration;

use crate::judge::{Failure, Judge};
use crate::plan::Plan;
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
    let mut plan = Plan::new(&suite, program.patience());
    let mut judge = Judge::new(program, checker, limit);
    let mut slowest = &suite[0];
    while plan.goes_on(judge.spent) {
        judge.program.show_progress(plan.progress());
        for run in judge.program.run_some(plan.inputs(), limit).await? {
            let (test, slowest_before) = (plan.next_test(), judge.slowest_pass);
            if let Some(failure) = judge.assess(&test.cases, run) {
                if plan.is_slow() && may_be_slowness(&judge, &failure) {
                    plan.timed_out += 1;
                    continue;
                }
                if let Some(fault) = confirm(&mut judge, failure, &suite, &plan).await? {
                    return Ok(Report::faulty(plan.passed(), fault, limit));
                }
            }
            if judge.slowest_pass > slowest_before {
                slowest = test;
            }
            plan.pass(test);
        }
    }
    Ok(match judge.first_with_extras.clone() {
        Some(first) => Report::faulty(plan.passed(), extra_lines(&mut judge, first).await?, limit),
        None => Report::passed(&judge, &plan, slowest),
    })
}

/// A time-out is plainly a hang only on a small input, when the tests before it were all quick.
fn may_be_slowness<P>(judge: &Judge<P>, failure: &Failure) -> bool {
    let were_quick = judge.slowest_pass.unwrap_or(0.0) < judge.limit.as_secs_f64() / 4.0;
    failure.verdict == Verdict::TimeLimit && !(failure.is_small() && were_quick)
}

/// Runs a failure again, since the first run may have been held up, or a matter of chance.
async fn confirm<P: Program>(
    judge: &mut Judge<'_, P>,
    first: Failure,
    suite: &[Test],
    plan: &Plan<'_>,
) -> Result<Option<Fault>, P::Error> {
    let failure = match judge.try_once(&first.cases).await? {
        None if first.verdict == Verdict::TimeLimit => return Ok(None),
        Some(again) if first.verdict == Verdict::TimeLimit || first.is_repeated_by(&again) => again,
        again => return Ok(Some(Fault::unsteady(first, again))),
    };
    judge.program.show_progress(Progress { shrinking: true, ..plan.progress() });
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
