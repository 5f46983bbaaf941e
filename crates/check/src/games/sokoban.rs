//! Tests for Sokoban. Random keys hardly ever win, so winning games are played backwards.

use gridstep_engine::games::sokoban::tile::{
    self, BOX, FLOOR, PLACED_BOX, TARGET, WALL, WORKER, WORKER_ON_TARGET,
};
use gridstep_engine::games::sokoban::{RULES, direction};
use gridstep_engine::{Area, Cell, Direction, Grid, Outcome, Setup};

use super::{Kit, Recipe, cut_at};
use crate::dice::Dice;

type Size = (usize, usize);

pub static KIT: Kit = Kit { rules: &RULES, recipes: RECIPES, mend };

const MOST_KEYS: usize = 50;
const EXTREMES: [Size; 4] = [(4, 15), (15, 4), (15, 15), (14, 15)];

const RECIPES: &[Recipe] = &[
    Recipe {
        kind: "smallest",
        variants: 12,
        make: |dice, variant| {
            vec![random(dice, [(4, 4), (4, 5), (5, 4)][variant % 3], 1 + variant / 3)]
        },
    },
    Recipe {
        kind: "every-situation",
        variants: 16,
        make: |dice, variant| {
            let worker = [WORKER, WORKER_ON_TARGET][variant / 4 % 2];
            situations()
                .map(|ahead| staged(dice, worker, ahead, RULES.keys[variant % 4], variant / 8 * 6))
                .collect()
        },
    },
    Recipe {
        kind: "busy",
        variants: 36,
        make: |dice, variant| {
            let size = small(dice);
            vec![random(dice, size, 4 + variant)]
        },
    },
    Recipe {
        kind: "win-on-last-key",
        variants: 20,
        make: |dice, variant| {
            let size = small(dice);
            vec![winning(dice, size, 1 + variant % 4, 4 + 2 * variant)]
        },
    },
    Recipe {
        kind: "keys-after-win",
        variants: 16,
        make: |dice, variant| {
            let size = small(dice);
            let mut game = winning(dice, size, 1 + variant % 3, 3 + variant);
            let again = game.keys[game.keys.len() - 1];
            game.keys.extend(
                (0..=variant).map(|_| if variant % 4 == 0 { again } else { dice.pick(RULES.keys) }),
            );
            vec![game]
        },
    },
    Recipe {
        kind: "one-key-short",
        variants: 8,
        make: |dice, variant| {
            dice.until(|dice| {
                let size = small(dice);
                let mut game = winning(dice, size, 1 + variant % 4, 30);
                game.keys.pop();
                (!game.keys.is_empty()).then(|| vec![game])
            })
        },
    },
    Recipe {
        kind: "win-on-key-50",
        variants: 4,
        make: |dice, variant| {
            dice.until(|dice| {
                let game = winning(dice, EXTREMES[variant], 3, MOST_KEYS);
                (game.keys.len() == MOST_KEYS).then(|| vec![game])
            })
        },
    },
    Recipe {
        kind: "many-boxes-win",
        variants: 4,
        make: |dice, variant| vec![winning(dice, (15, 15), [10, 17, 35, 70][variant], 40)],
    },
    Recipe {
        kind: "largest",
        variants: 16,
        make: |dice, variant| vec![random(dice, EXTREMES[variant % 4], MOST_KEYS)],
    },
    Recipe {
        kind: "several-games",
        variants: 24,
        make: |dice, variant| {
            // Games of one size hide a stale size, and show what else is left over from the last.
            let shared = small(dice);
            (0..2 + variant / 8)
                .map(|_| {
                    let size = if variant % 3 == 0 { shared } else { small(dice) };
                    any(dice, size)
                })
                .collect()
        },
    },
    Recipe {
        kind: "many-games",
        variants: 3,
        make: |dice, variant| {
            (0..[12, 40, 300][variant])
                .map(|_| {
                    let size = (dice.roll(4..=15), dice.roll(5..=15));
                    any(dice, size)
                })
                .collect()
        },
    },
];

fn small(dice: &mut Dice) -> Size {
    (dice.roll(4..=8), dice.roll(5..=8))
}

fn any(dice: &mut Dice, size: Size) -> Setup {
    let keys = dice.roll(4..=30);
    let mut game =
        if dice.percent(50) { winning(dice, size, 1, keys) } else { random(dice, size, keys) };
    game.keys.extend((0..dice.roll(0..=2)).map(|_| dice.pick(RULES.keys)));
    game
}

fn interior(board: &Grid) -> Area {
    Area { rows: 1..board.rows() - 1, columns: 1..board.columns() - 1 }
}

fn room(dice: &mut Dice, (rows, columns): Size, mix: &[u8]) -> Grid {
    let mut board = Grid::filled(rows, columns, WALL);
    interior(&board).cells().for_each(|cell| board[cell] = dice.pick(mix));
    board
}

fn spot(dice: &mut Dice, board: &Grid) -> Cell {
    Cell::new(dice.roll(1..=board.rows() - 2), dice.roll(1..=board.columns() - 2))
}

/// Turns floor into boxes and targets until there are as many of each, and a box is loose.
fn balanced(dice: &mut Dice, mut board: Grid, keep: &[Cell]) -> Option<Grid> {
    loop {
        let (loose, unfilled) =
            (board.count(BOX), board.count(TARGET) + board.count(WORKER_ON_TARGET));
        if loose == unfilled && loose > 0 {
            return Some(board);
        }
        let floor: Vec<_> = board.find(&[FLOOR]).filter(|cell| !keep.contains(cell)).collect();
        let cell = (!floor.is_empty()).then(|| dice.pick(&floor))?;
        board[cell] = if loose > unfilled { TARGET } else { BOX };
    }
}

