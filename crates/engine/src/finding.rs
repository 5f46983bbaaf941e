//! What an audit finds in a case, before that is traced back to the text.

use std::ops::RangeInclusive;

use crate::{Cell, Phrase, Severity};

/// Something in a case that the judge would not send.
pub struct Finding {
    /// After an error at a move, the game is played up to it. Any other error refuses the input.
    pub severity: Severity,
    pub part: Part,
    pub cause: Phrase,
}

/// A part of a case, which a reader can trace back to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    Cell(Cell),
    Move(usize),
    /// A value on a line of the judge's format. Both count from 0.
    Field {
        line: usize,
        index: usize,
    },
}

impl Finding {
    pub fn note(part: Part, cause: Phrase) -> Self {
        Self { severity: Severity::Note, part, cause }
    }

    pub fn error(part: Part, cause: Phrase) -> Self {
        Self { severity: Severity::Error, part, cause }
    }

    /// A note on a board whose rows or columns are not as many as the judge's.
    pub fn of_sides(rows: usize, columns: usize, sides: &RangeInclusive<usize>) -> Option<Self> {
        let is_usual = sides.contains(&rows) && sides.contains(&columns);
        let cause = || words::unusual_size(rows, columns, *sides.start(), *sides.end());
        (!is_usual).then(|| Self::note(Part::Whole, cause()))
    }
}

mod words {
    crate::phrases! {
        unusual_size(rows, columns, least, most)
            "the board is {rows} × {columns}; the judge's have {least} to {most} rows and columns"
            "보드가 {rows} × {columns}입니다. 채점 데이터는 행과 열이 {least} 이상 {most} 이하입니다"
    }
}
