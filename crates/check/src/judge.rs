//! Runs the program on games, and judges what it does.

use std::time::Duration;

use gridstep_engine::{Setup, compare, judge_input};

use crate::suite::answers;
use crate::{Ending, Program, Run, Verdict};

/// Games on which the program is wrong.
#[derive(Clone)]
pub struct Failure {
    pub games: Vec<Setup>,
    pub verdict: Verdict,
    pub run: Run,
}

impl Failure {
    /// The index of the first game whose answer is wrong or missing.
    pub fn culprit(&self) -> usize {
        let answers = answers(&self.games);
        let wrong_line = compare::first_difference(&answers.concat(), &self.run.output);
        let mut lines = 0;
        let holds_it = |answer: &String| {
            lines += answer.lines().count();
            wrong_line.is_some_and(|wrong| wrong < lines)
        };
        // A program that dies may lose what it had printed, so only the last game is certain.
        let found =
            answers.iter().position(holds_it).filter(|_| self.verdict == Verdict::WrongAnswer);
        found.unwrap_or(self.games.len() - 1)
    }
}

pub struct Judge<'a, P> {
    pub program: &'a mut P,
    pub limit: Duration,
    /// The seconds of all runs so far, and of the slowest that passed.
    pub spent: f64,
    pub slowest_pass: Option<f64>,
}

impl<'a, P: Program> Judge<'a, P> {
    pub fn new(program: &'a mut P, limit: Duration) -> Self {
        Self { program, limit, spent: 0.0, slowest_pass: None }
    }

    pub async fn try_once(&mut self, games: &[Setup]) -> Result<Option<Failure>, P::Error> {
        let run = self.program.run(&judge_input(games), self.limit).await?;
        self.spent += run.seconds;
        let verdict = match run.ending {
            Ending::Finished if compare::agree(&answers(games).concat(), &run.output) => {
                self.slowest_pass = Some(run.seconds.max(self.slowest_pass.unwrap_or(0.0)));
                return Ok(None);
            }
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
        };
        Ok(Some(Failure { games: games.to_vec(), verdict, run }))
    }
}
