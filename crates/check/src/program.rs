//! The program under test, as the checker sees it.

use std::time::Duration;

use gridstep_engine::AnyCase;
use gridstep_engine::align::{Agreement, Alignment};

use crate::answers;
use crate::recording::Recording;

/// The most bytes that a run may print. A right answer has far fewer.
pub const OUTPUT_LIMIT: usize = 1 << 20;

pub trait Program {
    /// A reason why it cannot be run at all.
    type Error;

    async fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Self::Error>;

    /// Runs the first input, and as many of the next as it can at the same time.
    async fn run_some(
        &mut self,
        inputs: &[String],
        limit: Duration,
    ) -> Result<Vec<Run>, Self::Error> {
        Ok(vec![self.run(&inputs[0], limit).await?])
    }

    /// Empty where only a command is known.
    fn source(&self) -> String {
        String::new()
    }

    /// Given where it runs far more slowly than at the judge: the seconds that all the tests together
    /// may take. Then its speed is not judged, beyond an endless loop.
    fn time_for_all_tests(&self) -> Option<f64> {
        None
    }

    /// Whether it runs somewhat more slowly than at the judge. Then its speed is judged only on a
    /// problem whose tests are all light.
    fn is_in_a_browser(&self) -> bool {
        false
    }

    fn show_progress(&mut self, _progress: Progress) {}
}

/// A program whose runs can be recorded.
pub trait Recordable: Program {
    /// With its variables. Gives nothing if the recorder fails on this input.
    async fn record(
        &mut self,
        input: &str,
        most_points: usize,
    ) -> Result<Option<Recording>, Self::Error>;
}

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// What it wrote to standard error.
    pub errors: String,
    /// CPU time, where that can be had.
    pub seconds: f64,
    /// The seconds that it takes to start again after this run, for which the user waits too.
    #[serde(default)]
    pub restart: f64,
    /// The calls and passes of loops that it took, where those are counted.
    #[serde(default)]
    pub effort: u32,
    /// Its peak memory, where that can be had.
    #[serde(default)]
    pub megabytes: usize,
    /// The line of the source, from 1, at which it crashed.
    #[serde(default)]
    pub line: Option<usize>,
    /// The status other than 0 with which it ended of its own accord, and with no error.
    #[serde(default)]
    pub status: Option<i32>,
    /// Whether it is known to have read none of its standard input.
    #[serde(default, rename = "leftInputUnread")]
    pub left_input_unread: bool,
}

impl Run {
    pub fn has_ended_by_itself(&self) -> bool {
        self.ending == Ending::Finished || self.status.is_some()
    }

    /// The seconds that it has cost the user.
    pub fn wait(&self) -> f64 {
        self.seconds + self.restart
    }

    /// Whether this run on `cases` is right. One that did not finish is wrong, whatever it printed.
    pub fn agreement(&self, cases: &[AnyCase]) -> Agreement {
        match self.ending {
            Ending::Finished => self.alignment(cases).agreement,
            _ => Agreement::Wrong,
        }
    }

    /// How its output stands to the right one, whatever its exit status.
    pub(crate) fn alignment(&self, cases: &[AnyCase]) -> Alignment {
        if !self.has_ended_by_itself() {
            return Alignment::whole(Agreement::Wrong, &self.output);
        }
        Alignment::new(cases, &answers(cases).concat(), &self.output)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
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
