//! Finds the answer within an output that holds more: debug prints, prompts or blank lines.

use crate::compare;

/// Past this many pairs of lines, the answer is taken to be the last lines.
const MOST_PAIRS: usize = 2_000_000;
const SAME: u32 = 1_000;

#[derive(Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Parts {
    pub answer: String,
    /// Lines, and prompts at the start of a line.
    pub extra: Vec<String>,
    /// The indices of the lines that are wholly extra.
    pub skipped: Vec<usize>,
}

/// The answer is the lines that are most like the right ones, and no more of them than those.
pub fn split(right: &str, given: &str) -> Parts {
    let [right, given] = [right, given].map(|output| compare::lines(output).collect::<Vec<_>>());
    let mut kept = kept_lines(&right, &given).into_iter().zip(&right).peekable();
    let mut parts = Parts::default();
    for (index, line) in given.into_iter().enumerate() {
        if let Some((_, right)) = kept.next_if(|&(kept, _)| kept == index) {
            let prompt = prompt(right, line);
            parts.extra.extend(prompt.map(String::from));
            parts.answer.extend([&line[prompt.map_or(0, str::len)..], "\n"]);
        } else {
            parts.extra.push(line.into());
            parts.skipped.push(index);
        }
    }
    parts
}

fn prompt<'a>(right: &str, given: &'a str) -> Option<&'a str> {
    given.strip_suffix(right).filter(|before| before.ends_with([' ', ':', '?', '>', '=']))
}

fn likeness(right: &str, given: &str) -> u32 {
    if right == given {
        return SAME;
    }
    if prompt(right, given).is_some() {
        return SAME - 1;
    }
    let alike = right.bytes().zip(given.bytes()).filter(|(a, b)| a == b).count();
    let is_as_long = right.len() == given.len();
    let is_as_numeric = right.parse::<usize>().is_ok() == given.parse::<usize>().is_ok();
    (alike + usize::from(is_as_long) + usize::from(is_as_numeric)).min(SAME as usize / 2) as u32
}

/// For each right line, the index of its given one. Of equal choices the later wins, because
/// debug prints come before the answer.
fn kept_lines(right: &[&str], given: &[&str]) -> Vec<usize> {
    let spare = given.len().saturating_sub(right.len());
    let width = spare + 1;
    if spare == 0 || right.len().saturating_mul(width) > MOST_PAIRS {
        return (spare..given.len()).collect();
    }
    // The best total for the right lines from `line` on, once `skipped` given ones are left out.
    let mut best = vec![0; (right.len() + 1) * width];
    for line in (0..right.len()).rev() {
        for skipped in (0..width).rev() {
            let at = line * width + skipped;
            let keeping = likeness(right[line], given[line + skipped]) + best[at + width];
            best[at] = if skipped < spare { keeping.max(best[at + 1]) } else { keeping };
        }
    }
    let mut skipped = 0;
    let mut kept = Vec::new();
    for (line, row) in best.chunks(width).take(right.len()).enumerate() {
        while skipped < spare && row[skipped + 1] == row[skipped] {
            skipped += 1;
        }
        kept.push(line + skipped);
    }
    kept
}

#[test]
fn extra_lines_and_prompts_are_set_aside() {
    for (right, given, answer, extra) in [
        ("a\nb\n", "a\n\nb\n", "a\nb\n", &[""][..]),
        ("I.\n..\n", "debug 1\nI.\n.R\ndone\n", "I.\n.R\n", &["debug 1", "done"]),
        ("7\n", "n? 7\n", "7\n", &["n? "]),
        ("7\n", "17\n", "17\n", &[]),
        ("a\nb\n", "b\n", "b\n", &[]),
        ("", "0\n", "", &["0"]),
    ] {
        let parts = split(right, given);
        assert_eq!(parts.answer, answer);
        assert_eq!(parts.extra, extra);
    }
}
