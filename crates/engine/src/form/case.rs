//! One game, as the values that its form asks for.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::{Field, Form, Role, Section, Spacing};
use crate::{Cell, Grid, Part};

pub const ITEM_WIDTH: usize = 5;

/// The values of one piece or move in the order of their fields, and then zeros.
pub type Item = [i32; ITEM_WIDTH];

/// With more values than an item holds, this does not compile.
pub fn item<const WIDTH: usize>(values: &[i32; WIDTH]) -> Item {
    const { assert!(WIDTH <= ITEM_WIDTH) };
    std::array::from_fn(|index| values.get(index).copied().unwrap_or(0))
}

#[derive(Clone)]
pub struct Case {
    pub form: Rc<Form>,
    /// All zeros, where the input gives only its size.
    pub board: Grid<i32>,
    pub settings: Item,
    pub pieces: Vec<Item>,
    pub moves: Vec<Item>,
}

impl Case {
    pub fn new(form: Rc<Form>, board: Grid<i32>) -> Self {
        Self { form, board, settings: Item::default(), pieces: Vec::new(), moves: Vec::new() }
    }

    pub fn with_settings<const WIDTH: usize>(self, settings: &[i32; WIDTH]) -> Self {
        Self { settings: item(settings), ..self }
    }

    pub fn with_board(&self, board: Grid<i32>) -> Self {
        let (pieces, moves) = (self.pieces.clone(), self.moves.clone());
        Self { form: self.form.clone(), board, settings: self.settings, pieces, moves }
    }

    pub fn prefix(&self, moves: usize) -> Self {
        let (board, pieces) = (self.board.clone(), self.pieces.clone());
        let moves = self.moves[..moves.min(self.moves.len())].to_vec();
        Self { form: self.form.clone(), board, settings: self.settings, pieces, moves }
    }

    /// How many cells the board has, to reckon work with.
    pub fn cells(&self) -> u64 {
        self.board.values().len() as u64
    }

    /// Where a field of a single line stands, by its name.
    pub fn part_of(&self, name: &str) -> Part {
        let found = self.single_values().find(|(field, ..)| field.name == name);
        found.map_or(Part::Whole, |(_, _, part)| part)
    }

    /// Where a value of a piece stands.
    pub fn part_of_piece(&self, piece: usize, index: usize) -> Part {
        Part::Field { line: self.line_of(|one| matches!(one, Section::Pieces(_))) + piece, index }
    }

    pub fn part_of_move(&self, number: usize, index: usize) -> Part {
        let line = self.line_of(|section| matches!(section, Section::Moves(_)));
        match self.form.move_fields() {
            [_] => Part::Field { line, index: number },
            _ => Part::Field { line: line + number, index },
        }
    }

    /// Tells where each cell stands, even once the case has been handed on.
    pub(crate) fn cell_parts(&self) -> impl Fn(Cell) -> Part + use<> {
        let line = self.line_of(|section| matches!(section, Section::Board(..)));
        let is_one_line = |section| matches!(section, &Section::Board(_, Spacing::OneLine));
        let is_one_line = self.form.sections().iter().any(is_one_line);
        let columns = self.board.columns();
        move |Cell { row, column }| match is_one_line {
            true => Part::Field { line, index: row * columns + column },
            false => Part::Field { line: line + row, index: column },
        }
    }

    /// The first line of a section.
    fn line_of(&self, is_wanted: fn(&Section) -> bool) -> usize {
        self.sections().find(|(_, section)| is_wanted(section)).map_or(0, |(line, _)| line)
    }

    /// Each section, with the index of its first line.
    fn sections(&self) -> impl Iterator<Item = (usize, &Section)> {
        self.form.sections().iter().scan(0, |next, section| {
            let line = *next;
            *next += match section {
                Section::Line(_) | Section::Board(_, Spacing::OneLine) => 1,
                Section::Moves(fields) if fields.len() == 1 => 1,
                Section::Board(..) => self.board.rows(),
                Section::Pieces(_) => self.pieces.len(),
                Section::Moves(_) => self.moves.len(),
            };
            Some((line, section))
        })
    }

    /// Each field of a single line, with its value and its place.
    pub fn single_values(&self) -> impl Iterator<Item = (&Field, i32, Part)> {
        let mut settings = self.settings.into_iter();
        let mut values = Vec::new();
        for (line, section) in self.sections() {
            let Section::Line(fields) = section else { continue };
            for (index, field) in fields.iter().enumerate() {
                let value = match field.role {
                    Role::Rows | Role::Side => self.board.rows() as i32,
                    Role::Columns => self.board.columns() as i32,
                    Role::PieceCount => self.pieces.len() as i32,
                    Role::MoveCount => self.moves.len() as i32,
                    Role::Row | Role::Column | Role::Value => settings.next().unwrap_or(0),
                };
                values.push((field, value, Part::Field { line, index }));
            }
        }
        values.into_iter()
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut singles = self.single_values().map(|(_, value, _)| value);
        for section in self.form.sections() {
            match section {
                Section::Line(fields) => write_line(f, fields, &mut singles, fields.len(), " ")?,
                Section::Board(cell, spacing) => {
                    let gap = if *spacing == Spacing::Packed { "" } else { " " };
                    let cells = self.board.values();
                    let is_one_line = *spacing == Spacing::OneLine;
                    let width = if is_one_line { cells.len() } else { self.board.columns() };
                    let fields = std::slice::from_ref(cell);
                    for row in cells.chunks(width) {
                        write_line(f, fields, &mut row.iter().copied(), width, gap)?;
                    }
                }
                Section::Moves(fields) if fields.len() == 1 => {
                    let mut values = self.moves.iter().map(|one| one[0]);
                    write_line(f, fields, &mut values, self.moves.len(), " ")?;
                }
                Section::Pieces(fields) => write_items(f, fields, &self.pieces)?,
                Section::Moves(fields) => write_items(f, fields, &self.moves)?,
            }
        }
        Ok(())
    }
}

fn write_items(f: &mut fmt::Formatter<'_>, fields: &[Field], items: &[Item]) -> fmt::Result {
    let mut lines = items.iter().map(|item| item.iter().copied());
    lines.try_for_each(|mut values| write_line(f, fields, &mut values, fields.len(), " "))
}

/// The fields repeat, if they are fewer than the line's `width`.
fn write_line(
    f: &mut fmt::Formatter<'_>,
    fields: &[Field],
    values: &mut dyn Iterator<Item = i32>,
    width: usize,
    gap: &str,
) -> fmt::Result {
    for (index, (value, field)) in values.take(width).zip(fields.iter().cycle()).enumerate() {
        f.write_str(if index > 0 { gap } else { "" })?;
        field.write(value, f)?;
    }
    writeln!(f)
}
