//! Tests for Crazy Arduino. Random games are lost within a few moves and show no board, so most of
//! these are made to survive.

use gridstep_engine::games::arduino::{EMPTY, PLAYER, ROBOT, RULES, direction};
use gridstep_engine::{Cell, Direction, Event, Grid, Outcome, Setup, Timeline};

use super::{Kit, Recipe, cut_at};
use crate::dice::Dice;

type Size = (usize, usize);

pub static KIT: Kit = Kit { rules: &RULES, recipes: RECIPES, mend: |board| vec![board] };

macro_rules! recipe {
    ($kind:literal, $variants:expr, |$dice:pat_param, $variant:pat_param| $game:expr) => {
        Recipe { kind: $kind, variants: $variants, make: |$dice, $variant| vec![$game] }
    };
}

const TINY: [Size; 8] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)];
const THIN: [Size; 6] = [(1, 100), (100, 1), (2, 100), (100, 2), (3, 100), (100, 3)];
const FAR: [Size; 8] =
    [(1, 100), (100, 1), (4, 100), (100, 4), (30, 100), (100, 30), (100, 100), (100, 100)];
const LARGE: [Size; 6] = [(100, 100), (100, 99), (65, 100), (99, 64), (100, 100), (100, 100)];

const RECIPES: &[Recipe] = &[
    recipe!("tiny", 32, |dice, variant| {
        let moves = dice.roll(1..=3);
        random(dice, TINY[variant % 8], 30, moves)
    }),
    recipe!("each-key", 18, |dice, variant| dice.until(|dice| {
        let game = Setup { keys: vec![RULES.keys[variant % 9]], ..random(dice, (5, 5), 15, 1) };
        Some(game).filter(|game| game.audit().is_empty() && game.finish().ending().is_none())
    })),
    recipe!("caught-by-several", 12, |dice, variant| dice.until(|dice| {
        let (size, catchers) =
            [((1, 3), 2), ((2, 2), 3), ((3, 3), 4), ((3, 3), 8), ((5, 5), 2), ((7, 6), 3)]
                [variant % 6];
        let game = cut_at(Outcome::Lost, random(dice, size, if size.0 > 3 { 15 } else { 80 }, 3))?;
        let (before, after) = last_boards(&game);
        let near = |robot: &Cell| {
            robot.row.abs_diff(after.row).max(robot.column.abs_diff(after.column)) == 1
        };
        (before[after] != ROBOT && before.find(&[ROBOT]).filter(near).count() == catchers)
            .then_some(game)
    })),
    recipe!("walks-into-robot", 8, |dice, variant| dice.until(|dice| {
        let size = small(dice);
        let game = cut_at(Outcome::Lost, surviving(dice, size, 30, 6, variant / 2))?;
        let (before, after) = last_boards(&game);
        (before[after] == ROBOT).then_some(game)
    })),
    recipe!("two-meet", 12, |dice, variant| meeting(dice, 2, variant)),
    recipe!("three-meet", 12, |dice, variant| meeting(dice, 3, variant)),
    recipe!("survival", 60, |dice, variant| {
        let size = if variant < 40 { small(dice) } else { (dice.roll(8..=24), dice.roll(8..=24)) };
        let (density, moves) =
            (dice.pick(&[8, 20, 50, 100]), dice.roll(1..=size.0.max(size.1) - 1));
        surviving(dice, size, density, moves, moves)
    }),
    recipe!("catch-on-last-key", 12, |dice, variant| dice.until(|dice| {
        let size = (dice.roll(1..=16), 6 + variant * 2);
        cut_at(Outcome::Lost, surviving(dice, size, 20, 30, variant + 1))
    })),
    recipe!("keys-after-loss", 8, |dice, variant| {
        let size = small(dice);
        surviving(dice, size, 25, if variant < 2 { 100 } else { 12 }, variant / 2)
    }),
    recipe!("longest-moves", 6, |dice, variant| {
        let size = if variant == 0 { (1, 1) } else { (dice.roll(2..=14), dice.roll(2..=14)) };
        surviving(dice, size, 30, 100, 100)
    }),
    recipe!("thin", 12, |dice, variant| {
        let (density, moves) = (dice.pick(&[5, 40]), dice.roll(1..=40));
        surviving(dice, THIN[variant % 6], density, moves, moves)
    }),
    recipe!("far-robots", 16, |dice, variant| {
        let moves = dice.roll(1..=3);
        cornered(FAR[variant % 8], variant + variant / 8 * 3, vec![b'5'; moves])
    }),
    recipe!("latest-catch", 3, |_, variant| {
        cornered([(1, 100), (100, 1), (100, 100)][variant], variant, vec![b'5'; 100 - variant % 2])
    }),
    recipe!("long-survival", 6, |dice, variant| {
        let (moves, safe) =
            [(100, 100), (70, 70), (100, 66), (40, 40), (20, 20), (99, 35)][variant];
        surviving(dice, LARGE[variant], 1 + variant, moves, safe)
    }),
    recipe!("dense", 6, |dice, variant| {
        let (density, moves) =
            [(100, 1), (30, 12), (100, 25), (60, 50), (100, 100), (97, 60)][variant];
        surviving(dice, LARGE[variant], density, moves, moves)
    }),
];

