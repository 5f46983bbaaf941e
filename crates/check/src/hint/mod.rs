//! The search for a hint: the first small edit of a program with which it passes every test.

mod suspicion;

use gridstep_engine::align::Agreement;
use serde::{Deserialize, Serialize};

use self::suspicion::Evidence;
use crate::{Ending, Program, Run, Test};

/// On the counterexample, an edit gets this effort and a few times what the program took.
const TIGHT_EFFORT: u32 = 2_000;
const TIMES_THE_ORIGINAL: u32 = 4;
/// Tests come smallest first, so each gets this and many times what the earlier ones took.
const LOOSE_EFFORT: u32 = 200_000;
const TIMES_THE_EARLIER: u32 = 30;
/// What an edit must pass before it is worth a build of its own.
const SCREENING_TESTS: usize = 40;
const SCREENING_SECONDS: f64 = 2.0;
/// Of the time that a slow language has for a check, the part in which an edit is confirmed.
const CONFIRMING_SHARE: f64 = 0.5;

/// A program whose variants can be tried. An edit is known by its index in [`Self::edits`], and a
/// run is stopped once it has spent the [effort](Run::effort) that it is allowed.
pub trait Editable: Program {
    /// Runs the program as it is.
    async fn trace(&mut self, input: &str, effort: u32) -> Result<Trace, Self::Error>;

    /// Those that could change a run of these lines.
    async fn edits(&mut self, lines: &[u32]) -> Result<Vec<Edit>, Self::Error>;

    /// How many edits to build at once.
    fn batch_size(&self) -> usize;

    /// Readies edits in whatever way is quickest. Gives those that the compiler takes.
    async fn build(&mut self, edits: &[usize]) -> Result<Vec<usize>, Self::Error>;

    /// Builds the very text that the user would get, and tells whether the compiler takes it.
    async fn build_plain(&mut self, edit: usize) -> Result<bool, Self::Error>;

    /// Runs the latest build of an edit.
    async fn attempt(&mut self, edit: usize, input: &str, effort: u32) -> Result<Run, Self::Error>;

    /// Comes before each edit is tried.
    fn show_tally(&mut self, _tally: Tally) {}

    /// Comes where time has gone, or is about to. The search waits for as long as this does.
    async fn rest(&mut self, tally: Tally) -> Result<(), Self::Error>;
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub run: Run,
    /// Those that it reached, as far as they were noted.
    pub lines: Vec<u32>,
    pub has_all_lines: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edit {
    /// The line to tell the user of.
    pub line: u32,
    /// How bold it is, from 1 for another sign to 12 for a name from far away.
    pub size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tally {
    pub tried: usize,
    pub edits: usize,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Hint {
    /// As plain source, the edit passed all the tests that there was time for.
    Found { edit: usize, passed: usize, tests: usize },
    /// No edit passed.
    None(Tally),
}

pub struct HintSearch<'a> {
    pub counterexample: &'a Test,
    /// The smallest first.
    pub suite: &'a [Test],
    /// Whether the verdict has set debug prints aside. Then they are set aside here too.
    pub allows_prints: bool,
    /// These win among lines that are suspected equally.
    pub preferred_lines: &'a [u32],
}

/// A test, and the effort that an edit is allowed on it.
type Hurdle<'a> = (&'a Test, u32);

impl HintSearch<'_> {
    pub async fn run<P: Editable>(&self, program: &mut P) -> Result<Hint, P::Error> {
        let evidence = Evidence::gather(program, self).await?;
        let edits = program.edits(&evidence.failing).await?;
        let order = evidence.by_suspicion(&edits, self.preferred_lines);
        let tight = TIMES_THE_ORIGINAL.saturating_mul(evidence.effort).saturating_add(TIGHT_EFFORT);
        let hurdles = vec![(self.counterexample, tight)];
        let mut sieve = Sieve { program, search: self, hurdles, has_waited: false };

        let mut tally = Tally { tried: 0, edits: edits.len() };
        for (index, batch) in order.chunks(sieve.program.batch_size().max(1)).enumerate() {
            if index > 0 {
                sieve.program.rest(tally).await?;
            }
            for edit in sieve.program.build(batch).await? {
                if std::mem::take(&mut sieve.has_waited) {
                    sieve.program.rest(tally).await?;
                }
                sieve.program.show_tally(tally);
                tally.tried += 1;
                if let Some(passed) = sieve.confirm(edit).await? {
                    return Ok(Hint::Found { edit, passed, tests: self.suite.len() });
                }
            }
        }
        Ok(Hint::None(tally))
    }

