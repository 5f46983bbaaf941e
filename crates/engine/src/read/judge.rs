//! Reads the judge's format: games one after another, and whatever stands around them.

use super::clean::{Line, Lines};
use super::collect::Collector;
use super::cursor::Cursor;
use super::syntax::{Kind, Syntax, marks, number};
use super::words;
use super::{board, expected};
use crate::limits::Limit;
use crate::{Message, Place, Rules, Setup, Spot, limits};

pub fn read(rules: &'static Rules, lines: Lines, into: &mut Collector) -> Result<(), Message> {
    let syntax = Syntax::new(rules);
    let mut reader =
        Reader { cursor: Cursor::new(&syntax, lines), into, open: None, unanswered: 0 };
    while let Some(kind) = reader.cursor.kind() {
        reader.read_from(kind)?;
    }
    reader.close()
}

struct Reader<'a, 'b> {
    cursor: Cursor<'a>,
    into: &'a mut Collector<'b>,
    /// The judge's input that is being read. A text can hold several.
    open: Option<Open<'a>>,
    /// The index of the first game that an expected output would be for.
    unanswered: usize,
}

struct Open<'a> {
    games: usize,
    last_line: Option<Line<'a>>,
}

impl Reader<'_, '_> {
    fn read_from(&mut self, kind: Kind) -> Result<(), Message> {
        match kind {
            Kind::Size(0, 0) if self.cursor.syntax.rules.many_games => self.open = None,
            Kind::Verdict | Kind::Row if self.is_at_output(kind) => return self.read_output(),
            Kind::Size(..) | Kind::Row => return self.read_game(),
            Kind::OutputHeading if self.awaits_output() => {
                self.cursor.next();
                return self.read_output();
            }
            Kind::InputHeading => {
                self.close()?;
                self.unanswered = self.into.input.levels.len();
            }
            Kind::Moves => {
                let error = Message::error(whole(self.cursor.peek()), words::stray_moves());
                return Err(error.with_fix(words::fix_stray_moves()));
            }
            // A second output for the same games, which must not be taken for a new one.
            Kind::OutputHeading => {
                self.cursor.next();
                while let Some(line) =
                    self.cursor.next_if(Kind::Verdict).or_else(|| self.cursor.next_if(Kind::Row))
                {
                    self.into.note(words::ignored_text(), || line.whole())?;
                }
                return Ok(());
            }
            _ => self.into.note(words::ignored_text(), || whole(self.cursor.peek()))?,
        }
        self.cursor.next();
        Ok(())
    }

    fn awaits_output(&self) -> bool {
        self.unanswered < self.into.input.levels.len()
    }

    /// Without a heading, an output shows by a verdict, or by a board as tall as the last one.
    /// Where a run has many games, every output opens with a verdict.
    fn is_at_output(&self, kind: Kind) -> bool {
        let last = self.into.input.levels.last().and_then(|level| level.setup.as_ref().ok());
        let is_board = |last: &Setup| {
            !last.rules.many_games && expected::is_bare_board(&self.cursor, last.board.rows())
        };
        self.awaits_output() && (kind == Kind::Verdict || last.is_some_and(is_board))
    }

    fn read_output(&mut self) -> Result<(), Message> {
        self.close()?;
        expected::read(&mut self.cursor, self.unanswered, self.into);
        self.unanswered = self.into.input.levels.len();
        Ok(())
    }

    /// Ends the open input where there is no `0 0` to do so.
    fn close(&mut self) -> Result<(), Message> {
        let open = self.open.take().filter(|_| self.cursor.syntax.rules.many_games);
        open.map_or(Ok(()), |open| {
            self.into.note(words::no_terminator(), || whole(open.last_line.as_ref()))
        })
    }

    fn read_game(&mut self) -> Result<(), Message> {
        let rules = self.cursor.syntax.rules;
        let start = self.cursor.clone();
        let ordinal = self.into.input.levels.len() + 1;
        let number =
            self.open.as_ref().filter(|_| rules.many_games).map_or(0, |open| open.games) + 1;
        if number == 1 && ordinal > 1 && self.into.keeps_all() {
            self.into.note(words::several_inputs(), || whole(start.peek()))?;
        }

        let board = board::read(&mut self.cursor, ordinal)?;
        let moves_start = self.cursor.clone();
        let keys = self.read_moves()?;
        let (last_line, no_keys) = (self.cursor.passed().cloned(), keys.is_empty());
        let locate = |spot| match spot {
            Spot::Board => whole(start.peek()),
            Spot::Cell(cell) => {
                let size_lines = usize::from(start.kind() != Some(Kind::Row));
                locate_mark(start.clone().skip(size_lines + cell.row), cell.column)
            }
            Spot::Key(_) if no_keys => whole(last_line.as_ref()),
            Spot::Key(index) => locate_mark(moves_start.clone(), index),
        };
        let lines = start.peek().zip(last_line.as_ref());
        let extent = lines.map_or(0..0, |(first, last)| first.span().start..last.span().end);
        self.into.add_game(number, Setup { rules, board, keys }, extent, &locate)?;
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
                self.cursor.syntax.rules.bad_key,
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
            (Some(Kind::Moves), _) => true,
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

pub fn whole(line: Option<&Line>) -> Place {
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