/// Keys come in runs and avoid most bumps, so that the worker gets about and boxes go far.
fn wander(dice: &mut Dice, game: &mut Setup, count: usize) {
    let mut position = game.finish();
    let mut key = dice.pick(RULES.keys);
    for _ in 0..count {
        if dice.percent(50) {
            key = dice.pick(RULES.keys);
        }
        for _ in 0..2 {
            if position.ending().is_none() && position.advance(key) != Outcome::Blocked {
                break;
            }
            key = dice.pick(RULES.keys);
        }
        game.keys.push(key);
    }
}

fn random(dice: &mut Dice, size: Size, keys: usize) -> Setup {
    let board = dice.until(|dice| {
        let mix =
            dice.pick(&[&b"........b+B#"[..], b"....bb++BB", b"..............b+#", b"...++BBb"]);
        let mut board = room(dice, size, mix);
        let worker = spot(dice, &board);
        board[worker] = dice.pick(&[WORKER, WORKER, WORKER_ON_TARGET]);
        balanced(dice, board, &[])
    });
    let mut game = Setup { rules: &RULES, board, keys: Vec::new() };
    wander(dice, &mut game, keys);
    game
}

/// All that can lie in the two cells ahead of the worker, as far as it matters.
fn situations() -> impl Iterator<Item = [u8; 2]> {
    let behind = |first| [WALL, FLOOR, TARGET, BOX, PLACED_BOX].map(|second| [first, second]);
    [WALL, FLOOR, TARGET]
        .into_iter()
        .map(|first| [first, FLOOR])
        .chain(behind(BOX))
        .chain(behind(PLACED_BOX))
}

fn staged(dice: &mut Dice, worker: u8, ahead: [u8; 2], key: u8, more_keys: usize) -> Setup {
    let board = dice.until(|dice| {
        let size = (dice.roll(5..=6), dice.roll(5..=6));
        let mut board = room(dice, size, &[FLOOR]);
        let start = spot(dice, &board);
        let next = board.neighbour(start, direction(key))?;
        let cells = [start, next, board.neighbour(next, direction(key))?];
        for (cell, symbol) in cells.into_iter().zip([worker, ahead[0], ahead[1]]) {
            (symbol == WALL || interior(&board).contains(cell)).then(|| board[cell] = symbol)?;
        }
        balanced(dice, board, &cells)
    });
    let mut game = Setup { rules: &RULES, board, keys: vec![key] };
    wander(dice, &mut game, more_keys);
    game
}

/// Pulls boxes off their targets. The last key wins, and there are at most `keys`.
fn winning(dice: &mut Dice, size: Size, boxes: usize, keys: usize) -> Setup {
    dice.until(|dice| {
        let mut board = room(dice, size, b"...........#");
        for _ in 0..boxes {
            let cell = spot(dice, &board);
            board[cell] = PLACED_BOX;
        }
        let mut worker = spot(dice, &board);
        (board[worker] == FLOOR).then_some(())?;
        let mut played = Vec::new();
        for _ in 0..3 * keys {
            let key = dice.pick(RULES.keys);
            let Direction { down, right } = direction(key);
            let ahead = board.neighbour(worker, direction(key))?;
            let behind = board.neighbour(worker, Direction::new(-down, -right))?;
            if tile::is_free(board[behind]) {
                if tile::has_box(board[ahead]) && dice.percent(80) {
                    board[ahead] = tile::bare(board[ahead]);
                    board[worker] = tile::with_box(board[worker]);
                }
                worker = behind;
                played.push(key);
            } else if board[ahead] == WALL {
                played.push(key);
            }
            // Played forwards, the game would be won before its last key.
            (board.count(BOX) > 0).then_some(())?;
            if played.len() == keys {
                break;
            }
        }
        board[worker] = tile::with_worker(board[worker]);
        played.reverse();
        cut_at(Outcome::Won, Setup { rules: &RULES, board, keys: played })
    })
}

/// Evens out boxes and targets, by taking away the surplus or by making up for it.
fn mend(board: Grid) -> Vec<Grid> {
    let (loose, unfilled) = (board.count(BOX), board.count(TARGET) + board.count(WORKER_ON_TARGET));
    let changed = |changes: &[(u8, u8)], from_the_end: bool| {
        let mut board = board.clone();
        for &(from, to) in changes {
            let cells: Vec<_> = board.find(&[from]).collect();
            let cell = *if from_the_end { cells.last() } else { cells.first() }?;
            board[cell] = to;
        }
        Some(board)
    };
    let surplus = |change| vec![change; loose.abs_diff(unfilled)];
    let ways = match (loose, unfilled) {
        (0, 0) => vec![vec![(FLOOR, BOX), (FLOOR, TARGET)]],
        _ if loose > unfilled => vec![surplus((BOX, FLOOR)), surplus((FLOOR, TARGET))],
        _ if loose < unfilled => vec![surplus((TARGET, FLOOR)), surplus((FLOOR, BOX))],
        _ => return vec![board],
    };
    ways.iter().flat_map(|way| [changed(way, false), changed(way, true)]).flatten().collect()
}
