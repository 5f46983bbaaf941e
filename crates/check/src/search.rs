//! The search, from the first test to the report.

use std::time::Duration;

use crate::{
    Checker, Failure, Fault, Flaw, Judge, Plan, Program, Progress, Report, Test, Verdict, blemish,
    cause, shrink, suite,
};

/// With more effort than this, a right program in a script language can come near its time limit.
const HEAVY: u64 = 200_000;
/// In seconds, for all the tests of such a problem in a browser.
const TIME_FOR_HEAVY_TESTS: f64 = 25.0;

/// Runs the tests, small ones first, and looks into the first that fails.
pub async fn check<P: Program>(
    program: &mut P,
    checker: &'static Checker,
    seed: u64,
    limit: Duration,
) -> Result<Report, P::Error> {
    let suite = suite(checker, seed);
    let is_heavy =
        suite.iter().flat_map(|test| &test.cases).any(|case| (checker.effort)(case) > HEAVY);
    let if_heavy = (is_heavy && program.is_in_a_browser()).then_some(TIME_FOR_HEAVY_TESTS);
    let mut plan = Plan::new(&suite, checker.effort, program.time_for_all_tests().or(if_heavy));
    let mut judge = Judge::new(program, checker, limit);
    let mut slowest = &suite[0];
    while plan.goes_on(judge.spent) {
        judge.program.show_progress(plan.progress());
        for run in judge.program.run_some(plan.inputs(), limit).await? {
            let (test, slowest_before) = (plan.next_test(), judge.findings.slowest_pass);
            plan.note_time(test, run.seconds);
            match judge.assess(&test.cases, run) {
                Some((Flaw::NotJudged, _)) => {
                    plan.printed_too_much += 1;
                    continue;
                }
                Some((Flaw::Fault, failure))
                    if plan.is_slow() && may_be_slowness(&judge, &failure) =>
                {
                    plan.timed_out += 1;
                    continue;
                }
                Some((Flaw::Fault, failure)) => {
                    if let Some(fault) = confirm(&mut judge, failure, &suite, &plan).await? {
                        return Ok(Report::faulty(plan.passed(), fault, limit));
                    }
                }
                _ => {}
            }
            if judge.findings.slowest_pass > slowest_before {
                slowest = test;
            }
            plan.pass(test);
        }
    }
    let omissions = plan.omissions();
    let Some(mut fault) = blemish::investigate(&mut judge, omissions.is_empty()).await? else {
        return Ok(Report::passed(&judge, &plan, slowest));
    };
    fault.explanation.extend(omissions);
    Ok(Report::faulty(plan.passed(), fault, limit))
}

/// A time-out is plainly a hang only on a small input, when the tests before it were all quick.
fn may_be_slowness<P>(judge: &Judge<P>, failure: &Failure) -> bool {
    let were_quick = judge.findings.slowest_pass.unwrap_or(0.0) < judge.limit.as_secs_f64() / 4.0;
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
    shrink::investigate(judge, failure, suite).await.map(Some)
}
