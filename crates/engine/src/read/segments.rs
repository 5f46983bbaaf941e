//! Cuts a line where people put on one what the judge puts on several: a label and its data, two
//! labelled answers, the rows of a printed list, or a whole game of letters.

use std::ops::Range;
use std::rc::Rc;

use super::clean::{Line, Lines};
use super::heading::{Heading, data_after_label, heading, is_letter, opens_an_output};
use super::{is_aside, number, opening};

/// Labels are looked for in no more bytes of a line than this.
const LONGEST_LABELS: usize = 200;
/// No input of a judge has this many rows or pieces. The rest of a longer list stays whole, and so is refused.
const MOST_SEGMENTS: usize = 20_000;

/// The lines of a text, with each of those segments as a line of its own. Cheap to clone.
#[derive(Clone)]
pub struct Segments<'a> {
    lines: Lines<'a>,
    /// A line that has been cut, and the index of its next segment.
    cut: Option<(Rc<CutLine<'a>>, usize)>,
}

type CutLine<'a> = (Line<'a>, Vec<Range<usize>>);

impl<'a> Segments<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: Lines::new(text), cut: None }
    }

    /// The lines that follow, unless a part of the last is still to come.
    pub fn whole_lines(&mut self) -> Option<&mut Lines<'a>> {
        self.cut.is_none().then_some(&mut self.lines)
    }
}

impl<'a> Iterator for Segments<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (cut, index) = match self.cut.take() {
            Some(cut) => cut,
            None => {
                let line = self.lines.next()?;
                let Some(ranges) = segments_of(&line.text) else { return Some(line) };
                (Rc::new((line, ranges)), 0)
            }
        };
        let (line, ranges) = &*cut;
        let segment = line.segment(ranges[index].clone());
        self.cut = (index + 1 < ranges.len()).then_some((cut, index + 1));
        Some(segment)
    }
}

/// Gives nothing for a line that stays whole, as nearly all do.
fn segments_of(text: &str) -> Option<Vec<Range<usize>>> {
    let has = |is_wanted: fn(&u8) -> bool| text.as_bytes().iter().any(is_wanted);
    let has_a_gap = has(|byte| b" ,:=".contains(byte));
    let is_all_numbers = !has(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b'-'));
    if !has_a_gap || is_all_numbers || is_aside(text.trim_ascii_start()) {
        return None;
    }
    let mut starts = vec![0];
    let mut start = 0;
    while starts.len() < MOST_SEGMENTS
        && let Some(length) = first_segment(&text[start..])
    {
        start += length;
        starts.push(start);
    }
    starts.extend(words_of_a_game(&text[start..]).into_iter().map(|at| start + at));
    starts.push(text.len());
    // What stands between two segments belongs to neither.
    let trimmed = |bounds: &[usize]| {
        let segment = text[bounds[0]..bounds[1]].trim_end_matches([' ', ',', '(', '/']);
        let unopened = segment.strip_suffix(')').filter(|_| !segment.contains('('));
        bounds[0]..bounds[0] + unopened.unwrap_or(segment).len()
    };
    (starts.len() > 2).then(|| starts.windows(2).map(trimmed).collect())
}

/// The bytes up to the next segment, if there is one.
fn first_segment(text: &str) -> Option<usize> {
    let head = opening(text, LONGEST_LABELS);
    [next_output(head), data_after_label(head)]
        .into_iter()
        .flatten()
        .min()
        .or_else(|| next_row(text))
}

/// Where the second output begins in `출력 5, 정답 6`. In `예제 1 출력 6` there is only one.
fn next_output(text: &str) -> Option<usize> {
    text.match_indices(is_letter).map(|(at, _)| at).find(|&at| {
        let before = text[..at].trim_end_matches([' ', ',', '(', '/']);
        let follows_a_number =
            before.len() < at && before.ends_with(|it: char| it.is_ascii_digit());
        follows_a_number
            && !text[..at].contains("//")
            && matches!(heading(before), None | Some(Heading::Output(_)))
            && opens_an_output(&text[at..])
    })
}

/// Where the second row begins in `[[1, 0], [0, 1]]` or `['I.', '.R']`.
fn next_row(text: &str) -> Option<usize> {
    const QUOTES: [char; 2] = ['\'', '"'];
    let opens = |list: &str| list.starts_with(['[', '{']) || list.starts_with(QUOTES);
    let inside =
        opens(text.trim_ascii_start()).then(|| text.trim_start_matches(['[', '{', ' ']))?;
    let string = inside.strip_prefix(QUOTES).and_then(|quoted| quoted.split_once(QUOTES));
    let is_a_row = |string: &str| string.len() > 1 && string.parse::<i32>().is_err();
    let (_, after) =
        string.filter(|(string, _)| is_a_row(string)).or_else(|| inside.split_once([']', '}']))?;
    let next = after.trim_start_matches([',', ' ']);
    opens(next).then_some(text.len() - next.len())
}

/// Where each later line begins in a game of letters on one, as in `1 3 I.R 66`.
fn words_of_a_game(text: &str) -> Vec<usize> {
    let mut words = text.split_ascii_whitespace();
    let columns = words.next().and_then(number).and(words.next().and_then(number));
    let is_a_row = |row: &str| {
        Some(row.len()) == columns
            && row.bytes().all(|it| it.is_ascii_graphic() && !it.is_ascii_digit())
    };
    if !words.next().is_some_and(|row| row.len() > 1 && is_a_row(row)) {
        return Vec::new();
    }
    let mut starts = Vec::new();
    let mut words = text.split_ascii_whitespace().take(MOST_SEGMENTS).peekable();
    while let Some(word) = words.next() {
        starts.push(word.as_ptr().addr() - text.as_ptr().addr());
        // Two numbers stay together, since they may be a size.
        words.next_if(|next| number(word).and(number(next)).is_some());
    }
    starts.split_off(1)
}
