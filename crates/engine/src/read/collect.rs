//! The second stage of reading: setups are validated, and gathered into an input.

use std::ops::Range;

use super::words;
use crate::input::BadMove;
use crate::limits::{self, Limit};
use crate::{Input, Level, Message, Options, Phrase, Place, Rules, Setup, Severity, Spot};

/// Traces a part of a setup back to the text. Only called when there is something to say.
pub type Locate<'a> = &'a dyn Fn(Spot) -> Place;

pub struct Collector<'a> {
    pub input: Input,
    options: &'a Options,
    /// How much more the text may grow by expansion.
    room: usize,
}

impl<'a> Collector<'a> {
    pub fn new(rules: &'static Rules, text: &str, options: &'a Options) -> Self {
        let input = Input {
            rules,
            levels: Vec::new(),
            notes: Vec::new(),
            is_collection: false,
            spell: Setup::to_string,
        };
        Self { input, options, room: limits::TEXT.saturating_sub(text.len()) }
    }

    /// Whether every level is wanted, and not just one.
    pub fn keeps_all(&self) -> bool {
        self.options.level.is_none()
    }

    /// Counts `written` bytes of the text as the `expanded` ones that they stand for.
    pub fn expand(
        &mut self,
        written: usize,
        expanded: usize,
        at: impl FnOnce() -> Place,
    ) -> Result<(), Message> {
        let room = self.room.checked_sub(expanded.saturating_sub(written));
        self.room = room.ok_or_else(|| Message::error(at(), Limit::Text.passed()))?;
        Ok(())
    }

    /// Adds a game of the judge's format, in which any error spoils the whole input.
    pub fn add_game(
        &mut self,
        number: usize,
        setup: Setup,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        require_one_player(&setup, setup.rules.players[0], locate)?;
        self.push(number, Ok(setup), extent, locate)
    }

    /// Adds a level of a collection, which may be broken. `player` is how its format writes one.
    pub fn add_level(
        &mut self,
        setup: Result<Setup, Message>,
        player: u8,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        let number = self.input.levels.len() + 1;
        let setup = match setup
            .and_then(|setup| require_one_player(&setup, player, locate).map(|()| setup))
        {
            Err(error) if Limit::is_cause_of(&error) => return Err(error),
            Err(mut error) => {
                error.level = Some(number);
                Err(error)
            }
            playable => playable,
        };
        self.push(number, setup, extent, locate)
    }

    fn push(
        &mut self,
        number: usize,
        mut setup: Result<Setup, Message>,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        let ordinal = self.input.levels.len() + 1;
        if ordinal > limits::GAMES {
            return Err(Message::error(locate(Spot::Board), Limit::Games.passed()));
        }
        let bad_move = match &mut setup {
            Ok(setup) if self.options.level.is_none_or(|wanted| wanted == ordinal) => {
                self.audit(setup, locate)?
            }
            _ => None,
        };
        self.input.levels.push(Level {
            ordinal,
            number,
            title: String::new(),
            author: String::new(),
            solutions: Vec::new(),
            expected: None,
            setup,
            bad_move,
            extent,
            has_own_moves: false,
        });
        Ok(())
    }

    /// Takes down the notes, and cuts the moves at one that cannot be played.
    fn audit(&mut self, setup: &mut Setup, locate: Locate) -> Result<Option<BadMove>, Message> {
        let given = self.options.keys.as_ref();
        if let Some(keys) = given {
            self.room = (self.room + setup.keys.len())
                .checked_sub(keys.len())
                .ok_or_else(|| Message::error(locate(Spot::Board), Limit::Text.passed()))?;
            setup.keys.clone_from(keys);
        }
        // Moves given apart have no place in the text.
        let locate = |spot| match spot {
            Spot::Key(_) if given.is_some() => locate(Spot::Board),
            _ => locate(spot),
        };
        let mut bad_move = None;
        for finding in setup.audit() {
            if let (Severity::Error, Spot::Key(index)) = (finding.severity, finding.spot) {
                let error = Message::error(locate(finding.spot), finding.cause);
                bad_move = Some(BadMove {
                    error: error.with_fix(words::fix_bad_move()),
                    keys: setup.keys.split_off(index),
                });
            } else {
                self.note(finding.cause, || locate(finding.spot))?;
            }
        }
        Ok(bad_move)
    }

    /// Something that the judge would not have sent.
    pub fn note(&mut self, cause: Phrase, place: impl FnOnce() -> Place) -> Result<(), Message> {
        if self.options.strict {
            return Err(Message::error(place(), cause));
        }
        self.remark(cause, place);
        Ok(())
    }

    /// A note that is never an error. Those of one kind fold into the first.
    pub fn remark(&mut self, cause: Phrase, place: impl FnOnce() -> Place) {
        match self.input.notes.iter_mut().find(|note| note.cause.is_like(&cause)) {
            Some(first) => first.repeats += 1,
            None => self.input.notes.push(Message::new(Severity::Note, place(), cause)),
        }
    }

    pub fn finish(mut self) -> Result<Input, Message> {
        let levels = &mut self.input.levels;
        match (levels.len(), self.options.level) {
            (0, _) => return Err(super::no_board()),
            (count, Some(wanted)) if !(1..=count).contains(&wanted) => {
                return Err(Message::error(Place::START, words::no_such_level(wanted, count)));
            }
            (_, Some(wanted)) => levels.retain(|level| level.ordinal == wanted),
            (_, None) => {}
        }
        Ok(self.input)
    }
}

fn require_one_player(
    Setup { rules, board, .. }: &Setup,
    symbol: u8,
    locate: Locate,
) -> Result<(), Message> {
    if rules.players.iter().map(|&symbol| board.count(symbol)).sum::<usize>() == 1 {
        return Ok(());
    }
    let who = words::written_as((rules.meaning)(rules.players[0]), symbol);
    let mut players = board.find(rules.players).map(|cell| locate(Spot::Cell(cell)));
    Err(match (players.next(), players.next()) {
        (Some(first), Some(second)) => {
            Message::error(second, words::second_player(who, first.line))
                .with_fix(words::fix_second_player())
        }
        _ => Message::error(locate(Spot::Board), words::no_player(who))
            .with_fix(words::fix_no_player()),
    })
}
