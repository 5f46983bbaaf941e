//! XSB and .sok collections: boards, with notes and saved solutions between them.

use std::iter::Peekable;
use std::ops::Range;

use gridstep_engine::keyed::Setup;
use gridstep_engine::limits::{self, Limit};
use gridstep_engine::read::clean::{Line, Lines};
use gridstep_engine::read::{Collector, letters, number};
use gridstep_engine::{Message, Place, Solution};

use super::notes::{self, Above, Notes};
use super::xsb::{self, Draft};
use super::{lurd, words};
use crate::sokoban::LETTERS;

/// Solutions beyond a level's first take more memory than their text, so only so many are kept.
const MOST_OF_A_LEVEL: usize = 1_000;
const MOST_OF_A_FILE: usize = 100_000;

/// This many lines from the first row on show the alphabet, since they hold a whole board.
const ALPHABET_LINES: usize = 2 * limits::SIDE;
/// So does a lead of this many signs.
const CLEAR_LEAD: usize = 16;

/// After a bare `Moves:`, a saved solution on the next line would be read as those moves.
const NO_MOVES: &str = "none";

/// The moves that Gridstep gives a level stand on one line below it, ahead of any saved ones.
pub fn spell(setup: &Setup) -> String {
    let moves = if setup.keys.is_empty() { NO_MOVES.into() } else { lurd::write(setup) };
    format!("{}Moves: {moves}", xsb::write(&setup.board))
}

/// Whether its rows have more signs of this alphabet than of any other, such as the judge's.
pub fn claims(text: &str) -> bool {
    if !['#', '＃', '*'].into_iter().any(|wall| text.contains(wall)) {
        return foreign_wall(text).is_some();
    }
    let (mut own, mut foreign, mut first_row) = (0_usize, 0, None);
    let (mut is_below_a_size, mut has_a_size, mut has_blank_floor) = (false, false, false);
    for line in Lines::new(text) {
        let text = line.trimmed();
        let has_seen_enough = first_row.is_some_and(|first| line.number > first + ALPHABET_LINES);
        // An output is in the judge's alphabet, whatever its input is in.
        if has_seen_enough
            || has_a_size && own.abs_diff(foreign) > CLEAR_LEAD
            || own > 0 && is_verdict(text)
        {
            break;
        }
        if let Some(signs) = xsb::signs_in_row(text) {
            (own, foreign) = (own + signs.own, foreign + signs.foreign);
            first_row.get_or_insert(line.number);
            has_a_size |= is_below_a_size;
            has_blank_floor |= signs.has_blank_floor;
        }
        is_below_a_size = letters::size(text).is_some() || is_below_a_size && text.is_empty();
    }
    own.max(has_blank_floor.into()) > foreign + usize::from(has_a_size)
        || own > 0 && foreign_wall(text).is_some()
}

/// An error for a level that is drawn with a wall of another alphabet.
fn foreign_wall(text: &str) -> Option<Message> {
    if !text.contains('@') {
        return None;
    }
    let (wall, line) =
        Lines::new(text).find_map(|line| Some((xsb::foreign_wall(line.trimmed())?, line)))?;
    let place = Place { length: 1, ..line.whole() };
    Some(Message::error(place, words::foreign_wall(wall)).with_fix(words::fix_alphabet()))
}

fn is_verdict(text: &str) -> bool {
    text.starts_with(LETTERS.info.verdict) && text.ends_with("complete")
}

fn is_output_row(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|symbol| LETTERS.cells.contains(&symbol))
}

pub fn read(text: &str, into: &mut Collector) -> Result<(), Message> {
    let lines = Lines::new(text).peekable();
    let mut reader = Reader {
        lines,
        into,
        notes: Notes::default(),
        earlier: Vec::new(),
        level: None,
        above: Above::Blank,
        spacing: 0,
        attached: false,
        further_solutions: 0,
    };
    while let Some(line) = reader.lines.next() {
        reader.above = reader.read_from(line)?;
    }
    reader.finish_level()?;
    if reader.earlier.is_empty() {
        return foreign_wall(text).map_or(Ok(()), Err);
    }
    reader.earlier.push(reader.notes);
    notes::assign(&reader.earlier, &mut reader.into.input.levels);
    Ok(())
}

