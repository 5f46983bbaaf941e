//! Runs the program on cases, and judges what it does.

use std::time::Duration;

use gridstep_engine::{AnyCase, align, compare, judge_input};

use crate::suite::answers;
use crate::{Checker, Ending, Program, Run, Verdict};

const MOST_CELLS_OF_A_HANG: usize = 1_000;

/// Cases on which the program is wrong.
#[derive(Clone)]
pub struct Failure {
    pub cases: Vec<AnyCase>,
    pub verdict: Verdict,
    pub run: Run,
    /// The output, without what has been set aside.
    pub answer: String,
    pub extra: Vec<String>,
}

impl Failure {
    pub fn expected(&self) -> String {
        answers(&self.cases).concat()
    }

    /// A time-out on a larger input is taken for slowness, of which the size is the cause.
    pub fn is_small(&self) -> bool {
        self.cases.iter().map(|case| case.size().cells()).sum::<usize>() <= MOST_CELLS_OF_A_HANG
    }

    /// The index of the first case whose answer is wrong or missing.
    pub fn culprit(&self) -> usize {
        let answers = answers(&self.cases);
        let wrong_line = compare::first_difference(&answers.concat(), &self.answer);
        let mut lines = 0;
        let holds_it = |answer: &String| {
            lines += answer.lines().count();
            wrong_line.is_some_and(|wrong| wrong < lines)
        };
        // A program that dies may lose what it had printed, so only the last case is certain.
        let found =
            answers.iter().position(holds_it).filter(|_| self.verdict == Verdict::WrongAnswer);
        found.unwrap_or(self.cases.len() - 1)
    }

    /// What a program prints before it dies can differ, and so can its debug prints.
    pub fn is_repeated_by(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && (self.verdict != Verdict::WrongAnswer
                || self.answer == other.answer
                || self.run.output == other.run.output)
    }
}

pub struct Judge<'a, P> {
    pub program: &'a mut P,
    pub checker: &'static Checker,
    pub limit: Duration,
    /// Whether an output fails if it is right but for extra lines.
    pub is_strict: bool,
    /// The first such output, and how many were right with none.
    pub first_with_extras: Option<Failure>,
    pub exact_passes: usize,
    /// The seconds of all runs so far, and of the slowest that passed.
    pub spent: f64,
    pub slowest_pass: Option<f64>,
    pub most_megabytes: usize,
}

impl<'a, P: Program> Judge<'a, P> {
    pub fn new(program: &'a mut P, checker: &'static Checker, limit: Duration) -> Self {
        Self {
            program,
            checker,
            limit,
            is_strict: false,
            first_with_extras: None,
            exact_passes: 0,
            spent: 0.0,
            slowest_pass: None,
            most_megabytes: 0,
        }
    }

    pub async fn try_once(&mut self, cases: &[AnyCase]) -> Result<Option<Failure>, P::Error> {
        let run = self.program.run(&judge_input(cases), self.limit).await?;
        Ok(self.assess(cases, run))
    }

    pub fn assess(&mut self, cases: &[AnyCase], run: Run) -> Option<Failure> {
        self.spent += run.seconds + run.restart;
        let verdict = match run.ending {
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
        };
        let answer = run.output.clone();
        let mut failure = Failure { cases: cases.to_vec(), verdict, run, answer, extra: vec![] };
        if verdict != Verdict::WrongAnswer {
            return Some(failure);
        }
        let expected = failure.expected();
        let parts = align::split(&expected, &failure.run.output);
        let holds_the_answer = compare::agree(&expected, &parts.answer);
        // Until a program is seen to print extra lines, all that it prints is its answer.
        if holds_the_answer || self.first_with_extras.is_some() {
            (failure.answer, failure.extra) = (parts.answer, parts.extra);
        }
        if !holds_the_answer || self.is_strict && !failure.extra.is_empty() {
            return Some(failure);
        }
        self.slowest_pass = Some(failure.run.seconds.max(self.slowest_pass.unwrap_or(0.0)));
        self.most_megabytes = self.most_megabytes.max(failure.run.megabytes);
        if failure.extra.is_empty() {
            self.exact_passes += 1;
        } else {
            self.first_with_extras.get_or_insert(failure);
        }
        None
    }
}
