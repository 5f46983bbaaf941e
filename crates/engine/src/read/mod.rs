//! Text becomes setups, and setups are validated into an [`Input`].

mod board;
mod clean;
mod collect;
mod cursor;
pub mod decode;
mod heading;
mod judge;
mod syntax;
pub mod words;

use self::clean::Lines;
use self::collect::Collector;
use self::syntax::{Kind, Syntax, marks};
use crate::{Input, Message, Place, Rules, games, limits};

pub fn read(text: &str) -> Result<Input, Message> {
    if text.len() > limits::TEXT {
        return Err(decode::too_much_text());
    }
    let lines = Lines::new(text);
    let rules = recognise(lines.clone()).ok_or_else(no_board)?;
    let mut collector = Collector::new(rules);
    judge::read(rules, lines, &mut collector)?;
    collector.finish()
}

/// The game of the first row with a player in it or, failing that, of the first row.
fn recognise(lines: Lines) -> Option<&'static Rules> {
    let syntaxes: Vec<_> = games::ALL.iter().map(|rules| Syntax::new(rules)).collect();
    let mut likeliest = None;
    for line in lines {
        for syntax in syntaxes.iter().filter(|syntax| syntax.kind(&line) == Kind::Row) {
            let mut symbols = marks(&line).filter_map(|(_, symbol)| syntax.cells.read(symbol));
            if syntax.cells.spells(&line) && symbols.any(|s| syntax.rules.players.contains(&s)) {
                return Some(syntax.rules);
            }
            likeliest.get_or_insert(syntax.rules);
        }
    }
    likeliest
}

fn no_board() -> Message {
    Message::error(Place::START, words::no_board()).with_fix(words::fix_no_board())
}
