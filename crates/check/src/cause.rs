//! Mistakes that are not about the rules.

use gridstep_engine::{AnyCase, Phrase, Size, compare};
use serde::Serialize;

use crate::judge::{Failure, Judge};
use crate::suite::answers;
use crate::{Program, Test, Verdict, words};

/// How many other tests must fail in the same way, before a mistake is said to be in every run.
const PROBES: usize = 3;
const MISSING_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];
/// C and C++ say nothing when a file is missing, so only the source can tell.
const OPENS_A_FILE: [&str; 3] = ["freopen", "ifstream ", "fopen("];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    ExtraOutput,
    NoOutput,
    IgnoresInput,
    ReadsAFile,
    LastMove,
    GreatestLength,
    GreatestSize,
    VerdictWords,
    EndlessLoop,
}

/// Looks for a mistake that needs no shrinking, since the input has no part in it.
pub async fn of_every_run<P: Program>(
    judge: &mut Judge<'_, P>,
    failure: &Failure,
    suite: &[Test],
) -> Result<Option<(Cause, Phrase)>, P::Error> {
    let misses_a_file = MISSING_FILE.iter().any(|sign| failure.run.errors.contains(sign));
    let has_passed = judge.slowest_pass.is_some();
    let opens_a_file = opens_a_file(&judge.program.source());
    if misses_a_file || opens_a_file && !has_passed {
        return Ok(Some((Cause::ReadsAFile, words::reads_a_file())));
    }
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    if is_always(judge, suite, |_| failure.answer.clone()).await? {
        return Ok(Some(match failure.answer.trim() {
            _ if opens_a_file => (Cause::ReadsAFile, words::reads_a_file()),
            "" => (Cause::NoOutput, words::no_output()),
            _ => (Cause::IgnoresInput, words::ignores_input()),
        }));
    }
    let loses_last_move = compare::agree(&without_last_move(&failure.cases), &failure.answer)
        && is_always(judge, suite, without_last_move).await?;
    Ok(loses_last_move.then(|| (Cause::LastMove, words::last_move())))
}

fn opens_a_file(source: &str) -> bool {
    let mut code = source.lines().map(|line| line.split("//").next().unwrap_or(line));
    !source.contains("ONLINE_JUDGE")
        && code.any(|line| OPENS_A_FILE.iter().any(|sign| line.contains(sign)))
}

fn without_last_move(cases: &[AnyCase]) -> String {
    let shorter = |case: &AnyCase| case.prefix(case.size().moves.saturating_sub(1));
    answers(&cases.iter().map(shorter).collect::<Vec<_>>()).concat()
}

/// Whether the program prints what `mistaken` gives, on tests from small to large where that is wrong.
async fn is_always<P: Program>(
    judge: &mut Judge<'_, P>,
    suite: &[Test],
    mistaken: impl Fn(&[AnyCase]) -> String,
) -> Result<bool, P::Error> {
    let telling: Vec<_> = suite
        .iter()
        .filter(|test| !compare::agree(&test.output(), &mistaken(&test.cases)))
        .collect();
    for test in telling.iter().step_by(telling.len() / (PROBES + 1) + 1) {
        let failure = judge.try_once(&test.cases).await?;
        if !failure.is_some_and(|failure| compare::agree(&mistaken(&test.cases), &failure.answer)) {
            return Ok(false);
        }
    }
    Ok(telling.len() > PROBES)
}

/// Looks at a failure that can be made no smaller.
pub fn of_smallest(failure: &Failure, suite: &[Test]) -> Option<(Cause, Phrase)> {
    if failure.verdict == Verdict::OutputLimit {
        return Some((Cause::EndlessLoop, words::prints_without_end()));
    }
    let size = failure.cases[failure.culprit()].size();
    let is_greatest = |measure: fn(Size) -> usize| {
        let all = suite.iter().flat_map(|test| &test.cases).map(|case| measure(case.size()));
        measure(size) > 0 && all.max() == Some(measure(size))
    };
    if is_greatest(|size| size.moves) {
        Some((Cause::GreatestLength, words::greatest_length(size.moves)))
    } else if is_greatest(|size| size.rows.max(size.columns)) {
        Some((Cause::GreatestSize, words::greatest_size(size.rows.max(size.columns))))
    } else {
        differs_in_words_only(failure).then(|| (Cause::VerdictWords, words::verdict_words()))
    }
}

fn differs_in_words_only(failure: &Failure) -> bool {
    let expected = failure.expected();
    let digits = |line: &str| line.replace(|symbol: char| !symbol.is_ascii_digit(), "");
    let is_reworded = |right: &str, given: &str| {
        right.contains(' ') && right.contains(char::is_alphabetic) && digits(right) == digits(given)
    };
    failure.verdict == Verdict::WrongAnswer
        && compare::lines(&expected).count() == compare::lines(&failure.answer).count()
        && !compare::agree(&expected, &failure.answer)
        && compare::lines(&expected)
            .zip(compare::lines(&failure.answer))
            .all(|(right, given)| right == given || is_reworded(right, given))
}
