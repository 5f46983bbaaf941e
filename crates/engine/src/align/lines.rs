//! What an answer's lines look like, and where among other lines they stand. No value of the right
//! answer is known here.

use crate::{AnyCase, Info, Timeline};

/// What may stand between a prompt and the line that it runs into.
const SEPARATORS: [char; 7] = [' ', '\t', ':', '?', '>', '=', ','];

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Number,
    Verdict,
    Row,
}

/// A line of an output that looks like a line of an answer.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub index: usize,
    pub text: &'a str,
    kind: LineKind,
}

impl<'a> Candidate<'a> {
    pub fn whole(info: &Info, index: usize, text: &'a str) -> Option<Self> {
        let kind = if info.verdict.is_empty() {
            is_number(text).then_some(LineKind::Number)
        } else if text.starts_with(info.verdict) {
            Some(LineKind::Verdict)
        } else {
            is_row(info, text).then_some(LineKind::Row)
        };
        Some(Self { index, text, kind: kind? })
    }

    pub fn fits(&self, case: &AnyCase) -> bool {
        self.kind != LineKind::Row || self.text.len() == case.size().columns
    }

    /// The line, or else its end. A prompt has no line break, so the answer goes on from it.
    pub fn after_any_prompt(info: &Info, index: usize, line: &'a str) -> Option<Self> {
        let ends = line.match_indices(SEPARATORS).map(|(at, _)| &line[at + 1..]);
        [line].into_iter().chain(ends).find_map(|text| Self::whole(info, index, text))
    }
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A row with a few wrong symbols is a row all the same.
fn is_row(info: &Info, text: &str) -> bool {
    let symbols = || text.bytes().filter(|&byte| info.symbol(byte).is_some()).count();
    !text.contains(SEPARATORS) && 2 * symbols() > text.len()
}

/// The candidates that stand where an answer would.
pub struct Choice<'a> {
    pub lines: Vec<Candidate<'a>>,
    /// Whether they are as many as an answer of their kind has.
    pub is_complete: bool,
}

/// `length` is the number of lines in the right answer.
pub fn choose<'a>(cases: &[AnyCase], length: usize, candidates: &[Candidate<'a>]) -> Choice<'a> {
    // No debug print looks like a verdict, so one is the answer even if a board follows it.
    let verdict = candidates.iter().rfind(|line| line.kind == LineKind::Verdict);
    let (lines, wanted) = match (cases, verdict.or(candidates.last()).map(|line| line.kind)) {
        ([first, ..], _) if first.info().has_many_cases() => {
            (below_verdicts(cases, candidates), length)
        }
        ([_], Some(LineKind::Verdict)) => (verdict.into_iter().copied().collect(), 1),
        ([case], Some(LineKind::Row)) => {
            let rows = case.size().rows;
            (last(candidates, LineKind::Row, rows), rows)
        }
        ([case], Some(LineKind::Number)) => {
            let lines = one_to_each_step(case, candidates);
            (lines.unwrap_or_else(|| last(candidates, LineKind::Number, length)), length)
        }
        _ => (candidates[candidates.len().saturating_sub(length)..].to_vec(), length),
    };
    Choice { is_complete: lines.len() == wanted, lines }
}

/// Debug prints come before the answer more often than after it.
fn last<'a>(candidates: &[Candidate<'a>], kind: LineKind, most: usize) -> Vec<Candidate<'a>> {
    let count = candidates.iter().rev().take_while(|line| line.kind == kind).take(most).count();
    candidates[candidates.len() - count..].to_vec()
}

/// Each game's answer is its verdict, and the rows straight below that.
fn below_verdicts<'a>(cases: &[AnyCase], candidates: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
    let sections = candidates.chunk_by(|_, next| next.kind != LineKind::Verdict);
    let games = sections.filter(|lines| lines.len() > 1 && lines[0].kind == LineKind::Verdict);
    let answers =
        games.zip(cases).flat_map(|(lines, case)| lines.iter().take(1 + case.size().rows));
    answers.copied().collect()
}

/// Where only some steps print, and yet there is a line for every step.
fn one_to_each_step<'a>(
    case: &AnyCase,
    candidates: &[Candidate<'a>],
) -> Option<Vec<Candidate<'a>>> {
    let prints = which_steps_print(case).filter(|prints| prints.len() == candidates.len())?;
    let printed = candidates.iter().zip(prints).filter(|&(_, prints)| prints);
    Some(printed.map(|(&line, _)| line).collect())
}

/// None, for a problem that prints only when the game is over.
pub fn which_steps_print(case: &AnyCase) -> Option<Vec<bool>> {
    let outcomes = || Timeline::new(case).outcomes().iter().map(|outcome| outcome.prints).collect();
    case.info().prints_on_the_way().then(outcomes)
}
