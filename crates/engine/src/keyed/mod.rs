//! Problems that are a board of letters with one player on it, and a step for each key.
//!
//! A [`KeyedGame`] is a [`Problem`] with no further work, and one that is [`Playable`] as well can
//! be played by hand, edited and solved.

mod edit;
mod play;
mod script;
mod setup;
mod solve;

pub use self::play::{Choice, Community, Controls, Guide, Outlook, Playable, Position};
pub use self::script::{Event, Script};
pub use self::setup::{Letters, Setup};
pub use self::solve::{Adviser, Obstacle, Search, Solver, Status};
use crate::read::{Format, letters};
use crate::scene::Sprite;
use crate::{
    Animation, AnyCase, Cell, Direction, Finding, Grid, Info, Message, Outcome, Problem, Size,
    State, Story, Written, compare,
};

pub trait KeyedGame: State + Clone + 'static {
    const LETTERS: &'static Letters;
    /// Formats that the game's own players use, beside the judge's.
    const COLLECTIONS: &'static [Format] = &[];

    fn new(board: &Grid) -> Self;

    /// Plays one key of a game that is not over. This is the hot path.
    fn advance(&mut self, key: u8) -> &'static Outcome;

    /// Tells what [`advance`](Self::advance) would do.
    fn script(&self, key: u8) -> Script;

    fn player(&self) -> Cell;

    /// The player as seen heading right, which is mirrored to head left.
    fn player_sprite(heading: Direction) -> Sprite;

    /// Appends the judge's output for game `number`, were it to stop here.
    fn print(&self, number: usize, out: &mut Vec<u8>);

    /// Reports what lies outside the judge's guarantees, sizes apart.
    fn audit_rules(setup: &Setup, findings: &mut Vec<Finding>);

    /// Reads keys that come without a board.
    fn read_keys(text: &str) -> Result<Vec<u8>, Message> {
        letters::read_keys(Self::LETTERS, text)
    }

    /// Everything that the judge would not send.
    fn audit(setup: &Setup) -> Vec<Finding> {
        let mut findings = Self::LETTERS.audit_sizes(setup);
        Self::audit_rules(setup, &mut findings);
        findings
    }

    /// The same game taken up after this many moves, with the keys that are left.
    fn after(setup: &Setup, moves: usize) -> Setup {
        let board = Self::finish(&setup.first_keys(moves)).board();
        Setup { board, keys: setup.keys.get(moves..).unwrap_or_default().to_vec() }
    }
}

impl<G: KeyedGame> Written<G> for Setup {
    fn formats() -> Vec<Format> {
        let judge = Format::judges(
            letters::claims,
            |text, into| letters::read(G::LETTERS, AnyCase::new::<G>, text, into),
            |text| letters::reach(G::LETTERS, text),
        );
        [&[judge], G::COLLECTIONS].concat()
    }

    fn size(&self) -> Size {
        Size { rows: self.board.rows(), columns: self.board.columns(), moves: self.keys.len() }
    }

    fn audit(&self) -> Vec<Finding> {
        G::audit(self)
    }

    fn prefix(&self, moves: usize) -> Self {
        self.first_keys(moves)
    }

    fn with_moves(&self, moves: &str) -> Result<Self, Message> {
        Ok(self.with_keys(G::read_keys(moves)?))
    }
}

impl<G: KeyedGame> Problem for G {
    type Case = Setup;

    const INFO: &Info = G::LETTERS.info;
    const FRAME: Animation<Self> = |setup, before, now, instant| {
        let script = before.map(|before| before.script(setup.keys[instant.done - 1]));
        script::animate(script.as_ref(), now.player(), G::player_sprite, instant)
    };

    fn tape(setup: &Setup) -> Vec<u8> {
        setup.keys.clone()
    }

    fn start(setup: &Setup) -> Self {
        Self::new(&setup.board)
    }

    #[inline]
    fn step(&mut self, setup: &Setup, done: usize) -> Option<&'static Outcome> {
        let key = *setup.keys.get(done)?;
        self.ending().is_none().then(|| self.advance(key))
    }

    fn story(&self, setup: &Setup, done: usize) -> Story {
        let Script { sentence, phases, .. } = self.script(setup.keys[done]);
        Story { sentence, phases: phases.len() }
    }

    fn answer(setup: &Setup, number: usize, out: &mut Vec<u8>) {
        Self::finish(setup).print(number, out);
    }

    fn board_in(setup: &Setup, output: &str) -> Option<Grid> {
        board_in(output, G::LETTERS.info.verdict, &setup.board)
    }
}

/// The board in one game's output, if it shows one of the same size as `like`.
fn board_in(output: &str, verdict: &str, like: &Grid) -> Option<Grid> {
    let rows: Vec<_> =
        compare::lines(output).skip_while(|line| line.starts_with(verdict)).collect();
    let fits = |row: &&str| row.is_ascii() && row.len() == like.columns();
    (rows.len() == like.rows() && rows.iter().all(fits))
        .then(|| Grid::new(like.columns(), rows.concat().into_bytes()))
}
