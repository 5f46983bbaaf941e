//! Reads keyed games in the judge's format, one after another, and whatever stands around them.

mod board;
mod cursor;
mod expected;
mod syntax;

use self::cursor::Cursor;
pub use self::syntax::size;
use self::syntax::{Alphabet, Kind, Syntax, marks};
use super::clean::{Line, Lines};
use super::segments::Segments;
use super::stated::Stated;
use super::{Collector, Locate, Reach, introduction, number, words};
use crate::keyed::{Letters, Setup};
use crate::limits::{self, Limit};
use crate::{AnyCase, Grid, Message, Part, Place};

/// A long text that opens with nothing but numbers has no board of letters.
pub fn claims(text: &str) -> bool {
    let opening = introduction(text);
    opening.len() == text.len()
        || !opening.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-' | b'\r' | b'\n'))
}

/// Counts a size line only above a board, and moves only below one, since any numbers look like those.
pub fn reach(letters: &'static Letters, text: &str) -> Reach {
    let syntax = Syntax::new(letters);
    let mut cursor = Cursor::new(&syntax, Segments::new(text));
    let mut reach = Reach::default();
    let mut above = Kind::Aside;
    while let Some(kind) = cursor.kind().filter(|_| !reach.is_stopped())
        && let Some(line) = cursor.next()
    {
        let alphabet = match (above, kind) {
            (_, Kind::Size(rows, columns))
                if cursor.kind() == Some(Kind::Row) || rows.max(columns) > limits::SIDE =>
            {
                reach.values += 2;
                None
            }
            (_, Kind::Row) => Some(&syntax.cells),
            (Kind::Row, Kind::Prose) if cursor.kind() == Some(Kind::Row) => Some(&syntax.cells),
            (Kind::Row | Kind::Moves, Kind::Moves) | (Kind::Row, Kind::Prose)
                if reach.values > 0 =>
            {
                Some(&syntax.keys)
            }
            _ => None,
        };
        if let Some(alphabet) = alphabet {
            let count = alphabet.count(&line);
            reach.values += count;
            reach.faults += usize::from(count < line.text.len() && !alphabet.spells(&line));
        }
        above = kind;
    }
    reach
}

/// `case` makes a case of the problem that the letters belong to.
pub fn read(
    letters: &'static Letters,
    case: fn(Setup) -> AnyCase,
    text: &str,
    into: &mut Collector,
) -> Result<(), Message> {
    let syntax = Syntax::new(letters);
    let cursor = Cursor::new(&syntax, Segments::new(text));
    let mut reader = Reader { cursor, case, into, open: None, unanswered: 0, outputs: Vec::new() };
    while let Some(kind) = reader.cursor.kind() {
        reader.read_from(kind)?;
    }
    reader.settle()?;
    if let Some(last) = reader.cursor.passed() {
        reader.into.pass_over_the_end(Lines::after(text, last));
    }
    reader.close()
}

/// Reads keys that come without a board.
pub fn read_keys(letters: &Letters, text: &str) -> Result<Vec<u8>, Message> {
    let (alphabet, mut keys) = (Alphabet::new(letters.keys), Vec::new());
    for line in Lines::new(text) {
        board::spell(&alphabet, &line, &mut keys, letters.bad_key)?;
        if keys.len() > limits::MOVES {
            return Err(Message::error(line.whole(), Limit::Moves.passed()));
        }
    }
    Ok(keys)
}

/// `written` is how the text's format writes a player.
pub fn require_one_player(
    letters: &Letters,
    board: &Grid,
    written: u8,
    locate: Locate,
) -> Result<(), Message> {
    if letters.players.iter().map(|&symbol| board.count(symbol)).sum::<usize>() == 1 {
        return Ok(());
    }
    let meaning =
        letters.info.symbol(letters.players[0]).map_or(letters.info.title, |player| player.meaning);
    let who = words::written_as(meaning, written);
    let mut players = board.find(letters.players).map(|cell| locate(Part::Cell(cell)));
    Err(match (players.next(), players.next()) {
        (Some(first), Some(second)) => {
            Message::error(second, words::second_player(who, first.line))
                .with_fix(words::fix_second_player())
        }
        _ => Message::error(locate(Part::Whole), words::no_player(who))
            .with_fix(words::fix_no_player()),
    })
}

