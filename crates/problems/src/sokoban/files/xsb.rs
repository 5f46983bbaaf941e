//! Boards in the community's alphabet, whose rows are ragged.

use std::rc::Rc;

use gridstep_engine::keyed::Setup;
use gridstep_engine::limits::{self, Limit};
use gridstep_engine::read::clean::Line;
use gridstep_engine::read::{Collector, check_size, letters};
use gridstep_engine::{AnyCase, Cell, Grid, Message, Part, Place, read};

use super::runs::Runs;
use super::words;
use crate::sokoban::tile::{BOX, FLOOR, PLACED_BOX, TARGET, WALL, WORKER, WORKER_ON_TARGET};
use crate::sokoban::{self, LETTERS, Sokoban, audit};

/// A line with more characters than this that do not belong in a row is none.
const MOST_TYPOS: usize = 2;

/// Each of the judge's symbols, and the community's for it. The first is the one we write.
const ALPHABET: [(u8, &[u8]); 7] = [
    (WALL, b"#"),
    (FLOOR, b" -_"),
    (TARGET, b"."),
    (BOX, b"$b"),
    (PLACED_BOX, b"*B"),
    (WORKER, b"@p"),
    (WORKER_ON_TARGET, b"+P"),
];

const READINGS: [u8; 256] = {
    let (mut readings, mut tile) = ([0; 256], 0);
    while tile < ALPHABET.len() {
        let (reading, mut spellings) = ALPHABET[tile];
        while let [spelling, rest @ ..] = spellings {
            readings[*spelling as usize] = reading;
            spellings = rest;
        }
        tile += 1;
    }
    readings
};

fn tile(symbol: u8) -> Option<u8> {
    Some(READINGS[usize::from(symbol)]).filter(|&reading| reading != 0)
}

fn is_known(symbol: char) -> bool {
    u8::try_from(symbol).is_ok_and(|byte| tile(byte).is_some())
        || symbol == '|'
        || Runs::is_syntax(symbol)
}

/// What a row shows of its alphabet.
pub struct Signs {
    /// The pieces that only this alphabet has.
    pub own: usize,
    /// The characters that it has not.
    pub foreign: usize,
    pub has_blank_floor: bool,
}

/// Gives nothing for a line that is no row, even with a typo or two.
pub fn signs_in_row(text: &str) -> Option<Signs> {
    let marks = || text.chars().filter(|&symbol| symbol != ' ');
    let foreign = marks().filter(|&symbol| !is_known(symbol)).count();
    let is_label = text.starts_with([';', ':']) || ends_in_number(text);
    let is_drawn =
        text.contains(['#', '@', '+']) && foreign <= MOST_TYPOS && 2 * foreign < marks().count();
    let has_the_judges_worker =
        foreign == 1 && text.contains([WORKER, WORKER_ON_TARGET].map(char::from));
    (!is_label && (is_drawn || has_the_judges_worker)).then(|| Signs {
        own: marks().filter(|&symbol| "@$*pP".contains(symbol)).count(),
        foreign,
        has_blank_floor: resembles_row(text) && text.contains([' ', '-', '_']),
    })
}

/// As titles such as `#12` and `#7 (2)` do, and no row.
fn ends_in_number(text: &str) -> bool {
    text.trim_end_matches(')').ends_with(|last: char| last.is_ascii_digit())
}

/// The wall of a worker's row such as `X@$.X`.
pub fn foreign_wall(text: &str) -> Option<char> {
    let wall = text.chars().next().filter(|&first| !is_known(first) && text.ends_with(first))?;
    let is_row =
        text.contains('@') && text.chars().all(|symbol| symbol == wall || is_known(symbol));
    is_row.then_some(wall)
}

pub fn is_row(text: &str) -> bool {
    let solid = text.contains('#') || text.trim_ascii_start().starts_with('*');
    solid && text.chars().all(is_known) && !ends_in_number(text)
}

/// Next to a row, this is a row with a typo in it.
pub fn resembles_row(text: &str) -> bool {
    let text = text.trim_ascii_start();
    text.starts_with('#')
        && text.ends_with('#')
        && text.chars().filter(|&c| !is_known(c)).count() <= MOST_TYPOS
}

