//! Walks the lines of the judge's format that matter, knowing the kind of the next one.

use super::syntax::{Kind, Syntax};
use crate::read::clean::Line;
use crate::read::segments::Segments;

#[derive(Clone)]
pub struct Cursor<'a> {
    pub syntax: &'a Syntax,
    lines: Segments<'a>,
    next: Option<(Kind, Line<'a>)>,
    passed: Option<Line<'a>>,
}

impl<'a> Cursor<'a> {
    pub fn new(syntax: &'a Syntax, lines: Segments<'a>) -> Self {
        let mut cursor = Self { syntax, lines, next: None, passed: None };
        cursor.next();
        cursor
    }

    pub fn kind(&self) -> Option<Kind> {
        self.next.as_ref().map(|(kind, _)| *kind)
    }

    pub fn peek(&self) -> Option<&Line<'a>> {
        self.next.as_ref().map(|(_, line)| line)
    }

    /// The line before the next.
    pub fn passed(&self) -> Option<&Line<'a>> {
        self.passed.as_ref()
    }

    pub fn next_if(&mut self, kind: Kind) -> Option<Line<'a>> {
        if self.kind() == Some(kind) { self.next() } else { None }
    }

    /// Appends as many as `most` rows, while they are exactly as the judge writes them.
    pub fn take_exact_rows(&mut self, most: usize, columns: usize, symbols: &mut Vec<u8>) -> usize {
        let is_exact = |text: &str| self.syntax.cells.spells_exactly(text);
        let Some((_, line)) = self
            .next
            .as_mut()
            .filter(|(_, line)| line.text.len() == columns && is_exact(&line.text))
        else {
            return 0;
        };
        symbols.extend_from_slice(line.text.as_bytes());
        let mut taken = 1;
        while taken < most
            && let Some(next) =
                self.lines.whole_lines().and_then(|lines| lines.next_exact(columns, is_exact))
        {
            symbols.extend_from_slice(next.text.as_bytes());
            (*line, taken) = (next, taken + 1);
        }
        self.next();
        taken
    }

    /// The lines after the next, those that do not matter included.
    pub fn lines_ahead(&self) -> Segments<'a> {
        self.lines.clone()
    }

    /// The cursor one line on.
    pub fn ahead(&self) -> Self {
        Self::new(self.syntax, self.lines.clone())
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut lines = self.lines.by_ref().map(|line| (self.syntax.kind(&line), line));
        let next = lines.find(|(kind, _)| *kind != Kind::Aside);
        let (_, line) = std::mem::replace(&mut self.next, next)?;
        self.passed = Some(line.clone());
        Some(line)
    }
}
