//! Tells which problem a text is for. Where it could be for several, none is picked in silence.
//!
//! 1. A problem that is named wins, even if the text is wrong for it.
//! 2. Otherwise the candidates are the problems that can play the whole text or, if there are none,
//!    those that can play it by skipping some lines.
//! 3. One candidate is taken, and several are listed.
//! 4. With none, the error is that of the reading that got furthest.

use super::clean::{Line, Lines};
use super::{Collector, Format, Reach, check_text, introduction, no_board, words};
use crate::{AnyProblem, Input, Message, Options, Place};

/// The comment that names a text's problem, on one of its first lines.
pub const NAMING: &str = "; problem:";
const NAMING_LINES: usize = 8;

type Problems = &'static [AnyProblem];

pub(crate) fn read(text: &str, problems: Problems, options: &Options) -> Result<Input, Message> {
    check_text(text)?;
    let named = if options.problem.is_some() { options.problem } else { named_in(text, problems)? };
    if let Some(named) = named {
        let format = format_of(named, text).unwrap_or((named.formats)()[0]);
        return read_as(named, format, text, options);
    }
    // What is refused for being unusual is a candidate all the same.
    let lenient = Options { strict: false, ..options.clone() };
    let mut found = candidates(text, problems, &lenient);
    match &found[..] {
        [] => furthest(text, problems, options),
        [only] if options.strict => read_as(only.problem, only.format, text, options),
        [_] => Ok(found.remove(0)),
        several => Err(several_fit(several)),
    }
}

/// The text as each of its candidates reads it, the legal first. A name in it counts for nothing.
pub fn candidates(text: &str, problems: Problems, options: &Options) -> Vec<Input> {
    if check_text(text).is_err() {
        return Vec::new();
    }
    let mut best = Vec::new();
    let mut skipping = Vec::new();
    for (problem, format) in claimants(text, problems) {
        let reading = read_as(problem, format, text, options).ok().filter(is_a_candidate);
        let Some(input) = reading else { continue };
        let skips = input.notes.iter().any(|note| note.cause.is_like(&words::ignored_text()));
        let list = if skips { &mut skipping } else { &mut best };
        let legal = list.iter().take_while(|other: &&Input| other.has_legal_games()).count();
        list.insert(if input.has_legal_games() { legal } else { list.len() }, input);
    }
    if best.is_empty() { skipping } else { best }
}

/// A broken level spoils no collection, but a move that cannot be played may be a sign of another problem.
fn is_a_candidate(input: &Input) -> bool {
    if input.format.is_collection { input.is_playable() } else { input.errors().next().is_none() }
}

/// The only one of the [`candidates`], or the only legal one.
pub fn likeliest(candidates: &[Input]) -> Option<&Input> {
    match candidates {
        [only] => Some(only),
        [first, second, ..] if first.has_legal_games() && !second.has_legal_games() => Some(first),
        _ => None,
    }
}

/// Whether an input has a common shape, and is not spelled as its judge spells it. Mazes are spelled so.
pub fn may_be_foreign(input: &Input, problems: Problems) -> bool {
    input.has_packed_rows && shares_its_shape(input, problems)
}

/// Whether a text that cannot be read is likely to be for none of the problems.
pub fn is_foreign(text: &str, problems: Problems) -> bool {
    check_text(text).is_ok()
        && name_in(text).is_none()
        && !claimants(text, problems).any(|(_, format)| (format.reach)(text).is_close())
}

/// The problem in one of whose collections' formats a text is written. This reads none of it.
pub fn collection_in(text: &str, problems: Problems) -> Option<&'static AnyProblem> {
    let claims = |format: &Format| format.is_collection && (format.claims)(text);
    problems.iter().find(|problem| (problem.formats)().iter().any(claims))
}

/// Whether nothing but its values keeps an input from being another problem's.
pub fn shares_its_shape(input: &Input, problems: Problems) -> bool {
    let Some(own) = input.format.form.map(|form| form()) else { return false };
    let forms = problems.iter().filter_map(|problem| (problem.formats)()[0].form);
    forms.filter(|form| form().has_shape_of(&own)).count() > 1
}

/// The problem that a text names, if it does.
pub fn named_in(text: &str, problems: Problems) -> Result<Option<&'static AnyProblem>, Message> {
    let Some((name, line)) = name_in(text) else { return Ok(None) };
    let named = problems.iter().find(|problem| problem.is_called(&name));
    named.map(Some).ok_or_else(|| {
        let names = Vec::from_iter(problems.iter().map(|problem| problem.info.name));
        Message::error(line.whole(), words::no_such_problem())
            .with_fix(words::fix_choose(&*names.join(" ")))
    })
}

/// The name that a text gives for its problem, known or not, and the line that gives it.
pub fn name_in(text: &str) -> Option<(String, Line<'_>)> {
    Lines::new(introduction(text))
        .take(NAMING_LINES)
        .find_map(|line| Some((line.trimmed().strip_prefix(NAMING)?.trim_ascii().into(), line)))
}

fn format_of(problem: &AnyProblem, text: &str) -> Option<Format> {
    (problem.formats)().into_iter().rfind(|format| (format.claims)(text))
}

fn claimants(
    text: &str,
    problems: Problems,
) -> impl Iterator<Item = (&'static AnyProblem, Format)> {
    problems.iter().filter_map(|problem| Some((problem, format_of(problem, text)?)))
}

fn read_as(
    problem: &'static AnyProblem,
    format: Format,
    text: &str,
    options: &Options,
) -> Result<Input, Message> {
    let mut collector = Collector::new(problem, format, text, options);
    let result = (format.read)(text, &mut collector);
    if collector.misses_a_game {
        return read_as(problem, format, text, &Options { hands_on: false, ..options.clone() });
    }
    result.and_then(|()| collector.finish())
}

/// Of readings that get equally far, that of the problem listed first. It has an error somewhere.
fn furthest(text: &str, problems: Problems, options: &Options) -> Result<Input, Message> {
    let mut best = (Reach::default(), None);
    for (problem, format) in claimants(text, problems) {
        let reach = (format.reach)(text);
        if reach.rank() > best.0.rank() {
            best = (reach, Some((problem, format)));
        }
    }
    let (problem, format) = best.1.ok_or_else(no_board)?;
    read_as(problem, format, text, options).map_err(|mut error| {
        error.assumed = Some(problem.info.name);
        error
    })
}

/// The error that asks which problem is meant.
pub fn several_fit(readings: &[Input]) -> Message {
    let infos = || readings.iter().map(|input| input.problem.info);
    let listed = infos().map(|info| words::problem_named(info.title, info.name));
    let list = listed.reduce(words::and_also).unwrap_or_else(words::no_board);
    let first = infos().next().map_or("", |info| info.name);
    let mut error = Message::error(Place::START, words::several_problems(list))
        .with_fix(words::fix_name_problem(&*format!("{NAMING} {first}")));
    error.candidates = infos().map(|info| info.name).collect();
    error
}