struct Reader<'a, 'b> {
    lines: Peekable<Lines<'a>>,
    into: &'a mut Collector<'b>,
    /// The notes since the last board, and those before each board so far.
    notes: Notes,
    earlier: Vec<Notes>,
    level: Option<Pending<'a>>,
    above: Above,
    /// Blank lines between the last board's rows, as a blog leaves them.
    spacing: usize,
    /// Whether this paragraph began with a board or a solution, and so is about that.
    attached: bool,
    further_solutions: usize,
}

/// A level whose solutions may be still to come.
#[derive(Default)]
struct Pending<'a> {
    board: Draft<'a>,
    extent: Range<usize>,
    solutions: Vec<Solution>,
    first_solution: Option<Place>,
    has_own_moves: bool,
    /// The judge's output, pasted below the level.
    expected: Option<String>,
}

impl<'a> Reader<'a, '_> {
    fn read_from(&mut self, line: Line<'a>) -> Result<Above, Message> {
        let text = line.trimmed();
        if text.is_empty() {
            if std::mem::take(&mut self.attached) {
                self.notes.last_line = None;
            }
            return Ok(Above::Blank);
        }
        if text.starts_with("::") {
            return Ok(self.above);
        }
        if xsb::is_row(text)
            || xsb::resembles_row(text)
                && self.lines.peek().is_some_and(|next| xsb::is_row(&next.text))
        {
            return self.read_board(line);
        }
        if is_verdict(text)
            && let Some(level) = &mut self.level
        {
            let rows =
                std::iter::from_fn(|| self.lines.next_if(|line| is_output_row(line.trimmed())));
            let lines = [line].into_iter().chain(rows);
            level.expected = Some(lines.map(|line| line.trimmed().to_owned() + "\n").collect());
            return Ok(Above::Text);
        }
        if let Some(start) = self.moves_in(&line) {
            return self.read_solution(line, start);
        }
        self.notes.add(line.original(), self.above);
        Ok(if names_solution(text) { Above::SolutionTitle } else { Above::Text })
    }

    fn read_board(&mut self, first: Line<'a>) -> Result<Above, Message> {
        let mut board = Draft::default();
        let mut extent = first.span();
        // A line that holds a whole level is not the top row of a spaced one.
        let is_whole = first.text.contains(['|', '@', '+', 'p', 'P']);
        self.spacing = if is_whole { 0 } else { self.measure_spacing() };
        board.push_line(first)?;
        while let Some(count) = self.lines_to_next_row() {
            for line in self.lines.by_ref().take(count).filter(|line| !line.text.is_empty()) {
                extent.end = line.span().end;
                board.push_line(line)?;
            }
        }
        if !board.is_level() {
            board.discard(self.into)?;
            return Ok(Above::Text);
        }
        self.finish_level()?;
        self.notes.touches_board = self.above != Above::Blank;
        self.earlier.push(std::mem::take(&mut self.notes));
        self.level = Some(Pending { board, extent, ..Pending::default() });
        self.attached = true;
        Ok(Above::Board)
    }

    /// One, if the next two rows each come after a single blank line.
    fn measure_spacing(&self) -> usize {
        let mut ahead = self.lines.clone();
        let is_one_row = |line: Line| xsb::is_row(&line.text) && !line.text.contains('|');
        let mut spaced_row = || {
            ahead.next().is_some_and(|line| line.text.is_empty())
                && ahead.next().is_some_and(is_one_row)
        };
        usize::from(spaced_row() && spaced_row())
    }

    /// How many lines carry the board on to its next drawn row, if it has one.
    fn lines_to_next_row(&self) -> Option<usize> {
        let mut blanks = 0;
        for (count, line) in (1..).zip(self.lines.clone()) {
            if xsb::is_row(&line.text) || xsb::resembles_row(&line.text) {
                return Some(count);
            }
            blanks = if line.text.is_empty() { blanks + 1 } else { 0 };
            if blanks > self.spacing || blanks == 0 && !xsb::is_empty_row(&line.text) {
                break;
            }
        }
        None
    }

    /// The byte at which this line's moves begin, if it opens a solution.
    fn moves_in(&self, line: &Line) -> Option<usize> {
        self.level.as_ref()?;
        let text = line.trimmed();
        if let Some((label, value)) = text.split_once(':') {
            let (label, value) = (label.to_ascii_lowercase(), value.trim_ascii_start());
            let given = match label.as_str() {
                "moves" if value == NO_MOVES => return Some(line.text.len()),
                "moves" => {
                    value.is_empty()
                        || lurd::resembles_moves(value) && value.contains(char::is_alphabetic)
                }
                _ => names_solution(&label) && lurd::is_moves(value),
            };
            return given.then(|| line.text.len() - value.len());
        }
        let opens = match self.above {
            Above::SolutionTitle => lurd::resembles_moves(text),
            Above::Blank => lurd::is_moves(text) && !self.is_title(text),
            Above::Board | Above::Text => lurd::is_moves(text),
        };
        (opens || lurd::is_reverse(text)).then_some(0)
    }

    /// A lone line like `D` before a board is its title, if it is a word or the file has titles.
    fn is_title(&self, text: &str) -> bool {
        let next = || self.lines.clone().find(|line| !line.text.is_empty());
        self.notes.last_line.is_none()
            && (lurd::is_word(text)
                || self.earlier.last().is_some_and(|notes| notes.last_line.is_some()))
            && next().is_some_and(|line| xsb::is_row(&line.text))
    }

    fn read_solution(&mut self, first: Line<'a>, start: usize) -> Result<Above, Message> {
        let (place, span) = (|| first.whole(), first.span());
        let is_given = start > 0 && self.above == Above::Board;
        let mut end = span.end;
        let mut keys = Vec::new();
        let mut rest = std::iter::from_fn(|| {
            let mut ahead = self.lines.clone();
            let mut line = ahead.next()?;
            if self.spacing > 0 && line.text.is_empty() {
                line = ahead.next()?;
            }
            // Below moves that Gridstep wrote, more moves are a solution of their own.
            let continues = (!is_given || first.text.ends_with(':'))
                && carries_on_moves(&line, || ahead.clone().next());
            continues.then(|| {
                (self.lines, end) = (ahead, line.span().end);
                (line, 0)
            })
        });
        let read = lurd::read(std::iter::once((first.clone(), start)).chain(&mut rest), &mut keys);
        // The lines after an error would otherwise pass for a solution of their own.
        rest.for_each(drop);
        self.into.expand(end - span.start, keys.len(), place)?;

        let title = if start > 0 { None } else { self.notes.last_line.take() };
        match (read, &mut self.level) {
            (Err(error), _) if Limit::is_cause_of(&error) => return Err(error),
            (Err(error), _) => {
                self.into.note(words::unreadable_solution(error.cause.clone()), || error.place)?;
            }
            (Ok(()), Some(level)) if is_given || !keys.is_empty() => {
                if !level.solutions.is_empty() && self.above != Above::SolutionTitle {
                    self.into.remark(words::further_solution(), place);
                }
                let has_room = level.solutions.len() < MOST_OF_A_LEVEL
                    && self.further_solutions < MOST_OF_A_FILE;
                if has_room || level.solutions.is_empty() {
                    self.further_solutions += usize::from(!level.solutions.is_empty());
                    level.solutions.push(Solution { title: title.unwrap_or_default(), keys });
                }
                level.first_solution.get_or_insert_with(place);
                if is_given {
                    (level.extent.end, level.has_own_moves) = (end, true);
                }
            }
            (Ok(()), _) => {}
        }
        self.attached = true;
        Ok(if is_given { Above::Board } else { Above::Text })
    }

    fn finish_level(&mut self) -> Result<(), Message> {
        let Some(pending) = self.level.take() else { return Ok(()) };
        let keys = pending.solutions.first().map(|solution| solution.keys.clone());
        pending.board.add_to(self.into, keys.zip(pending.first_solution), pending.extent)?;
        if let Some(level) = self.into.input.levels.last_mut() {
            (level.solutions, level.expected) = (pending.solutions, pending.expected);
            level.has_own_moves = pending.has_own_moves;
        }
        Ok(())
    }
}

/// A number alone is the start of a run length only if more moves follow it.
fn carries_on_moves<'a>(line: &Line, next: impl FnOnce() -> Option<Line<'a>>) -> bool {
    match number(line.trimmed()) {
        Some(_) => next().is_some_and(|next| lurd::is_moves(next.trimmed())),
        None => !line.text.is_empty() && lurd::resembles_moves(line.trimmed()),
    }
}

fn names_solution(text: &str) -> bool {
    ["solution", "lurd", "풀이"]
        .iter()
        .any(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}
