//! The second stage of reading: setups are validated, and gathered into an input.

use super::words;
use crate::{Input, Level, Message, Phrase, Place, Rules, Setup, Severity, Spot, limits};

/// Traces a part of a setup back to the text. Only called when there is something to say.
pub type Locate<'a> = &'a dyn Fn(Spot) -> Place;

pub struct Collector {
    input: Input,
}

impl Collector {
    pub fn new(rules: &'static Rules) -> Self {
        Self { input: Input { rules, levels: Vec::new(), notes: Vec::new() } }
    }

    pub fn add(&mut self, number: usize, mut setup: Setup, locate: Locate) -> Result<(), Message> {
        if self.input.levels.len() == limits::GAMES {
            return Err(Message::error(locate(Spot::Board), words::too_many_games(limits::GAMES)));
        }
        require_one_player(&setup, locate)?;
        let mut bad_move = None;
        for finding in setup.audit() {
            if let (Severity::Error, Spot::Key(index)) = (finding.severity, finding.spot) {
                setup.keys.truncate(index);
                let error = Message::error(locate(finding.spot), finding.cause);
                bad_move = Some(error.with_fix(words::fix_bad_move()));
            } else {
                self.note(finding.cause, || locate(finding.spot));
            }
        }
        self.input.levels.push(Level { number, setup, bad_move });
        Ok(())
    }

    /// Notes of one kind fold into the first.
    pub fn note(&mut self, cause: Phrase, place: impl FnOnce() -> Place) {
        match self.input.notes.iter_mut().find(|note| note.cause.is_like(&cause)) {
            Some(first) => first.repeats += 1,
            None => self.input.notes.push(Message::new(Severity::Note, place(), cause)),
        }
    }

    pub fn finish(self) -> Result<Input, Message> {
        if self.input.levels.is_empty() { Err(super::no_board()) } else { Ok(self.input) }
    }
}

fn require_one_player(Setup { rules, board, .. }: &Setup, locate: Locate) -> Result<(), Message> {
    if rules.players.iter().map(|&symbol| board.count(symbol)).sum::<usize>() == 1 {
        return Ok(());
    }
    let symbol = rules.players[0];
    let who = (rules.meaning)(symbol);
    let mut players = board.find(rules.players).map(|cell| locate(Spot::Cell(cell)));
    Err(match (players.next(), players.next()) {
        (Some(first), Some(second)) => {
            Message::error(second, words::second_player(who, symbol, first.line))
                .with_fix(words::fix_second_player())
        }
        _ => Message::error(locate(Spot::Board), words::no_player(who, symbol))
            .with_fix(words::fix_no_player(symbol)),
    })
}
