//! Finds the answer within an output that holds more: debug prints, prompts or blank lines.
//!
//! Which lines are the answer is decided by their shape and position, and never by the right values.
//! Those are compared afterwards. Where shape leaves more than one reading, the result says so.

mod lines;

use self::lines::{Candidate, Choice, choose, which_steps_print};
use crate::{AnyCase, Info, Level, compare};

/// How an output stands to the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Exact,
    /// The answer is right, and no other line could be taken for a part of it.
    ButForExtraLines,
    /// The lines that stand where an answer would are right, but others look like them.
    ByPosition,
    /// Those lines are wrong, and yet another choice of lines would be right.
    Unclear,
    /// No choice of lines is right.
    #[default]
    Wrong,
}

impl Agreement {
    /// What is unclear is not right, and not wrong either.
    pub fn is_right(self) -> bool {
        !matches!(self, Self::Unclear | Self::Wrong)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Alignment {
    pub agreement: Agreement,
    pub answer: String,
    /// Whether no other lines could be the answer.
    pub is_certain: bool,
    /// How many of the extra lines look like lines of an answer.
    pub lookalikes: usize,
    /// Lines, and prompts at the start of a line.
    pub extra: Vec<String>,
    /// The indices of the lines that are wholly extra.
    pub skipped: Vec<usize>,
}

impl Alignment {
    /// `right` is the output for `cases`.
    pub fn new(cases: &[AnyCase], right: &str, given: &str) -> Self {
        if compare::agree(right, given) {
            return Self::whole(Agreement::Exact, given);
        }
        let Some(info) = cases.first().map(|case| case.info()) else {
            return Self::whole(Agreement::Wrong, given);
        };
        let [right, lines] = [right, given].map(|text| compare::lines(text).collect::<Vec<_>>());
        let align = |candidate_in: for<'a> fn(&Info, usize, &'a str) -> Option<Candidate<'a>>| {
            let numbered = lines.iter().enumerate();
            let candidates: Vec<_> =
                numbered.filter_map(|(index, line)| candidate_in(info, index, line)).collect();
            let choice = choose(cases, right.len(), &candidates);
            (Self::of(info, &choice, &candidates, &right, &lines), choice.is_complete)
        };
        let (plain, is_complete) = align(|info, index, line| Candidate::whole(info, index, line));
        if is_complete || plain.agreement != Agreement::Wrong {
            return plain;
        }
        let (prompted, _) =
            align(|info, index, line| Candidate::after_any_prompt(info, index, line));
        if prompted.is_certain || prompted.agreement != Agreement::Wrong {
            prompted
        } else if lines.len() <= right.len() || plain.answer.is_empty() {
            // The other lines may be the rest of the answer, in the wrong form.
            Self::whole(Agreement::Wrong, given)
        } else {
            plain
        }
    }

    /// Takes all of an output for its answer.
    pub fn whole(agreement: Agreement, given: &str) -> Self {
        Self { agreement, answer: given.into(), is_certain: true, ..Self::default() }
    }

    fn of(
        info: &Info,
        choice: &Choice,
        candidates: &[Candidate],
        right: &[&str],
        lines: &[&str],
    ) -> Self {
        let mut result = Self::default();
        let mut may_be_a_label = false;
        let mut chosen = choice.lines.iter().peekable();
        for (index, &line) in lines.iter().enumerate() {
            let Some(Candidate { text, .. }) = chosen.next_if(|next| next.index == index) else {
                result.extra.push(line.into());
                result.skipped.push(index);
                continue;
            };
            result.answer.extend([text, "\n"]);
            if text.len() < line.len() {
                let prompt = &line[..line.len() - text.len()];
                result.extra.push(prompt.into());
                // Where the number of lines varies, a labelled print could fill in for a missing one.
                let asks = index == 0 && prompt.trim_end().ends_with([':', '?', '>', '=']);
                may_be_a_label |= !asks || info.prints_on_the_way();
            }
        }
        result.lookalikes = candidates.len() - choice.lines.len();
        result.is_certain = choice.is_complete && result.lookalikes == 0 && !may_be_a_label;

        let is_right = choice.lines.iter().map(|line| line.text).eq(right.iter().copied());
        let mut rest = candidates.iter();
        let could_be_right = right.iter().all(|&wanted| rest.any(|line| line.text == wanted));
        result.agreement = match (is_right, could_be_right) {
            (true, _) if result.is_certain => Agreement::ButForExtraLines,
            (true, _) => Agreement::ByPosition,
            (false, true) => Agreement::Unclear,
            (false, false) => Agreement::Wrong,
        };
        result
    }

