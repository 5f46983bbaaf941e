//! Reads the judge's format: games one after another, and whatever stands around them.

use super::board;
use super::clean::{Line, Lines};
use super::collect::Collector;
use super::cursor::Cursor;
use super::syntax::{Kind, Syntax, marks};
use super::words;
use crate::{Message, Place, Rules, Setup, Spot, limits};

pub fn read(rules: &'static Rules, lines: Lines, into: &mut Collector) -> Result<(), Message> {
    let syntax = Syntax::new(rules);
    let mut reader = Reader { cursor: Cursor::new(&syntax, lines), into, games: 0, open: None };
    while let Some(kind) = reader.cursor.kind() {
        match kind {
            Kind::Size(0, 0) if rules.many_games => {
                reader.open = None;
                reader.cursor.next();
            }
            Kind::Size(..) | Kind::Row => reader.read_game()?,
            Kind::Moves => {
                let error = Message::error(reader.place(), words::stray_moves());
                return Err(error.with_fix(words::fix_stray_moves()));
            }
            _ => reader.pass_over(),
        }
    }
    reader.close();
    Ok(())
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    into: &'a mut Collector,
    games: usize,
    /// The judge's input that is being read. A text can hold several.
    open: Option<Open<'a>>,
}

struct Open<'a> {
    games: usize,
    last_line: Option<Line<'a>>,
}

impl Reader<'_> {
    fn place(&self) -> Place {
        locate_board(&self.cursor)
    }

    fn pass_over(&mut self) {
        self.into.note(words::ignored_text(), || locate_board(&self.cursor));
        self.cursor.next();
    }

    /// Ends the open input where there is no `0 0` to do so.
    fn close(&mut self) {
        if let Some(open) = self.open.take().filter(|_| self.cursor.syntax.rules.many_games) {
            self.into.note(words::no_terminator(), || whole(open.last_line.as_ref()));
        }
    }

    fn read_game(&mut self) -> Result<(), Message> {
        let rules = self.cursor.syntax.rules;
        let start = self.cursor.clone();
        let earlier = self.open.as_ref().filter(|_| rules.many_games).map_or(0, |open| open.games);
        if earlier == 0 && self.games > 0 {
            self.into.note(words::several_inputs(), || locate_board(&start));
        }
        self.games += 1;

        let board = board::read(&mut self.cursor, self.games)?;
        let moves_start = self.cursor.clone();
        let keys = self.read_moves()?;
        let last_line = self.cursor.passed().cloned();
        let no_keys = keys.is_empty();
        let locate = |spot| match spot {
            Spot::Key(_) if no_keys => whole(last_line.as_ref()),
            Spot::Board => locate_board(&start),
            Spot::Cell(cell) => {
                let size_lines = usize::from(start.kind() != Some(Kind::Row));
                locate_mark(start.clone().skip(size_lines + cell.row), cell.column)
            }
            Spot::Key(index) => locate_mark(moves_start.clone(), index),
        };
        self.into.add(earlier + 1, Setup { rules, board, keys }, &locate)?;
        self.open = Some(Open { games: earlier + 1, last_line });
        Ok(())
    }

    fn read_moves(&mut self) -> Result<Vec<u8>, Message> {
        let mut keys = Vec::new();
        let mut packed = false;
        while self.has_more_moves(keys.is_empty(), packed)
            && let Some(line) = self.cursor.next()
        {
            let before = keys.len();
            board::spell(&self.cursor.syntax.keys, &line, &mut keys, words::bad_move)?;
            if keys.len() > limits::MOVES {
                let place = locate_mark([line].into_iter(), limits::MOVES - before);
                return Err(Message::error(place, words::too_many_moves(limits::MOVES)));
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

fn locate_board(start: &Cursor) -> Place {
    whole(start.peek())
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
