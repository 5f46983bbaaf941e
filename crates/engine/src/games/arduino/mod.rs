//! Crazy Arduino: robots chase the player, and explode where they meet.

mod story;
mod swarm;
mod words;

use self::swarm::{Meeting, Swarm};
use crate::{
    Cell, Counts, Direction, Finding, Game, Grid, Outcome, Phrase, Rules, Setup, Severity, Spot,
    Story,
};

pub const EMPTY: u8 = b'.';
pub const PLAYER: u8 = b'I';
pub const ROBOT: u8 = b'R';

pub static RULES: Rules = Rules {
    name: "arduino",
    title: words::title,
    cells: &[EMPTY, PLAYER, ROBOT],
    players: &[PLAYER],
    wall: None,
    bare: |_| EMPTY,
    meaning: |symbol| match symbol {
        PLAYER => words::player(),
        ROBOT => words::robot(),
        _ => words::empty(),
    },
    keys: b"123456789",
    bad_key: crate::read::words::bad_move,
    many_games: false,
    verdict: "kraj",
    judge_sides: 1..=100,
    judge_moves: 100,
    audit,
    community: None,
    new_board: "5 7\n.......\n.......\n...I...\n.......\n.......\n",
    start: |setup| Box::new(Arduino::new(setup)),
};

/// A digit's place on a number pad is its direction.
pub fn direction(key: u8) -> Direction {
    let place = key.wrapping_sub(b'1') % 9;
    Direction::new(1 - (place / 3) as i8, (place % 3) as i8 - 1)
}

#[derive(Clone)]
struct Arduino {
    rows: usize,
    columns: usize,
    player: Cell,
    robots: Swarm,
    destroyed: usize,
    turns: usize,
    lost: bool,
}

impl Arduino {
    fn new(setup: &Setup) -> Self {
        Self {
            rows: setup.board.rows(),
            columns: setup.board.columns(),
            player: setup.player(),
            robots: Swarm::new(&setup.board),
            destroyed: 0,
            turns: 0,
            lost: false,
        }
    }

    /// The audit refuses a move off the board, so staying put here is only a safety net.
    fn destination(&self, key: u8) -> Cell {
        direction(key).step(self.player, self.rows, self.columns).unwrap_or(self.player)
    }
}

impl Game for Arduino {
    fn advance(&mut self, key: u8) -> Outcome {
        self.turns += 1;
        self.player = self.destination(key);
        if self.robots.is_empty() {
            return Outcome::Moved;
        }
        if self.robots.holds(self.player) {
            self.lost = true;
            return Outcome::Lost;
        }
        if self.robots.arriving(self.player, self.player) > 0 {
            // The catch comes before the explosions, so there are none.
            self.robots.close_in(self.player, Meeting::Stack);
            self.lost = true;
            return Outcome::Lost;
        }
        let destroyed = self.robots.close_in(self.player, Meeting::Explode);
        self.destroyed += destroyed;
        if destroyed > 0 { Outcome::Exploded } else { Outcome::Moved }
    }

    fn describe(&self, key: u8) -> Story {
        story::tell(self, key)
    }

    fn ending(&self) -> Option<Outcome> {
        self.lost.then_some(Outcome::Lost)
    }

    fn print(&self, _number: usize, out: &mut Vec<u8>) {
        if self.lost {
            out.extend(format!("kraj {}\n", self.turns).bytes());
        } else {
            self.board().write(out);
        }
    }

    fn standing(&self) -> Phrase {
        if self.lost { words::lost_on(self.turns) } else { words::robots_left(self.robots.len()) }
    }

    fn counts(&self) -> Counts {
        Counts(vec![("robots", self.robots.len()), ("destroyed", self.destroyed)])
    }

    /// In a lost game a robot stands where the player was.
    fn board(&self) -> Grid {
        let mut board = self.ground();
        board[self.player] = PLAYER;
        self.robots.mark(&mut board);
        board
    }

    fn ground(&self) -> Grid {
        Grid::filled(self.rows, self.columns, EMPTY)
    }

    fn player(&self) -> Cell {
        self.player
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

/// A move off the board is an error, unless the game is lost before it.
fn audit(setup: &Setup, findings: &mut Vec<Finding>) {
    let mut player = setup.player();
    let leaves =
        |&key| setup.board.neighbour(player, direction(key)).map(|to| player = to).is_none();
    let Some(index) = setup.keys.iter().position(leaves) else { return };
    let mut game = Arduino::new(setup);
    if setup.keys[..index].iter().all(|&key| game.advance(key) != Outcome::Lost) {
        let cause = words::leaves_board(index + 1, super::bearing(direction(setup.keys[index])));
        findings.push(Finding { severity: Severity::Error, spot: Spot::Key(index), cause });
    }
}
