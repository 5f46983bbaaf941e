//! Text becomes setups, and setups are validated into an [`Input`].

pub mod board;
pub mod clean;
pub mod collect;
mod cursor;
pub mod decode;
mod expected;
mod heading;
mod judge;
pub mod syntax;
pub mod words;

use self::clean::{Line, Lines};
use self::collect::Collector;
use self::syntax::{Alphabet, Kind, Syntax, marks};
use crate::limits::{self, Limit};
use crate::{Input, Level, Message, Options, Place, Rules, Setup, games};

/// The formats that a game's own players use, beside the judge's.
pub struct Community {
    /// Whether this line shows a text to be in one of them.
    pub(crate) is_marked_by: fn(&Line) -> bool,
    pub(crate) read: fn(&str, &mut Collector) -> Result<(), Message>,
    pub(crate) read_moves: fn(&str) -> Result<Vec<u8>, Message>,
    /// Spells a game for other programs to open.
    pub export: fn(&Setup) -> String,
    /// Spells one level of a collection as a text of its own, with its credits and all its keys.
    pub excerpt: fn(&Level, &Setup) -> String,
    pub name: &'static str,
}

pub fn read(text: &str, options: &Options) -> Result<Input, Message> {
    if text.len() > limits::TEXT {
        return Err(decode::too_much_text());
    }
    let candidates = options.rules.as_ref().map_or(games::ALL, std::slice::from_ref);
    let (rules, community) = recognise(text, candidates)
        .or(options.rules.map(|rules| (rules, None)))
        .ok_or_else(no_board)?;
    let mut collector = Collector::new(rules, text, options);
    collector.input.is_collection = community.is_some();
    match community {
        Some(community) => (community.read)(text, &mut collector)?,
        None => judge::read(rules, Lines::new(text), &mut collector)?,
    }
    collector.finish()
}

/// The game that a text is of.
pub fn rules_of(text: &str) -> Result<&'static Rules, Message> {
    recognise(text, games::ALL).map(|(rules, _)| rules).ok_or_else(no_board)
}

/// Reads moves that come without a board.
pub fn read_moves(rules: &Rules, text: &str) -> Result<Vec<u8>, Message> {
    if let Some(community) = rules.community {
        return (community.read_moves)(text);
    }
    let (alphabet, mut keys) = (Alphabet::new(rules.keys), Vec::new());
    for line in Lines::new(text) {
        board::spell(&alphabet, &line, &mut keys, rules.bad_key)?;
        if keys.len() > limits::MOVES {
            return Err(Message::error(line.whole(), Limit::Moves.passed()));
        }
    }
    Ok(keys)
}

type Format = (&'static Rules, Option<&'static Community>);

/// Goes by the first line that only one format can have, such as a row with a player in it.
/// Failing that, goes by the first line that looks like a row.
fn recognise(text: &str, candidates: &[&'static Rules]) -> Option<Format> {
    let syntaxes: Vec<_> = candidates.iter().map(|rules| Syntax::new(rules)).collect();
    let mut likeliest = None;
    for line in Lines::new(text).filter(|line| !line.text.is_empty()) {
        for syntax @ &Syntax { rules, .. } in &syntaxes {
            if rules.community.is_some_and(|community| (community.is_marked_by)(&line)) {
                return Some((rules, rules.community));
            }
            if syntax.kind(&line) == Kind::Row {
                let mut symbols = marks(&line).filter_map(|(_, symbol)| syntax.cells.read(symbol));
                if syntax.cells.spells(&line) && symbols.any(|s| rules.players.contains(&s)) {
                    return Some((rules, None));
                }
                likeliest.get_or_insert((rules, None));
            }
        }
    }
    likeliest
}

fn no_board() -> Message {
    Message::error(Place::START, words::no_board()).with_fix(words::fix_no_board())
}