    /// A right answer that only its position tells from the prints is too little to recommend an edit.
    fn accepts(&self, test: &Test, run: &Run) -> bool {
        let agreement = run.agreement(&test.cases);
        agreement == Agreement::Exact
            || self.allows_prints && agreement == Agreement::ButForExtraLines
    }
}

/// Rejects edits as cheaply as it can.
struct Sieve<'a, P> {
    program: &'a mut P,
    search: &'a HintSearch<'a>,
    /// The counterexample, and then the tests that have rejected an edit, the latest first.
    hurdles: Vec<Hurdle<'a>>,
    /// Whether a run has taken all its time.
    has_waited: bool,
}

impl<'a, P: Editable> Sieve<'a, P> {
    /// How many tests the edit passes as plain source, if it fails none.
    async fn confirm(&mut self, edit: usize) -> Result<Option<usize>, P::Error> {
        let is_promising = self.passed(edit, SCREENING_TESTS, SCREENING_SECONDS).await?.is_some();
        if !is_promising || !self.program.build_plain(edit).await? {
            return Ok(None);
        }
        let seconds = self.program.time_for_all_tests().unwrap_or(f64::INFINITY);
        let passed = self.passed(edit, usize::MAX, CONFIRMING_SHARE * seconds).await?;
        Ok(passed.filter(|&count| count > 0))
    }

    /// Of at most so many tests, how many there was time for. Gives nothing if one fails.
    async fn passed(
        &mut self,
        edit: usize,
        most_tests: usize,
        seconds: f64,
    ) -> Result<Option<usize>, P::Error> {
        for index in 0..self.hurdles.len() {
            if !self.attempt(edit, self.hurdles[index]).await?.0 {
                return Ok(None);
            }
        }
        let suite = self.search.suite;
        let mut passed = 0;
        let mut most_effort = 0;
        let mut spent = 0.0;
        for (index, test) in spread(suite, most_tests) {
            let effort = TIMES_THE_EARLIER.saturating_mul(most_effort).saturating_add(LOOSE_EFFORT);
            let (passes, run) = self.attempt(edit, (test, effort)).await?;
            // A small test is late from an endless loop, but a large one may be from the browser.
            let may_be_slow = 2 * index >= suite.len() && self.program.is_in_a_browser();
            if run.ending == Ending::TimedOut && may_be_slow {
                break;
            }
            if !passes {
                self.hurdles.insert(1, (test, effort));
                return Ok(None);
            }
            passed += 1;
            most_effort = most_effort.max(run.effort);
            spent += run.wait();
            if spent > seconds {
                break;
            }
        }
        Ok(Some(passed))
    }

    /// Whether the edit passes, and its run.
    async fn attempt(
        &mut self,
        edit: usize,
        (test, effort): Hurdle<'a>,
    ) -> Result<(bool, Run), P::Error> {
        let run = self.program.attempt(edit, &test.input(), effort).await?;
        self.has_waited |= run.ending == Ending::TimedOut;
        Ok((run.effort <= effort && self.search.accepts(test, &run), run))
    }
}

/// At most so many of the tests, evenly spaced, each with its index.
fn spread(tests: &[Test], most: usize) -> impl Iterator<Item = (usize, &Test)> {
    tests.iter().enumerate().step_by(tests.len().div_ceil(most).max(1))
}