    /// How many steps to play, to see where the output of one game parts from `right`. None where
    /// that is at its end, and 0 where no step is known to be wrong.
    pub fn first_wrong_step(&self, case: &AnyCase, right: &str) -> Option<usize> {
        let prints = which_steps_print(case)?;
        let steps = (1..).zip(&prints);
        let wrong_line = compare::first_difference(right, &self.answer);
        let mut printing = steps.clone().filter(|&(_, &prints)| prints).map(|(step, _)| step);
        let wrong_step = wrong_line.and_then(|line| printing.nth(line));

        if self.lookalikes == 0 {
            return wrong_step.or(Some(0));
        }
        let silent = || steps.clone().filter(|&(_, &prints)| !prints).map(|(step, _)| step);
        let has_a_line_for_each_step = self.lookalikes == silent().count();
        let first = silent().chain(wrong_step).min().filter(|_| has_a_line_for_each_step);
        first.or(Some(0))
    }
}

/// Whether each line could be a line of an answer to one of the cases.
pub fn is_well_formed(cases: &[AnyCase], answer: &str) -> bool {
    let fits = |line, case: &AnyCase| {
        Candidate::whole(case.info(), 0, line).is_some_and(|line| line.fits(case))
    };
    let mut lines = compare::lines(answer).filter(|line| !line.is_empty());
    lines.all(|line| cases.iter().any(|case| fits(line, case)))
}

/// How far a text looks like an output for some cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resemblance {
    None,
    /// It ends as an answer does.
    Some,
    /// It is an answer of the right size, and nothing else.
    Close,
}

pub fn resemblance(cases: &[AnyCase], right: &str, text: &str) -> Resemblance {
    let Some(first) = cases.first() else { return Resemblance::None };
    let lines: Vec<_> = compare::lines(text.trim_ascii_start()).collect();
    let numbered = lines.iter().enumerate();
    let candidates: Vec<_> =
        numbered.filter_map(|(index, line)| Candidate::whole(first.info(), index, line)).collect();
    let choice = choose(cases, compare::lines(right).count(), &candidates);
    let ends_as_one = candidates.last().is_some_and(|last| last.index + 1 == lines.len());
    let fits = |line: &Candidate| cases.iter().any(|case| line.fits(case));
    let is_nothing_else = choice.is_complete && choice.lines.len() == lines.len();
    if !ends_as_one || choice.lines.is_empty() && !first.info().prints_on_the_way() {
        Resemblance::None
    } else if is_nothing_else && choice.lines.iter().all(fits) {
        Resemblance::Close
    } else {
        Resemblance::Some
    }
}

/// Cuts the output of several games into a part for each. An extra line goes with the answer below
/// it, and the last game gets all that is left.
pub fn share_out(output: &str, levels: &mut [Level]) {
    let mut levels: Vec<_> = levels.iter_mut().filter(|level| level.case.is_ok()).collect();
    let cases: Vec<_> = levels.iter().filter_map(|level| level.case().ok().cloned()).collect();
    let answers: Vec<_> = levels.iter().map(|level| level.output()).collect();
    let skipped = Alignment::new(&cases, &answers.concat(), output).skipped;

    let mut lines = compare::lines(output).enumerate();
    let last = levels.len().saturating_sub(1);
    for (game, (level, answer)) in levels.iter_mut().zip(answers).enumerate() {
        let mut missing = if game == last { usize::MAX } else { answer.lines().count() };
        let mut part = String::new();
        while missing > 0
            && let Some((index, line)) = lines.next()
        {
            part.extend([line, "\n"]);
            missing -= usize::from(skipped.binary_search(&index).is_err());
        }
        level.expected = Some(part);
    }
}
