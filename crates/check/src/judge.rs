//! Runs the program on cases, and judges what it does.

use std::time::Duration;

use gridstep_engine::{AnyCase, compare, judge_input};

use crate::suite::answers;
use crate::{Checker, Ending, Program, Run, Verdict};

/// Cases on which the program is wrong.
#[derive(Clone)]
pub struct Failure {
    pub cases: Vec<AnyCase>,
    pub verdict: Verdict,
    pub run: Run,
}

impl Failure {
    /// The index of the first case whose answer is wrong or missing.
    pub fn culprit(&self) -> usize {
        let answers = answers(&self.cases);
        let wrong_line = compare::first_difference(&answers.concat(), &self.run.output);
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
}

pub struct Judge<'a, P> {
    pub program: &'a mut P,
    pub checker: &'static Checker,
    pub limit: Duration,
    /// The seconds of all runs so far, and of the slowest that passed.
    pub spent: f64,
    pub slowest_pass: Option<f64>,
}

impl<'a, P: Program> Judge<'a, P> {
    pub fn new(program: &'a mut P, checker: &'static Checker, limit: Duration) -> Self {
        Self { program, checker, limit, spent: 0.0, slowest_pass: None }
    }

    pub async fn try_once(&mut self, cases: &[AnyCase]) -> Result<Option<Failure>, P::Error> {
        let run = self.program.run(&judge_input(cases), self.limit).await?;
        self.spent += run.seconds;
        let verdict = match run.ending {
            Ending::Finished if compare::agree(&answers(cases).concat(), &run.output) => {
                self.slowest_pass = Some(run.seconds.max(self.slowest_pass.unwrap_or(0.0)));
                return Ok(None);
            }
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
        };
        Ok(Some(Failure { cases: cases.to_vec(), verdict, run }))
    }
}
