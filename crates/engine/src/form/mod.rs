//! The shape and the bounds of an input, as plain data.
//!
//! Reading it, writing it, the notes on bounds, the wording of errors and the plain ways to make it
//! smaller all follow from a [`Form`]. A form knows of no reader, and of no problem.

mod audit;
mod case;
mod field;

pub use self::case::{Case, ITEM_WIDTH, Item, item};
pub use self::field::{Bounds, Choices, Field, Role};

/// It starts empty, and gets its sections in the order of the text.
#[derive(Default)]
pub struct Form {
    sections: Vec<Section>,
    /// The board's rows and columns, as far as no field gives them.
    pub size: (usize, usize),
    /// Whether an answer can have more than one line.
    pub has_long_answers: bool,
}

pub enum Section {
    /// One line. Its values that are neither sizes nor counts are the case's settings.
    Line(Vec<Field>),
    Board(Field, Spacing),
    /// A line for each piece.
    Pieces(Vec<Field>),
    /// A line for each move or, where a move is one value, one line for all.
    Moves(Vec<Field>),
}

/// How the judge writes the cells of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Spaced,
    Packed,
    /// Spaced, with all the rows on one line.
    OneLine,
}

impl Form {
    pub fn line(self, fields: impl Into<Vec<Field>>) -> Self {
        self.then(Section::Line(fields.into()))
    }

    pub fn board(self, cell: Field, spacing: Spacing) -> Self {
        self.then(Section::Board(cell, spacing))
    }

    pub fn pieces(self, fields: impl Into<Vec<Field>>) -> Self {
        self.then(Section::Pieces(fields.into()))
    }

    pub fn moves(self, fields: impl Into<Vec<Field>>) -> Self {
        self.then(Section::Moves(fields.into()))
    }

    /// # Panics
    ///
    /// If the settings, a piece or a move have more values than an [`Item`] holds.
    fn then(mut self, section: Section) -> Self {
        self.sections.push(section);
        let widths = [self.settings().count(), self.piece_fields().len(), self.move_fields().len()];
        assert!(widths.iter().all(|&width| width <= ITEM_WIDTH), "too many values for an item");
        self
    }

    pub fn with_size(self, rows: usize, columns: usize) -> Self {
        Self { size: (rows, columns), ..self }
    }

    pub fn with_long_answers(self) -> Self {
        Self { has_long_answers: true, ..self }
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// What a cell of the board holds, if the input has one.
    pub fn cell(&self) -> Option<&Field> {
        self.sections.iter().find_map(|section| match section {
            Section::Board(cell, _) => Some(cell),
            _ => None,
        })
    }

    pub fn settings(&self) -> impl Iterator<Item = &Field> {
        self.single_fields().filter(|field| field.is_setting())
    }

    pub fn piece_fields(&self) -> &[Field] {
        self.sections.iter().fold(&[], |found, section| match section {
            Section::Pieces(fields) => fields,
            _ => found,
        })
    }

    pub fn move_fields(&self) -> &[Field] {
        self.sections.iter().fold(&[], |found, section| match section {
            Section::Moves(fields) => fields,
            _ => found,
        })
    }

    pub fn is_square(&self) -> bool {
        self.single_fields().any(|field| field.role == Role::Side)
    }

    /// Whether nothing but their values tells the inputs of the two apart.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let are_alike = |pair: (&Section, &Section)| match pair {
            (Section::Line(one), Section::Line(other))
            | (Section::Pieces(one), Section::Pieces(other))
            | (Section::Moves(one), Section::Moves(other)) => one.len() == other.len(),
            (Section::Board(_, one), Section::Board(_, other)) => one == other,
            _ => false,
        };
        self.sections.len() == other.sections.len()
            && self.sections.iter().zip(&other.sections).all(are_alike)
    }

    fn single_fields(&self) -> impl Iterator<Item = &Field> {
        self.sections.iter().flat_map(|section| match section {
            Section::Line(fields) => &fields[..],
            _ => &[],
        })
    }
}

#[test]
#[should_panic = "too many values"]
fn a_sixth_value_is_refused() {
    Form::default().pieces(vec![Field::cell(0..=1); ITEM_WIDTH + 1]);
}
