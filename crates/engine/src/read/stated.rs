//! The outputs that are stated below an input, of which one is taken for the right one.

use super::clean::Line;
use super::heading::Trust;
use super::{Collector, words};
use crate::{Level, Message, align, compare};

pub struct Stated<'a> {
    pub trust: Trust,
    /// Its label or, without one, its first line.
    pub first_line: Line<'a>,
    /// Each line as the judge would print it, and where it stands.
    pub lines: Vec<(String, Line<'a>)>,
}

impl Collector<'_> {
    /// Takes the outputs below the levels from index `first` on. Of equally trusted ones, the first counts.
    pub(super) fn settle(&mut self, first: usize, mut outputs: Vec<Stated>) -> Result<(), Message> {
        outputs.retain(|output| !output.lines.is_empty());
        let highest = outputs.iter().map(|output| output.trust).max().unwrap_or(Trust::Own);
        let mut is_taken = false;
        for output in &outputs {
            let place = || output.first_line.whole();
            if output.trust < highest || output.trust == Trust::Own {
                self.remark(words::own_output(), place);
            } else if std::mem::replace(&mut is_taken, true) || first == self.input.levels.len() {
                self.note(words::ignored_text(), place)?;
            } else {
                self.expect(first, &output.lines);
            }
        }
        Ok(())
    }

    fn expect(&mut self, first: usize, lines: &[(String, Line)]) {
        let levels = &mut self.input.levels[first..];
        // A game that was not asked for has not been audited, so it must not be played.
        let is_among_them = |wanted| levels.iter().any(|level| level.ordinal == wanted);
        let is_wanted = self.options.level.is_none_or(is_among_them);
        if !is_wanted || levels.iter().any(|level| level.error().is_some()) {
            return;
        }
        let right: String = levels.iter().map(Level::output).collect();
        let given: String = lines.iter().flat_map(|(text, _)| [text, "\n"]).collect();
        align::share_out(&given, levels);
        if let Some(index) = compare::first_difference(&right, &given) {
            let (_, line) = &lines[index.min(lines.len() - 1)];
            self.remark(words::expected_differs(), || line.whole());
        }
    }
}