/// Between rows this is an empty row, and elsewhere a comment.
pub fn is_empty_row(text: &str) -> bool {
    text.contains(['-', '_']) && text.chars().all(|c| "-_ |".contains(c) || Runs::is_syntax(c))
}

/// A board, gathered line by line.
#[derive(Default)]
pub struct Draft<'a> {
    rows: Vec<Row<'a>>,
    /// Bytes before expansion, and after it.
    written: usize,
    expanded: usize,
    error: Option<Message>,
}

/// Gives the place in the text of a byte of one line.
pub type Placer<'a> = Rc<dyn Fn(usize) -> Place + 'a>;

struct Row<'a> {
    symbols: Vec<u8>,
    place: Placer<'a>,
    /// If so, its symbols cannot be traced to single bytes.
    encoded: bool,
}

impl<'a> Draft<'a> {
    pub fn push_line(&mut self, line: Line<'a>) -> Result<(), Message> {
        self.push(&line.text.clone(), Rc::new(move |byte| line.place(byte)))
    }

    /// Only passing a limit fails at once. Any other error makes this one level broken.
    pub fn push(&mut self, text: &str, place: Placer<'a>) -> Result<(), Message> {
        let mut symbols = Vec::new();
        let expansion = expand(text, &*place, &mut symbols);
        self.written += text.len();
        self.expanded += symbols.len();
        match expansion {
            Err(error) if Limit::is_cause_of(&error) => return Err(error),
            Err(error) => _ = self.error.get_or_insert(error),
            Ok(()) => {}
        }
        let encoded = symbols != text.as_bytes() || text.contains('|');
        let rows = symbols.strip_suffix(b"|").unwrap_or(&symbols);
        for row in rows.strip_prefix(b"|").unwrap_or(rows).split(|&symbol| symbol == b'|') {
            let length =
                row.iter().rposition(|&s| tile(s) != Some(FLOOR)).map_or(0, |last| last + 1);
            let columns = (length - indentation(row).min(length)).max(1);
            check_size(self.rows.len() + 1, columns, || place(0))?;
            self.rows.push(Row { symbols: row[..length].to_vec(), place: place.clone(), encoded });
        }
        Ok(())
    }

    fn symbols(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().flat_map(|row| &row.symbols).copied()
    }

    /// Walls alone are decoration, and so is a row of stars.
    pub fn is_level(&self) -> bool {
        let has = |wanted: &[u8]| self.symbols().filter_map(tile).any(|it| wanted.contains(&it));
        has(&[WORKER, WORKER_ON_TARGET])
            || self.rows.len() > 1
                && has(&[WALL])
                && (has(&[BOX, PLACED_BOX, TARGET]) || self.error.is_some())
    }

    /// Counts a draft that is no level against the limit on text all the same.
    pub fn discard(self, into: &mut Collector) -> Result<(), Message> {
        into.expand(self.written, self.expanded, || self.locate(0, Part::Whole))
    }

    pub fn add_to(
        self,
        into: &mut Collector,
        moves: Option<(Vec<u8>, Place)>,
        extent: std::ops::Range<usize>,
    ) -> Result<(), Message> {
        let drawn = || self.rows.iter().map(|row| &row.symbols).filter(|row| !row.is_empty());
        let indent = drawn().map(|row| indentation(row)).min().unwrap_or(0);
        let columns = drawn().map(|row| row.len() - indent).max().unwrap_or(1);
        let start = self.locate(indent, Part::Whole);
        check_size(self.rows.len().max(1), columns, || start)?;
        into.expand(self.written, self.expanded.max(self.rows.len() * columns), || start)?;

        let (keys, moves_place) = moves.unwrap_or((Vec::new(), start));
        let locate = |part| match part {
            Part::Move(_) => moves_place,
            _ => self.locate(indent, part),
        };
        let case = self.board(indent, columns).and_then(|board| {
            letters::require_one_player(&LETTERS, &board, b'@', &locate)?;
            if let Some(cell) = audit::sealed_box(&board) {
                into.remark(sokoban::words::sealed_box(), || locate(Part::Cell(cell)));
            }
            Ok(AnyCase::new::<Sokoban>(Setup { board, keys }))
        });
        into.add_level(case, extent, &locate)
    }

