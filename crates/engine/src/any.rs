//! A problem, a case and a state with their types erased. This is the one place where that happens.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::ops::Deref;
use std::rc::Rc;

use crate::read::Format;
use crate::scene::{Frame, Instant};
use crate::{Finding, Grid, Info, Message, Outcome, Problem, Size, State, Story, Written, form};

pub struct AnyProblem {
    pub info: &'static Info,
    pub(crate) formats: fn() -> Vec<Format>,
}

impl AnyProblem {
    pub const fn of<P: Problem>() -> Self {
        Self { info: P::INFO, formats: P::Case::formats }
    }

    /// Its name and its number both do.
    pub fn is_called(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(self.info.name) || name.parse() == Ok(self.info.number)
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct AnyCase(Rc<dyn Case>);

/// The functions of [`Written`], and those of [`Problem`] that take a case.
pub trait Case: Any + Display {
    fn info(&self) -> &'static Info;
    /// Its values, if its problem's input has a form.
    fn declared(&self) -> Option<&form::Case>;
    fn size(&self) -> Size;
    fn audit(&self) -> Vec<Finding>;
    fn work(&self) -> u64;
    fn tape(&self) -> Vec<u8>;
    fn prefix(&self, moves: usize) -> AnyCase;
    fn with_moves(&self, moves: &str) -> Result<AnyCase, Message>;
    fn answer(&self, number: usize, out: &mut Vec<u8>);
    fn board_in(&self, output: &str) -> Option<Grid>;
    fn begin(self: Rc<Self>) -> Box<dyn AnyState>;
}

struct CaseOf<P: Problem>(P::Case);

impl AnyCase {
    pub fn new<P: Problem>(case: P::Case) -> Self {
        Self(Rc::new(CaseOf::<P>(case)))
    }

    /// The case itself, if it is one of this problem.
    pub fn of<P: Problem>(&self) -> Option<&P::Case> {
        (&*self.0 as &dyn Any).downcast_ref::<CaseOf<P>>().map(|case| &case.0)
    }

    pub fn start(&self) -> Box<dyn AnyState> {
        self.0.clone().begin()
    }

    pub fn finish(&self) -> Box<dyn AnyState> {
        let mut state = self.start();
        state.go_to(usize::MAX);
        state
    }

    /// The judge's output for it, as the case with this number in its input.
    pub fn output(&self, number: usize) -> String {
        let mut out = Vec::new();
        self.answer(number, &mut out);
        String::from_utf8(out).unwrap_or_default()
    }
}

impl Deref for AnyCase {
    type Target = dyn Case;

    fn deref(&self) -> &dyn Case {
        &*self.0
    }
}

impl Display for AnyCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Debug for AnyCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<P: Problem> Display for CaseOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<P: Problem> Case for CaseOf<P> {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn declared(&self) -> Option<&form::Case> {
        (&self.0 as &dyn Any).downcast_ref()
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn audit(&self) -> Vec<Finding> {
        self.0.audit()
    }

    fn work(&self) -> u64 {
        self.0.work()
    }

    fn tape(&self) -> Vec<u8> {
        P::tape(&self.0)
    }

    fn prefix(&self, moves: usize) -> AnyCase {
        AnyCase::new::<P>(self.0.prefix(moves))
    }

    fn with_moves(&self, moves: &str) -> Result<AnyCase, Message> {
        self.0.with_moves(moves).map(AnyCase::new::<P>)
    }

    fn answer(&self, number: usize, out: &mut Vec<u8>) {
        P::answer(&self.0, number, out);
    }

    fn board_in(&self, output: &str) -> Option<Grid> {
        P::board_in(&self.0, output)
    }

    fn begin(self: Rc<Self>) -> Box<dyn AnyState> {
        Box::new(StateOf { state: P::start(&self.0), case: self, done: 0 })
    }
}

/// A position in a case.
pub trait AnyState: Any {
    fn state(&self) -> &dyn State;
    /// The number of steps that lead here.
    fn done(&self) -> usize;
    fn step(&mut self) -> Option<&'static Outcome>;
    /// Steps until this many are done, in a loop with the problem's own step inlined.
    fn go_to(&mut self, done: usize);
    fn story(&self) -> Story;
    fn frame(&self, before: Option<&dyn AnyState>, instant: &Instant) -> Frame;
    fn duplicate(&self) -> Box<dyn AnyState>;
}

struct StateOf<P: Problem> {
    case: Rc<CaseOf<P>>,
    state: P,
    done: usize,
}

impl<P: Problem> AnyState for StateOf<P> {
    fn state(&self) -> &dyn State {
        &self.state
    }

    fn done(&self) -> usize {
        self.done
    }

    fn step(&mut self) -> Option<&'static Outcome> {
        let outcome = self.state.step(&self.case.0, self.done)?;
        self.done += 1;
        Some(outcome)
    }

    fn go_to(&mut self, done: usize) {
        while self.done < done && self.step().is_some() {}
    }

    fn story(&self) -> Story {
        self.state.story(&self.case.0, self.done)
    }

    fn frame(&self, before: Option<&dyn AnyState>, instant: &Instant) -> Frame {
        let before = before.and_then(|before| (before as &dyn Any).downcast_ref::<Self>());
        P::FRAME(&self.case.0, before.map(|before| &before.state), &self.state, instant)
    }

    fn duplicate(&self) -> Box<dyn AnyState> {
        Box::new(Self { case: self.case.clone(), state: self.state.clone(), done: self.done })
    }
}

/// A whole input in the judge's format.
pub fn judge_input(cases: &[AnyCase]) -> String {
    let closing = cases.first().map(|case| case.info().closing.into());
    cases.iter().map(AnyCase::to_string).chain(closing).collect()
}
