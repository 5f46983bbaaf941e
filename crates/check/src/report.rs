//! What was found, told with no more certainty than the runs give.

use std::time::Duration;

use gridstep_engine::align::Alignment;
use gridstep_engine::{Phrase, judge_input};
use serde::Serialize;

use crate::clue::narrate;
use crate::{Cause, Checker, Failure, Judge, OUTPUT_LIMIT, Plan, Run, Test, blemish, words};

/// Runtimes differ in what they take for themselves, so only this many times the limit is plain.
const PLAINLY_OVER: usize = 2;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    /// The tests that passed, before the fault if there is one.
    pub passed: usize,
    pub headline: Phrase,
    /// What a pass has not covered.
    pub omissions: Vec<Phrase>,
    /// On time and memory.
    pub notes: Vec<Phrase>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    OutputLimit,
    Unsteady,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// A legal input, in clean form.
    pub input: String,
    pub expected: String,
    /// All that the program printed. It is made of its answer, and the extra lines set aside.
    pub actual: String,
    pub answer: String,
    pub extra: Vec<String>,
    pub errors: String,
    /// The line of the source, from 1, at which it crashed.
    pub line: Option<usize>,
    pub seconds: f64,
    /// The index of the game to look at, and the number of its moves to play.
    pub game: usize,
    pub at: usize,
    pub explanation: Vec<Phrase>,
    /// What the rules do in each move up to there.
    pub story: Vec<Phrase>,
}

fn milliseconds(seconds: f64) -> usize {
    (seconds * 1000.0).round() as usize
}

impl Report {
    pub(crate) fn passed<P>(judge: &Judge<P>, plan: &Plan, slowest: &Test) -> Self {
        let time = milliseconds(judge.findings.slowest_pass.unwrap_or(0.0));
        let mut notes = vec![if plan.is_slow() {
            words::speed_not_judged()
        } else {
            words::slowest(slowest.kind, time, judge.limit.as_millis() as usize)
        }];
        let allowed = judge.checker.info.megabytes;
        if judge.findings.most_megabytes > PLAINLY_OVER * allowed {
            notes.push(words::much_memory(judge.findings.most_megabytes, allowed));
        }
        let (passed, omissions) = (plan.passed(), plan.omissions());
        Self { passed, headline: words::passed(passed), omissions, notes, fault: None }
    }

    pub(crate) fn faulty(passed: usize, fault: Fault, limit: Duration) -> Self {
        let headline = match fault.verdict {
            Verdict::WrongAnswer => words::wrong_answer(),
            Verdict::Crash => words::crash(),
            Verdict::TimeLimit => words::time_limit(limit.as_millis() as usize),
            Verdict::OutputLimit => words::output_limit(OUTPUT_LIMIT >> 20),
            Verdict::Unsteady => words::unsteady(),
        };
        let notes = vec![words::run_took(milliseconds(fault.seconds))];
        Self { passed, headline, omissions: Vec::new(), notes, fault: Some(fault) }
    }
}

impl Fault {
    /// Every shorter prefix of the faulty case's moves is known to pass.
    pub(crate) fn located(failure: Failure, checker: &Checker, passes_alone: bool) -> Self {
        let culprit = failure.culprit();
        let case = &failure.cases[culprit];
        let output =
            (failure.verdict == Verdict::WrongAnswer).then_some(&*failure.alignment.answer);
        let clue = (checker.clue)(case, output).unwrap_or_default();
        if failure.is_only_misprinted() {
            return Self::with_remarks(failure, [words::wrong_form()]);
        }
        let say = if passes_alone { words::only_among_games } else { words::in_game };
        let which = (failure.cases.len() > 1).then(|| say(culprit + 1));
        let story = narrate(case, clue.at);
        let sentences = which.into_iter().chain(clue.sentences);
        Self { at: clue.at, story, ..Self::with_remarks(failure, sentences) }
    }

    /// The sentences come after what else is amiss in the failure.
    pub(crate) fn with_remarks(
        failure: Failure,
        sentences: impl IntoIterator<Item = Phrase>,
    ) -> Self {
        let explanation = blemish::remarks(&failure).into_iter().chain(sentences).collect();
        Self::new(failure, explanation)
    }

    pub(crate) fn without_move(failure: Failure, explanation: Phrase) -> Self {
        Self::new(failure, vec![explanation])
    }

    /// `again` is the second run on the same input, unless that passed.
    pub(crate) fn unsteady(failure: Failure, again: Option<Failure>) -> Self {
        let how = again.map_or_else(words::once_right, |_| words::twice_differently());
        let explanation = vec![how, words::unsteady_causes()];
        Self { verdict: Verdict::Unsteady, ..Self::new(failure, explanation) }
    }

    pub(crate) fn caused_by(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub(crate) fn new(failure: Failure, explanation: Vec<Phrase>) -> Self {
        let (game, expected) = (failure.culprit(), failure.expected());
        let Failure { cases, verdict, run, alignment } = failure;
        let Alignment { answer, extra, .. } = alignment;
        let Run { output, errors, line, seconds, .. } = run;
        Self {
            verdict,
            cause: None,
            input: judge_input(&cases),
            expected,
            actual: output,
            answer,
            extra,
            errors,
            line,
            seconds,
            game,
            at: 0,
            explanation,
            story: Vec::new(),
        }
    }
}
