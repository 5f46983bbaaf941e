//! A run of the program, beside what the rules say of it.

use std::collections::BTreeMap;

use gridstep_check::recording::Recording;
use gridstep_engine::AnyCase;
use gridstep_engine::align::Agreement;

use crate::clock::ticks_of;
use crate::game::moments_of;
use crate::variables::variables_of;
use crate::{Clock, Follower, Kept, Moment, Spot, Variables, View};

/// A program's grids may have a margin, and its records are this long.
const MARGIN: usize = 2;
const LEAST_COLUMNS: usize = 8;

pub struct Trial {
    pub moments: Vec<Moment>,
    pub variables: Variables,
    pub ticks: BTreeMap<Clock, Vec<usize>>,
    pub last_point: usize,
    pub output: Agreement,
    pub is_cut: bool,
}

impl Trial {
    /// Gives nothing for a game that is too large to follow.
    pub fn of(
        follower: &Follower,
        cases: &[AnyCase],
        recording: &Recording,
        output: Agreement,
    ) -> Option<Self> {
        let moments = moments_of(follower, cases)?;
        let side = cases.iter().map(|case| case.size().rows.max(case.size().columns)).max()?;
        let width =
            moments.iter().flat_map(|moment| &moment.facts).map(Kept::width).fold(side, usize::max);
        let variables = variables_of(recording, LEAST_COLUMNS.max(width + MARGIN));
        Some(Self {
            moments,
            ticks: ticks_of(recording, &variables),
            variables,
            last_point: recording.steps.lines.len().saturating_sub(1),
            output,
            is_cut: recording.cut.is_some(),
        })
    }

    /// An output that is unclear is neither this nor right.
    pub fn is_wrong(&self) -> bool {
        self.output == Agreement::Wrong
    }

    pub fn ticks(&self, clock: &Clock) -> &[usize] {
        self.ticks.get(clock).map_or(&[], Vec::as_slice)
    }

    /// Whether the step that leads to a moment changes a fact.
    pub fn changes_at(&self, fact: usize, moment: usize) -> bool {
        let now = &self.moments[moment];
        now.step > 0 && now.facts[fact] != self.moments[moment - 1].facts[fact]
    }

    /// What a view shows after a point of the recording, on the board of a moment.
    pub fn look(&self, view: &View, fact: usize, point: usize, moment: usize) -> Option<Kept> {
        let moment = &self.moments[moment];
        view.at(&self.variables, point, moment.size, &moment.facts[fact])
    }

    /// The cell that a view of a position shows after a point of the recording.
    pub fn spot(&self, view: &View, fact: usize, point: usize) -> Option<Spot> {
        let Kept::Position(spot) = self.look(view, fact, point, 0)? else { return None };
        Some(spot)
    }

    /// Whether a view shows a moment's fact after a point of the recording.
    pub fn holds(&self, view: &View, fact: usize, point: usize, moment: usize) -> bool {
        self.look(view, fact, point, moment).as_ref() == Some(&self.moments[moment].facts[fact])
    }
}