fn small(dice: &mut Dice) -> Size {
    (dice.roll(3..=9), dice.roll(3..=9))
}

fn random(dice: &mut Dice, (rows, columns): Size, density: usize, moves: usize) -> Setup {
    let symbols = (0..rows * columns).map(|_| if dice.percent(density) { ROBOT } else { EMPTY });
    let mut board = Grid::new(columns, symbols.collect());
    // Edges and corners are where indices go wrong.
    let mut place = |length: usize| {
        let anywhere = dice.roll(0..=length - 1);
        dice.pick(&[0, length - 1, anywhere, anywhere, anywhere])
    };
    let mut player = Cell::new(place(rows), place(columns));
    board[player] = PLAYER;

    let (habit, constancy) = (dice.pick(RULES.keys), dice.pick(&[0, 0, 50, 90]));
    let mut step = |dice: &mut Dice| {
        let key = if dice.percent(constancy) { habit } else { dice.pick(RULES.keys) };
        player = board.neighbour(player, direction(key))?;
        Some(key)
    };
    let keys = (0..moves).map(|_| dice.until(&mut step)).collect();
    Setup { rules: &RULES, board, keys }
}

/// A random game, less the robots that would end it within `safe` moves. Such a robot has met no
/// other, so taking it out changes nothing else.
fn surviving(dice: &mut Dice, size: Size, density: usize, moves: usize, safe: usize) -> Setup {
    let Setup { rules, mut board, keys } = random(dice, size, density, moves);
    let mut player = board.find(&[PLAYER]).next().unwrap_or_default();
    let mut robots: Vec<_> = board.find(&[ROBOT]).map(|origin| (origin, origin)).collect();
    for &key in keys.iter().take(safe) {
        player = board.neighbour(player, direction(key)).unwrap_or(player);
        let mut arrivals = Grid::filled(size.0, size.1, 0);
        for (_, at) in &mut robots {
            *at = board.neighbour(*at, Direction::toward(*at, player)).unwrap_or(*at);
            arrivals[*at] += 1;
        }
        robots.retain(|&(origin, at)| {
            if at == player {
                board[origin] = EMPTY;
            }
            at != player && arrivals[at] == 1
        });
    }
    Setup { rules, board, keys }
}

/// This many robots meet on one side of the player, who lives on to show it.
fn meeting(dice: &mut Dice, robots: usize, variant: usize) -> Setup {
    let side = direction(b"2468"[variant % 4]);
    dice.until(|dice| {
        let (size, moves) = (small(dice), 1 + variant / 4);
        let game = surviving(dice, size, 12 * robots, moves, moves);
        let mut timeline = Timeline::new(&game);
        timeline.seek(1);
        let (_, story) = timeline.last_story()?;
        let player = timeline.game().player();
        let wanted = |event: &Event| {
            matches!(*event, Event::Explode { at, pieces } if pieces == robots && Direction::toward(player, at) == side)
        };
        story.phases.iter().flatten().any(wanted).then_some(game)
    })
}

/// The player in one corner, and a robot in the opposite one.
fn cornered((rows, columns): Size, corner: usize, keys: Vec<u8>) -> Setup {
    let at = |corner: usize| Cell::new(corner % 2 * (rows - 1), corner / 2 % 2 * (columns - 1));
    let mut board = Grid::filled(rows, columns, EMPTY);
    (board[at(corner)], board[at(corner ^ 3)]) = (PLAYER, ROBOT);
    Setup { rules: &RULES, board, keys }
}

/// The board before the last move, and where that move takes the player.
fn last_boards(game: &Setup) -> (Grid, Cell) {
    (game.after(game.keys.len() - 1).board, game.finish().player())
}
