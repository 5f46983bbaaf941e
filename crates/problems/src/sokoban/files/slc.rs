//! .slc collections, which are XML. A DTD is never loaded, and its entities are not expanded.

use std::rc::Rc;

use gridstep_engine::keyed::Setup;
use gridstep_engine::read::clean::{Line, Lines};
use gridstep_engine::read::{Collector, introduction};
use gridstep_engine::{Message, Place};
use xmlparser::{ElementEnd, Token, Tokenizer};

use super::xsb::{self, Draft};
use super::{lurd, words};

pub fn claims(text: &str) -> bool {
    let opening = introduction(text);
    opening.contains('<') && Lines::new(opening).any(|line| opens_the_xml(&line))
}

fn opens_the_xml(line: &Line) -> bool {
    let tags = ["<?xml", "<SokobanLevels", "<LevelCollection", "<Level "];
    tags.iter().any(|tag| line.trimmed().starts_with(tag))
}

/// The inside of a `Level` element. `Moves` is Gridstep's own addition.
pub fn spell(setup: &Setup) -> String {
    let rows: String =
        xsb::write(&setup.board).lines().flat_map(|row| ["<L>", row, "</L>\n      "]).collect();
    format!("\n      {rows}<Moves>{}</Moves>\n    ", lurd::write(setup))
}

struct Pending {
    start: Place,
    title: String,
    author: Option<Rc<str>>,
    board: Draft<'static>,
    moves: Option<(Vec<u8>, Place)>,
    inside: usize,
}

pub fn read(text: &str, into: &mut Collector) -> Result<(), Message> {
    let line = Lines::new(text).find(opens_the_xml).map_or(0, |line| line.span().start);
    let start = text[line..].find('<').map_or(0, |offset| line + offset);
    let xml = &text[start..];
    let mut places = Places { text, byte: 0, place: Place::START };
    let mut element = "";
    let mut content = String::new();
    let mut content_start = Place::START;
    let mut author = None;
    let mut level: Option<Pending> = None;
    let mut depth = 0_usize;
    let mut end = start;

    for token in Tokenizer::from(xml) {
        let token = token.map_err(|_| Message::error(places.at(end), words::bad_xml()))?;
        let span = start + token.span().start()..start + token.span().end();
        end = span.end;
        match token {
            Token::ElementStart { local, .. } => {
                element = local.as_str();
                if element == "Level" {
                    let next = Pending::new(places.at(span.start), author.clone());
                    if let Some(unclosed) = level.replace(next) {
                        unclosed.add_as_broken(into, span.start)?;
                        depth = depth.saturating_sub(1);
                    }
                }
            }
            Token::Attribute { local, value, .. } => match (element, local.as_str(), &mut level) {
                ("Level", "Id", Some(level)) => level.title = unescape(&value),
                ("Level", "Copyright", Some(level)) => level.author = credit(&value),
                ("LevelCollection", "Copyright", _) => author = credit(&value),
                _ => {}
            },
            Token::Text { text } => content += &unescape(&text),
            Token::Cdata { text, .. } => content += &text,
            Token::ElementEnd { end: ElementEnd::Open, .. } => {
                depth += 1;
                content.clear();
                content_start = places.at(end);
                if let ("Level", Some(level)) = (element, &mut level) {
                    level.inside = end;
                }
            }
            Token::ElementEnd { end: kind, .. } => {
                if let ElementEnd::Close(_, name) = kind {
                    (element, depth) = (name.as_str(), depth.saturating_sub(1));
                } else {
                    content.clear();
                }
                match (element, &mut level) {
                    ("L", Some(level)) => {
                        level.add_row(&content, &text[places.byte..], content_start)?;
                    }
                    ("Moves", Some(level)) => level.add_moves(&content, content_start, into)?,
                    ("Level", level) => {
                        level.take().map_or(Ok(()), |level| level.add_to(into, span.start))?;
                    }
                    _ => {}
                }
                content.clear();
                if depth == 0 {
                    break;
                }
            }
            _ => {}
        }
    }
    level.map_or(Ok(()), |unclosed| unclosed.add_as_broken(into, end))
}

fn credit(attribute: &str) -> Option<Rc<str>> {
    (!attribute.is_empty()).then(|| unescape(attribute).into())
}

impl Pending {
    fn new(start: Place, author: Option<Rc<str>>) -> Self {
        Self {
            start,
            author,
            title: String::new(),
            board: Draft::default(),
            moves: None,
            inside: 0,
        }
    }

    /// `written` is the text from `start` on. Where it has escapes, columns stay at the start.
    fn add_row(&mut self, content: &str, written: &str, start: Place) -> Result<(), Message> {
        let row = Lines::new(content).next().map(|line| line.text).unwrap_or_default();
        let last = if row.is_ascii() && written.starts_with(&*row) { row.len() } else { 0 };
        let place = move |byte: usize| Place { column: start.column + byte.min(last), ..start };
        self.board.push(&row, Rc::new(place))
    }

    fn add_moves(
        &mut self,
        content: &str,
        start: Place,
        into: &mut Collector,
    ) -> Result<(), Message> {
        let keys = lurd::read_alone(content)
            .map_err(|error| Message::error(start, error.cause.clone()))?;
        into.expand(content.len(), keys.len(), || start)?;
        self.moves = Some((keys, start));
        Ok(())
    }

    fn add_to(self, into: &mut Collector, end: usize) -> Result<(), Message> {
        let has_own_moves = self.moves.is_some();
        self.board.add_to(into, self.moves, self.inside..end)?;
        if let Some(level) = into.input.levels.last_mut() {
            level.has_own_moves = has_own_moves;
            level.title = self.title;
            level.author = self.author;
        }
        Ok(())
    }

    fn add_as_broken(self, into: &mut Collector, end: usize) -> Result<(), Message> {
        let error = Message::error(self.start, words::unclosed_level());
        into.add_level(Err(error), self.inside..end, &|_| self.start)?;
        if let Some(level) = into.input.levels.last_mut() {
            (level.title, level.author) = (self.title, self.author);
        }
        Ok(())
    }
}

/// Turns ever later bytes into lines and columns, without going over the text again.
struct Places<'a> {
    text: &'a str,
    byte: usize,
    place: Place,
}

impl Places<'_> {
    fn at(&mut self, byte: usize) -> Place {
        let mut symbols = self.text.get(self.byte..byte).unwrap_or_default().chars().peekable();
        while let Some(symbol) = symbols.next() {
            self.place.column += 1;
            if symbol == '\n' || symbol == '\r' && symbols.peek() != Some(&'\n') {
                self.place = Place { line: self.place.line + 1, ..Place::START };
            }
        }
        self.byte = byte;
        self.place
    }
}

/// An unknown reference stays as it is written.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (symbol, rest) = known.unwrap_or(('&', piece));
        plain.push(symbol);
        plain += rest;
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let named = [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];
    match name.strip_prefix('#') {
        Some(number) => {
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
        None => named.iter().find(|(known, _)| *known == name).map(|&(_, symbol)| symbol),
    }
}
