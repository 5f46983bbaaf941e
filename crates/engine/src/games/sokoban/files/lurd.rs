//! LURD: moves as letters, in lower case for a walk and in upper case for a push.

use super::runs::Runs;
use crate::limits::{self, Limit};
use crate::read::clean::Line;
use crate::read::words;
use crate::{Message, Outcome, Place, Setup};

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

/// What may follow a line of moves, or the word "solution": moves with a slip in them, or the rest
/// of a run length.
pub fn resembles_moves(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    let known = text.chars().filter(|&symbol| is_known(symbol)).count();
    is_moves(text)
        || is_moves(first_word) && first_word.len() > 1 && !is_word(first_word)
        || !text.is_empty() && !text.contains([' ', '#', ':']) && 2 * known >= text.len()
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

/// Every key, those that do nothing included.
pub fn write(setup: &Setup) -> String {
    let mut outcomes = outcomes(setup).into_iter();
    setup.keys.iter().map(|&key| letter(key, outcomes.next())).collect()
}

/// Only the keys that move the worker, since other programs stop at one that does not.
pub fn write_played(setup: &Setup) -> String {
    let played = setup.keys.iter().zip(outcomes(setup));
    let moved = played.filter(|&(_, outcome)| outcome != Outcome::Blocked);
    moved.map(|(&key, outcome)| letter(key, Some(outcome))).collect()
}

fn outcomes(setup: &Setup) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    setup.play(&mut *setup.start(), |_, outcome| outcomes.push(outcome));
    outcomes
}

fn letter(key: u8, outcome: Option<Outcome>) -> char {
    let pushes = matches!(outcome, Some(Outcome::Pushed | Outcome::Won));
    char::from(if pushes { key } else { key.to_ascii_lowercase() })
}
