//! Ties a problem to the [`Form`] of its input, which gives it a reader and a writer.

use std::rc::Rc;

use crate::form::{Case, Field, Form};
use crate::limits::{self, Limit};
use crate::read::{Format, numbers};
use crate::{AnyCase, Finding, Grid, Message, Part, Phrase, Problem, Severity, Size, Written};

/// A problem whose input has a form. It adds only what a form cannot say.
pub trait Declared {
    fn form() -> Form;

    /// What else the judge would not send. It sees only cases whose every field can be played.
    fn guarantees(_case: &Case) -> Vec<Finding> {
        Vec::new()
    }

    /// See [`Written::work`].
    fn work(_case: &Case) -> u64 {
        0
    }

    /// The rows and columns of the picture, for a board with this many.
    fn drawn(rows: usize, columns: usize) -> (usize, usize) {
        (rows, columns)
    }

    /// In place of the usual words for a value beyond its field's bounds.
    fn complaint(_case: &Case, _field: &Field) -> Option<Phrase> {
        None
    }

    fn case(board: Grid<i32>) -> Case {
        Case::new(Rc::new(Self::form()), board)
    }

    /// Everything that the judge would not send.
    fn audit(case: &Case) -> Vec<Finding> {
        audit(case, Self::complaint, Self::work, Self::guarantees)
    }
}

/// It is not generic, so that all problems share one copy of its code.
fn audit(
    case: &Case,
    complaint: fn(&Case, &Field) -> Option<Phrase>,
    work: fn(&Case) -> u64,
    guarantees: fn(&Case) -> Vec<Finding>,
) -> Vec<Finding> {
    let mut findings = case.audit_fields(complaint);
    if let Some(index) = findings.iter().position(|one| one.severity == Severity::Error) {
        return vec![findings.swap_remove(index)];
    }
    if work(case) > limits::WORK {
        return vec![Finding::error(Part::Whole, Limit::Work.passed())];
    }
    findings.extend(guarantees(case));
    findings
}

impl<P: Declared + Problem<Case = Self>> Written<P> for Case {
    fn formats() -> Vec<Format> {
        let format = Format::judges(
            |text| numbers::claims(&P::form(), text),
            |text, into| numbers::read(P::form(), AnyCase::new::<P>, text, into),
            |text| numbers::reach(&P::form(), text),
        );
        vec![Format { form: Some(P::form), ..format }]
    }

    fn size(&self) -> Size {
        let (rows, columns) = P::drawn(self.board.rows(), self.board.columns());
        Size { rows, columns, moves: self.moves.len() }
    }

    fn audit(&self) -> Vec<Finding> {
        P::audit(self)
    }

    fn work(&self) -> u64 {
        P::work(self)
    }

    fn prefix(&self, moves: usize) -> Self {
        self.prefix(moves)
    }

    fn with_moves(&self, moves: &str) -> Result<Self, Message> {
        Ok(Self { moves: numbers::read_moves(&self.form, moves)?, ..self.prefix(0) })
    }
}
