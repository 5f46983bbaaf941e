//! Where to look in a failing case, told with no more certainty than the runs give.

use gridstep_engine::{AnyCase, Phrase, Timeline};

use crate::words;

#[derive(Default)]
pub struct Clue {
    /// The number of steps to play.
    pub at: usize,
    pub sentences: Vec<Phrase>,
}

impl Clue {
    /// For a problem whose output is its whole state, so that the first wrong prefix ends in the fault.
    pub fn at_last_move(case: &AnyCase) -> Self {
        let moves = case.size().moves;
        let mut timeline = Timeline::new(case);
        timeline.seek(moves);
        let when =
            if moves == 1 { words::wrong_at_once() } else { words::wrong_at(moves, moves - 1) };
        let rule = match timeline.last_story() {
            Some(story) if timeline.end() == moves => words::rule_in_play(story.sentence),
            _ => words::ignored_key(timeline.end()),
        };
        Self { at: timeline.position(), sentences: vec![when, rule] }
    }

    /// Looks at one step, and adds what the rules do in it to the other sentences.
    pub fn at_step(case: &AnyCase, step: usize, mut sentences: Vec<Phrase>) -> Self {
        let mut timeline = Timeline::new(case);
        timeline.seek(step);
        let name = case.info().step_name;
        sentences.extend(
            timeline
                .last_story()
                .map(|story| words::step_by_the_rules(name, timeline.position(), story.sentence)),
        );
        Self { at: timeline.position(), sentences }
    }
}
