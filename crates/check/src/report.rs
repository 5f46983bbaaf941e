//! What was found, told with no more certainty than the runs give.

use std::time::Duration;

use gridstep_engine::{Phrase, judge_input};
use serde::Serialize;

use crate::judge::Failure;
use crate::suite::answers;
use crate::{Checker, OUTPUT_LIMIT, words};

/// Of a crash's error output, the end says the most.
const ERROR_LINES: usize = 12;
const ERROR_LINE_LENGTH: usize = 300;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    /// The tests that passed, before the fault if there is one.
    pub passed: usize,
    pub headline: Phrase,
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
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    pub verdict: Verdict,
    /// A legal input, in clean form.
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// The end of the program's error output.
    pub errors: String,
    /// The index of the game to look at, and the number of its moves to play.
    pub game: usize,
    pub at: usize,
    pub explanation: Vec<Phrase>,
}

impl Verdict {
    pub(crate) fn headline(self, limit: Duration) -> Phrase {
        match self {
            Self::WrongAnswer => words::wrong_answer(),
            Self::Crash => words::crash(),
            Self::TimeLimit => words::time_limit(limit.as_millis() as usize),
            Self::OutputLimit => words::output_limit(OUTPUT_LIMIT >> 20),
        }
    }
}

impl Fault {
    /// Every shorter prefix of the faulty case's moves is known to pass.
    pub(crate) fn located(failure: Failure, checker: &Checker, passes_alone: bool) -> Self {
        let culprit = failure.culprit();
        let output = (failure.verdict == Verdict::WrongAnswer).then_some(&*failure.run.output);
        let clue = (checker.clue)(&failure.cases[culprit], output).unwrap_or_default();
        let say = if passes_alone { words::only_among_games } else { words::in_game };
        let which = (failure.cases.len() > 1).then(|| say(culprit + 1));
        Self::new(failure, clue.at, which.into_iter().chain(clue.sentences).collect())
    }

    pub(crate) fn without_move(failure: Failure, explanation: Phrase) -> Self {
        Self::new(failure, 0, vec![explanation])
    }

    fn new(failure: Failure, at: usize, explanation: Vec<Phrase>) -> Self {
        let lines: Vec<_> = failure.run.errors.trim_end().lines().collect();
        let last_lines = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
        Self {
            verdict: failure.verdict,
            input: judge_input(&failure.cases),
            expected: answers(&failure.cases).concat(),
            errors: last_lines
                .flat_map(|line| line.chars().take(ERROR_LINE_LENGTH).chain(['\n']))
                .collect(),
            game: failure.culprit(),
            actual: failure.run.output,
            at,
            explanation,
        }
    }
}
