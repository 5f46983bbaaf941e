//! LURD: moves as letters, in lower case for a walk and in upper case for a push.

use gridstep_engine::keyed::Setup;
use gridstep_engine::limits::{self, Limit};
use gridstep_engine::read::clean::{Line, Lines};
use gridstep_engine::read::words;
use gridstep_engine::{Message, Outcome, Place, Problem};

use super::runs::Runs;
use crate::sokoban::{BLOCKED, PUSHED, Sokoban, WON};

fn is_key(symbol: char) -> bool {
    matches!(symbol.to_ascii_lowercase(), 'u' | 'd' | 'l' | 'r')
}

/// `*` marks how far a saved game had got.
fn is_filler(symbol: char) -> bool {
    matches!(symbol, ' ' | ',' | '*')
}

fn is_known(symbol: char) -> bool {
    is_key(symbol) || is_filler(symbol) || Runs::is_syntax(symbol)
}

pub fn is_moves(text: &str) -> bool {
    text.chars().all(is_known) && text.contains(is_key)
}

/// What may follow a line of moves, or the word "solution": moves with a typo in them, or the rest
/// of a run length.
pub fn resembles_moves(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    let known = text.chars().filter(|&symbol| is_known(symbol)).count();
    is_moves(text)
        || is_moves(first_word) && first_word.len() > 1 && !is_word(first_word)
        || !text.is_empty()
            && !text.contains([' ', '#', ':'])
            && 2 * known >= text.len()
            && !is_date(text)
}

fn is_date(text: &str) -> bool {
    let digits = text.matches(|symbol: char| symbol.is_ascii_digit()).count();
    digits >= 4 && text.matches(is_key).count() <= 2 && text.contains(['-', '/', '.'])
}

/// A game that was played backwards opens with the worker's jump, in brackets.
pub fn is_reverse(text: &str) -> bool {
    text.starts_with('[') && !text.contains(',') && is_moves(&text.replace(['[', ']'], ""))
}

/// Capitalised, as `Dull` is.
pub fn is_word(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
}

/// Reads each line from a byte on. The case is not trusted.
pub fn read<'a>(
    lines: impl Iterator<Item = (Line<'a>, usize)>,
    keys: &mut Vec<u8>,
) -> Result<(), Message> {
    let mut runs = Runs::new(keys, limits::MOVES, Limit::Moves);
    let mut last = None;
    for (line, start) in lines {
        for (byte, symbol) in line.text[start..].char_indices().filter(|&(_, c)| !is_filler(c)) {
            let fail = |cause| Message::error(line.place(start + byte), cause);
            if symbol == '[' && is_reverse(line.text[start..].trim_ascii_start()) {
                return Err(fail(super::words::reverse_mode()));
            }
            if !is_known(symbol) {
                return Err(fail(words::bad_key(symbol)).with_fix(words::fix_choose("U D L R")));
            }
            runs.push(symbol.to_ascii_uppercase() as u8).map_err(fail)?;
        }
        last = Some(line);
    }
    runs.finish()
        .map_err(|cause| Message::error(last.as_ref().map_or(Place::START, Line::whole), cause))
}

/// Reads moves that come without a board.
pub fn read_alone(text: &str) -> Result<Vec<u8>, Message> {
    let mut keys = Vec::new();
    read(Lines::new(text).map(|line| (line, 0)), &mut keys).map(|()| keys)
}

/// Every key, those that do nothing included.
pub fn write(setup: &Setup) -> String {
    let mut outcomes = Sokoban::outcomes(setup).into_iter();
    setup.keys.iter().map(|&key| letter(key, outcomes.next())).collect()
}

/// Only the keys that move the worker, since other programs stop at one that does not.
pub fn write_played(setup: &Setup) -> String {
    let played = setup.keys.iter().zip(Sokoban::outcomes(setup));
    let moved = played.filter(|&(_, outcome)| outcome != &BLOCKED);
    moved.map(|(&key, outcome)| letter(key, Some(outcome))).collect()
}

fn letter(key: u8, outcome: Option<&Outcome>) -> char {
    let pushes = outcome == Some(&PUSHED) || outcome == Some(&WON);
    char::from(if pushes { key } else { key.to_ascii_lowercase() })
}
