//! The second stage of reading: cases are validated, and gathered into an input.

use std::ops::Range;

use super::clean::Line;
use super::{Format, words};
use crate::input::BadMove;
use crate::limits::{self, Limit};
use crate::{AnyCase, AnyProblem, Input, Level, Message, Options, Part, Phrase, Place, Severity};

/// Traces a part of a case back to the text. Only called when there is something to say.
pub type Locate<'a> = &'a dyn Fn(Part) -> Place;

pub struct Collector<'a> {
    pub input: Input,
    pub(super) options: &'a Options,
    /// How much more the text may grow by expansion.
    room: usize,
    /// How much more work its games may take.
    work_left: u64,
    /// How many games have been handed on, and whether any of them has been needed since.
    handed_on: usize,
    pub(super) misses_a_game: bool,
}

impl<'a> Collector<'a> {
    pub(super) fn new(
        problem: &'static AnyProblem,
        format: Format,
        text: &str,
        options: &'a Options,
    ) -> Self {
        let input = Input {
            problem,
            format,
            levels: Vec::new(),
            notes: Vec::new(),
            printed: Vec::new(),
            has_unusual_games: false,
            has_packed_rows: false,
        };
        Self {
            input,
            options,
            room: limits::TEXT.saturating_sub(text.len()),
            work_left: limits::WORK,
            handed_on: 0,
            misses_a_game: false,
        }
    }

    /// Notes that a further input begins here, unless only one game is wanted.
    pub fn begin_input(&mut self, at: impl FnOnce() -> Place) -> Result<(), Message> {
        let is_further = !self.input.levels.is_empty() && self.options.level.is_none();
        if is_further { self.note(words::several_inputs(), at) } else { Ok(()) }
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

    pub fn next_ordinal(&self) -> usize {
        self.handed_on + self.input.levels.len() + 1
    }

    /// Prints the one game so far and lets go of it, if the options allow. Another must follow.
    pub fn hand_on(&mut self) {
        if let [level] = &self.input.levels[..]
            && self.options.hands_on
            && self.options.level.is_none()
            && level.error().is_none()
        {
            level.print(&mut self.input.printed);
            self.input.levels.clear();
            self.handed_on += 1;
        }
    }

    /// For an output that is about every game so far.
    pub fn need_every_game(&mut self) {
        self.misses_a_game |= self.handed_on > 0;
    }

    /// Adds a level of a collection, which may be broken.
    pub fn add_level(
        &mut self,
        case: Result<AnyCase, Message>,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        let number = self.input.levels.len() + 1;
        match case {
            Err(error) if Limit::is_cause_of(&error) => Err(error),
            Err(mut error) => {
                error.level = Some(number);
                self.push(number, Err(error), extent, locate)
            }
            playable => self.push(number, playable, extent, locate),
        }
    }

    /// Adds a game of the judge's format, with its number in the output.
    pub fn add_game(
        &mut self,
        number: usize,
        case: AnyCase,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        self.push(number, Ok(case), extent, locate)
    }

    fn push(
        &mut self,
        number: usize,
        mut case: Result<AnyCase, Message>,
        extent: Range<usize>,
        locate: Locate,
    ) -> Result<(), Message> {
        let ordinal = self.next_ordinal();
        if ordinal > limits::GAMES {
            return Err(Message::error(locate(Part::Whole), Limit::Games.passed()));
        }
        let bad_move = match &mut case {
            Ok(case) if self.options.level.is_none_or(|wanted| wanted == ordinal) => {
                self.give_moves(case, locate)?;
                let bad_move = self.audit(case, locate)?;
                let too_much = || Message::error(locate(Part::Whole), Limit::Work.passed());
                self.work_left = self.work_left.checked_sub(case.work()).ok_or_else(too_much)?;
                bad_move
            }
            _ => None,
        };
        self.input.levels.push(Level {
            ordinal,
            number,
            title: String::new(),
            author: None,
            solutions: Vec::new(),
            expected: None,
            case,
            bad_move,
            extent,
            has_own_moves: false,
        });
        Ok(())
    }

    fn give_moves(&mut self, case: &mut AnyCase, locate: Locate) -> Result<(), Message> {
        let Some(moves) = &self.options.moves else { return Ok(()) };
        let written = case.size().moves;
        *case = case.with_moves(moves).map_err(|mut error| {
            error.is_in_moves = true;
            error
        })?;
        self.expand(written, case.size().moves, || locate(Part::Whole))
    }

    /// Takes down the notes, and cuts the moves at one that cannot be played.
    fn audit(
        &mut self,
        case: &mut AnyCase,
        locate: Locate,
    ) -> Result<Option<Box<BadMove>>, Message> {
        // Moves given apart have no place in the text.
        let has_own_moves = self.options.moves.is_none();
        let locate = |part| {
            locate(if has_own_moves || matches!(part, Part::Cell(_)) { part } else { Part::Whole })
        };
        let mut bad_move = None;
        for finding in case.audit() {
            self.input.has_unusual_games = true;
            match (finding.severity, finding.part) {
                (Severity::Note, part) => self.note(finding.cause, || locate(part))?,
                (Severity::Error, part @ Part::Move(index)) => {
                    let error =
                        Message::error(locate(part), finding.cause).with_fix(words::fix_bad_move());
                    let as_written = case.clone();
                    *case = as_written.prefix(index);
                    bad_move = Some(Box::new(BadMove { error, as_written }));
                }
                (Severity::Error, part) => return Err(Message::error(locate(part), finding.cause)),
            }
        }
        Ok(bad_move)
    }

    /// Notes the comments that end a text, if they hold a number. It may have been meant as an answer.
    pub fn pass_over_the_end<'b>(&mut self, rest: impl Iterator<Item = Line<'b>>) {
        let has_a_digit = |line: &Line| line.text.bytes().any(|byte| byte.is_ascii_digit());
        for line in rest.filter(has_a_digit) {
            self.remark(words::ignored_text(), || line.whole());
        }
    }

    /// Something that the judge would not send.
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

    pub(super) fn finish(mut self) -> Result<Input, Message> {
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
