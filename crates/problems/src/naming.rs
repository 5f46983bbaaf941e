//! How a link holds a text together with its problem, and what a text means that was stored with none.

use gridstep_engine::read::telling::{self, NAMING};
use gridstep_engine::{Input, Options};

use crate::{ALL, named};

/// The name of any problem that Gridstep does not know.
pub const OTHER: &str = "other";

/// The texts of this many problems, at the start of the list, were stored without their names.
const UNNAMED_PROBLEMS: usize = 5;

/// The problem of a link or a record that names none. It keeps the meaning that it was stored with.
pub fn implied_problem(text: &str) -> Option<&'static str> {
    let read = |problems| telling::candidates(text, problems, &Options::default());
    if let Some(input) = read(&ALL[..UNNAMED_PROBLEMS]).first() {
        return Some(input.rules());
    }
    telling::likeliest(&read(ALL)).map(Input::rules)
}

/// The text as a link holds it: below a line that names its problem, unless that is implied for good.
pub fn with_name(text: &str, problem: &str) -> String {
    let is_oldest = ALL[..UNNAMED_PROBLEMS].iter().any(|it| it.info.name == problem);
    if is_oldest && telling::name_in(text).is_none() && implied_problem(text) == Some(problem) {
        text.into()
    } else {
        format!("{NAMING} {problem}\n{text}")
    }
}

/// For a text that has a line with a name: the problem of that name, if any, and the text without the line.
pub fn without_name(text: &str) -> Option<(Option<&'static str>, String)> {
    let (name, line) = telling::name_in(text)?;
    let other = name.eq_ignore_ascii_case(OTHER).then_some(OTHER);
    let problem = named(&name).map(|problem| problem.info.name).or(other);
    let rest = &text[line.span().end..];
    let rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
    Some((problem, [&text[..line.span().start], rest].concat()))
}