    fn board(&self, indent: usize, columns: usize) -> Result<Grid, Message> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let capital_is_loose = self.capital_b_is_loose();
        let mut board = Grid::filled(self.rows.len().max(1), columns, FLOOR);
        for (index, row) in self.rows.iter().enumerate() {
            for (column, &symbol) in row.symbols.iter().skip(indent).enumerate() {
                let loose = symbol == b'B' && capital_is_loose;
                board[Cell::new(index, column)] =
                    if loose { BOX } else { tile(symbol).unwrap_or(FLOOR) };
            }
            if let Some(column) = open_end(board.row(index)) {
                let place = self.locate(indent, Part::Cell(Cell::new(index, column)));
                let error = Message::error(place, words::open_row());
                return Err(error.with_fix(words::fix_open_row()));
            }
        }
        Ok(board)
    }

    /// Some files write `B` for any box. That shows in its being the way to make the counts agree.
    fn capital_b_is_loose(&self) -> bool {
        let count = |wanted: &[u8]| self.symbols().filter(|it| wanted.contains(it)).count();
        count(b"B") > 0 && count(b"$bB") == count(b".+P")
    }

    fn locate(&self, indent: usize, part: Part) -> Place {
        let cell = if let Part::Cell(cell) = part { cell } else { Cell::default() };
        let place = |row: &Row| (row.place)(if row.encoded { 0 } else { indent + cell.column });
        self.rows.get(cell.row).map_or(Place::START, place)
    }
}

fn expand(
    text: &str,
    place: &dyn Fn(usize) -> Place,
    symbols: &mut Vec<u8>,
) -> Result<(), Message> {
    // One line can hold a whole board, with a bar after each row.
    let (most, limit) = match text.contains('|') {
        true => (limits::SIDE * (limits::SIDE + 1), Limit::Rows),
        false => (2 * limits::SIDE, Limit::Columns),
    };
    let mut runs = Runs::new(symbols, most, limit);
    for (byte, symbol) in text.char_indices() {
        if !is_known(symbol) {
            let error = Message::error(place(byte), read::words::bad_cell(symbol));
            return Err(error.with_fix(read::words::fix_choose("# @ + $ * . -")));
        }
        runs.push(symbol as u8).map_err(|cause| Message::error(place(byte), cause))?;
    }
    runs.finish().map_err(|cause| Message::error(place(text.len()), cause))
}

fn indentation(row: &[u8]) -> usize {
    row.iter().take_while(|&&symbol| tile(symbol) == Some(FLOOR)).count()
}

/// The first or last thing in a row of the judge's symbols, if it is not a wall or a placed box.
fn open_end(row: &[u8]) -> Option<usize> {
    let is_thing = |&symbol: &u8| symbol != FLOOR;
    let ends = [row.iter().position(is_thing)?, row.iter().rposition(is_thing)?];
    ends.into_iter().find(|&end| !matches!(row[end], WALL | PLACED_BOX))
}

/// A board that this format cannot hold gets a wall around it, which blocks just as its edge did.
pub fn write(board: &Grid) -> String {
    // With no box to show which alphabet is meant, `+` would be read as the judge's target.
    let is_marked = board.first(&[BOX, PLACED_BOX]).is_some();
    let spelling = |&symbol: &u8| match symbol {
        WORKER_ON_TARGET if !is_marked => Some('P'),
        _ => ALPHABET.iter().find(|(tile, _)| *tile == symbol).map(|(_, s)| char::from(s[0])),
    };
    let spell = |row: &[u8]| -> String { row.iter().filter_map(spelling).collect() };
    if needs_frame(board) {
        let wall = "#".repeat(board.columns() + 2) + "\n";
        let rows: String =
            board.lines().flat_map(|row| ["#".into(), spell(row), "#\n".into()]).collect();
        return format!("{wall}{rows}{wall}");
    }
    let line = |row| match spell(row).trim_ascii_end() {
        "" => "-\n".into(),
        drawn => format!("{drawn}\n"),
    };
    board.lines().map(line).collect()
}

fn needs_frame(board: &Grid) -> bool {
    let has_wall = |row: &[u8]| row.contains(&WALL);
    let is_drawn = |column: usize| board.lines().any(|row| row[column] != FLOOR);
    let fills_its_box = has_wall(board.row(0))
        && has_wall(board.row(board.rows() - 1))
        && is_drawn(0)
        && is_drawn(board.columns() - 1);
    !fills_its_box || board.lines().any(|row| open_end(row).is_some())
}
