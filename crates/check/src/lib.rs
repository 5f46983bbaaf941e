//! Finds the smallest input, and the exact move, at which a program parts from the rules.
//!
//! There is no I/O and no clock here. Whoever calls [`check`] supplies the [`Program`].

mod chance;
mod checkable;
mod clue;
pub mod cuts;
mod judge;
mod report;
mod shrink;
mod suite;
mod words;

use std::time::Duration;

pub use self::chance::Chance;
pub use self::checkable::{Checkable, Checker, Cut, Cuts, Recipe};
pub use self::clue::Clue;
use self::judge::Judge;
pub use self::report::{Fault, Report, Verdict};
pub use self::suite::{Test, suite, tests};

/// The most bytes that a run may print. A right answer has far fewer.
pub const OUTPUT_LIMIT: usize = 1 << 20;

/// The program under test.
pub trait Program {
    /// A reason why it cannot be run at all.
    type Error;

    fn run(
        &mut self,
        input: &str,
        limit: Duration,
    ) -> impl Future<Output = Result<Run, Self::Error>>;

    fn show_progress(&mut self, progress: Progress);
}

#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// What it wrote to standard error.
    pub errors: String,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Finished,
    Crashed,
    TimedOut,
    Flooded,
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Progress {
    pub passed: usize,
    pub tests: usize,
    /// Whether a test has failed, and is now being made smaller.
    pub shrinking: bool,
}

/// Runs the tests, small ones first, and shrinks the first that fails.
pub async fn check<P: Program>(
    program: &mut P,
    checker: &'static Checker,
    seed: u64,
    limit: Duration,
) -> Result<Report, P::Error> {
    let suite = suite(checker, seed);
    let tests = suite.len();
    let mut judge = Judge::new(program, checker, limit);
    for (passed, test) in suite.into_iter().enumerate() {
        judge.program.show_progress(Progress { passed, tests, shrinking: false });
        if let Some(failure) = judge.try_once(&test.cases).await? {
            judge.program.show_progress(Progress { passed, tests, shrinking: true });
            let fault = shrink::investigate(&mut judge, failure).await?;
            return Ok(Report {
                passed,
                headline: fault.verdict.headline(limit),
                fault: Some(fault),
            });
        }
    }
    Ok(Report { passed: tests, headline: words::passed(tests), fault: None })
}