struct Reader<'a, 'b> {
    cursor: Cursor<'a>,
    case: fn(Setup) -> AnyCase,
    into: &'a mut Collector<'b>,
    /// The judge's input that is being read. A text can hold several.
    open: Option<Open<'a>>,
    /// The index of the first game that an expected output would be for.
    unanswered: usize,
    /// Those that are stated below the games from there on.
    outputs: Vec<Stated<'a>>,
}

struct Open<'a> {
    games: usize,
    last_line: Option<Line<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn read_from(&mut self, kind: Kind) -> Result<(), Message> {
        match kind {
            Kind::Size(0, 0) if self.cursor.syntax.letters.info.has_many_cases() => {
                self.open = None;
            }
            Kind::Verdict | Kind::OutputHeading(_) => return self.read_output(),
            Kind::Row if self.is_at_bare_output() => return self.read_output(),
            Kind::Size(..) | Kind::Row => return self.read_game(),
            Kind::InputHeading => {
                self.close()?;
                self.settle()?;
                self.unanswered = self.into.input.levels.len();
            }
            Kind::Moves | Kind::Prose if board::is_mistyped_size(&self.cursor) => {
                let error = board::mistyped_size(&self.cursor);
                // Prose is never part of a game, so the board below can still be read.
                if kind == Kind::Moves {
                    return Err(error);
                }
                self.into.note(error.cause.clone(), || error.place)?;
            }
            Kind::Moves => {
                let error = Message::error(whole(self.cursor.peek()), words::stray_moves());
                return Err(error.with_fix(words::fix_stray_moves()));
            }
            _ => self.into.note(words::ignored_text(), || whole(self.cursor.peek()))?,
        }
        self.cursor.next();
        Ok(())
    }

    /// Without a heading or a verdict, an output shows by a board as tall as the last one. Where a
    /// run has many games, every output opens with a verdict.
    fn is_at_bare_output(&self) -> bool {
        let last = self.into.input.levels[self.unanswered..].last();
        let is_its_output = |last: &AnyCase| {
            !last.info().has_many_cases() && expected::is_bare_board(&self.cursor, last.size().rows)
        };
        self.outputs.is_empty() && last.is_some_and(|level| level.case().is_ok_and(is_its_output))
    }

    fn read_output(&mut self) -> Result<(), Message> {
        self.close()?;
        if self.unanswered == 0 {
            self.into.need_every_game();
        }
        let Some(first_line) = self.cursor.peek().cloned() else { return Ok(()) };
        let right_lines = self.right_lines();
        self.outputs.push(expected::take(&mut self.cursor, first_line, right_lines));
        Ok(())
    }

    /// The first output stands in for the right one, so that the games are played only once.
    fn right_lines(&self) -> usize {
        let levels = self.into.input.levels[self.unanswered..].iter();
        let lines = || levels.map(|level| level.output().lines().count()).sum();
        self.outputs.first().map_or_else(lines, |first| first.lines.len())
    }

    /// Weighs the outputs that were stated, once no more can follow.
    fn settle(&mut self) -> Result<(), Message> {
        if self.outputs.is_empty() {
            return Ok(());
        }
        let first = std::mem::replace(&mut self.unanswered, self.into.input.levels.len());
        self.into.settle(first, std::mem::take(&mut self.outputs))
    }

    /// Ends the open input where there is no `0 0` to do so.
    fn close(&mut self) -> Result<(), Message> {
        let open = self.open.take().filter(|_| self.cursor.syntax.letters.info.has_many_cases());
        open.map_or(Ok(()), |open| {
            self.into.note(words::no_terminator(), || whole(open.last_line.as_ref()))
        })
    }

    fn read_game(&mut self) -> Result<(), Message> {
        self.settle()?;
        let letters = self.cursor.syntax.letters;
        let start = self.cursor.clone();
        let ordinal = self.into.next_ordinal();
        let number = self
            .open
            .as_ref()
            .filter(|_| letters.info.has_many_cases())
            .map_or(0, |open| open.games)
            + 1;
        if number == 1 {
            self.into.begin_input(|| whole(start.peek()))?;
        }

        let board = board::read(&mut self.cursor, ordinal)?;
        let moves_start = self.cursor.clone();
        let keys = self.read_moves()?;
        let (last_line, no_keys) = (self.cursor.passed().cloned(), keys.is_empty());
        let locate = |part| match part {
            Part::Whole | Part::Field { .. } => whole(start.peek()),
            Part::Cell(cell) => {
                let size_lines = usize::from(start.kind() != Some(Kind::Row));
                locate_mark(start.clone().skip(size_lines + cell.row), cell.column)
            }
            Part::Move(_) if no_keys => whole(last_line.as_ref()),
            Part::Move(index) => locate_mark(moves_start.clone(), index),
        };
        let lines = start.peek().zip(last_line.as_ref());
        let extent = lines.map_or(0..0, |(first, last)| first.span().start..last.span().end);
        require_one_player(letters, &board, letters.players[0], &locate)?;
        if self.unanswered == 0 {
            self.into.hand_on();
        }
        self.into.add_game(number, (self.case)(Setup { board, keys }), extent, &locate)?;
        self.open = Some(Open { games: number, last_line });
        Ok(())
    }

    fn read_moves(&mut self) -> Result<Vec<u8>, Message> {
        let mut keys = Vec::new();
        let mut packed = false;
        while self.has_more_moves(keys.is_empty(), packed)
            && let Some(line) = self.cursor.next()
        {
            let before = keys.len();
            board::spell(
                &self.cursor.syntax.keys,
                &line,
                &mut keys,
                self.cursor.syntax.letters.bad_key,
            )?;
            if keys.len() > limits::MOVES {
                let place = locate_mark([line].into_iter(), limits::MOVES - before);
                return Err(Message::error(place, Limit::Moves.passed()));
            }
            let heads_a_game = matches!(self.cursor.kind(), Some(Kind::Size(1.., _)));
            if before > 0
                && line.trimmed().len() <= 2
                && number(line.trimmed()).is_some()
                && heads_a_game
            {
                self.into.note(words::number_or_moves(), || line.whole())?;
            }
            packed = keys.len() - before > 1 && keys.len() - before == line.trimmed().len();
        }
        Ok(keys)
    }

    /// `packed` tells that the last line of moves had nothing between its keys.
    fn has_more_moves(&self, first: bool, packed: bool) -> bool {
        match (self.cursor.kind(), self.cursor.peek()) {
            (Some(Kind::Moves), Some(line)) => {
                first
                    || self.cursor.syntax.keys.spells(line)
                    || !board::is_mistyped_size(&self.cursor)
            }
            // Whatever stands where the moves belong gets an error, and is not passed over.
            (Some(Kind::Prose | Kind::Row), _) => first,
            // `4 8` is two moves, unless a board of that size follows.
            (Some(Kind::Size(rows, columns)), Some(line)) => {
                if packed || !self.cursor.syntax.keys.spells(line) {
                    return false;
                }
                let ahead = self.cursor.ahead();
                let Some(row) = ahead.peek().filter(|_| ahead.kind() == Some(Kind::Row)) else {
                    return true;
                };
                marks(row).count() != columns && board::count_rows(ahead.clone()) != rows
            }
            _ => false,
        }
    }
}

fn whole(line: Option<&Line>) -> Place {
    line.map_or(Place::START, Line::whole)
}

/// The place of a cell or key, counting on from line to line.
fn locate_mark<'a>(lines: impl Iterator<Item = Line<'a>>, mut index: usize) -> Place {
    for line in lines {
        match marks(&line).nth(index) {
            Some((byte, _)) => return line.place(byte),
            None => index -= marks(&line).count(),
        }
    }
    Place::START
}
