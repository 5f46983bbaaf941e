//! Ways to make a game of Snake smaller. Its turns are tied to seconds and its apples to cells, so
//! most cuts work on the snake's path, and then write turns and apples to suit the new one.

use super::input::{Game, Turn};
use super::*;
use crate::prelude::cuts::{doubling, stretches};

pub const ALL: &[Cut<Case>] = &[
    form::earlier_end,
    form::fewer_pieces,
    form::fewer_moves,
    smaller_board,
    fewer_seconds,
    fewer_lines,
    earlier_unused_turn,
];

/// One second of a game: the way that the head goes, and whether it finds an apple.
#[derive(Clone, Copy)]
struct Second {
    heading: Direction,
    from: Cell,
    eats: bool,
}

fn path(case: &Case) -> Vec<Second> {
    let mut snake = Snake::start(case);
    let next = |done| {
        let (heading, from) = (snake.heading, snake.head());
        Some(Second { heading, from, eats: snake.step(case, done)? == &ATE })
    };
    (0..).map_while(next).collect()
}

/// The game with this path, on a board of this side. Apples that the old path never ate stay.
fn following(old: &Game, path: &[Second], eaten: &[Cell], side: usize) -> Option<Case> {
    let mut game = Game { side, apples: Vec::new(), turns: Vec::new() };
    let (mut head, mut heading) = (Some(START), Direction::RIGHT);
    for (elapsed, second) in path.iter().enumerate() {
        if second.heading == heading.reversed() {
            return None;
        } else if second.heading != heading {
            let way = if second.heading == heading.turned_left() { LEFT } else { RIGHT };
            game.turns.push(Turn { second: elapsed, way });
        }
        heading = second.heading;
        head = head.and_then(|head| heading.step(head, side, side));
        game.apples.extend(head.filter(|_| second.eats));
    }
    if game.turns.is_empty() {
        game.turns.push(Turn { second: path.len(), way: RIGHT });
    }
    let stays = |apple: &&Cell| !eaten.contains(apple) && apple.row.max(apple.column) < side;
    game.apples.extend(old.apples.iter().filter(stays));
    Some(game.case())
}

/// The games that lack these seconds, on a board with one line fewer and on the same board. The
/// apples of those seconds are left out, or else eaten in the next ones.
fn skipping(
    case: &Case,
    path: &[Second],
    is_skipped: impl Fn(usize, &Second) -> bool,
) -> Vec<Case> {
    let game = Game::of(case);
    let cell_of = |second: &Second| second.heading.step(second.from, game.side, game.side);
    let eaten: Vec<_> = path.iter().filter(|second| second.eats).filter_map(cell_of).collect();
    let (mut shorter, mut fed, mut owed) = (Vec::new(), Vec::new(), 0);
    for (index, &second) in path.iter().enumerate() {
        owed += usize::from(second.eats);
        if !is_skipped(index, &second) {
            shorter.push(second);
            fed.push(Second { eats: owed > 0, ..second });
            owed = owed.saturating_sub(1);
        }
    }
    if shorter.len() == path.len() {
        return Vec::new();
    }
    let sides = [game.side - 1, game.side].into_iter().filter(|&side| side > 0);
    let cases =
        sides.flat_map(|side| [&shorter, &fed].map(|path| following(&game, path, &eaten, side)));
    let is_shorter =
        |case: &Case| Snake::audit(case).is_empty() && Snake::finish(case).seconds < path.len();
    cases.flatten().filter(is_shorter).collect()
}

fn fewer_seconds(case: &Case) -> Cuts<'_, Case> {
    let path = path(case);
    let cuts = stretches(path.len());
    Box::new(cuts.flat_map(move |gone| skipping(case, &path, |index, _| gone.contains(&index))))
}

/// Leaves out every crossing between some rows, or columns, or both, so that loops stay closed.
fn fewer_lines(case: &Case) -> Cuts<'_, Case> {
    let path = path(case);
    let cuts = stretches(case.board.rows()).flat_map(|lines| {
        [(true, true), (true, false), (false, true)].map(|axes| (lines.clone(), axes))
    });
    Box::new(cuts.flat_map(move |(lines, (rows, columns))| {
        let crosses = |at: usize, step: i8| {
            step != 0 && lines.contains(&at.wrapping_add_signed(step.min(0).into()))
        };
        skipping(case, &path, |_, &Second { heading, from, .. }| {
            rows && crosses(from.row, heading.down)
                || columns && crosses(from.column, heading.right)
        })
    }))
}

fn smaller_board(case: &Case) -> Cuts<'_, Case> {
    let game = Game::of(case);
    Box::new(doubling(game.side).filter(|&side| side > 0).map(move |side| {
        let apples = game.apples.iter().filter(|apple| apple.row.max(apple.column) < side);
        Game { side, apples: apples.copied().collect(), turns: game.turns.clone() }.case()
    }))
}

/// A turn that comes after the end may as well come soon after it.
fn earlier_unused_turn(case: &Case) -> Cuts<'_, Case> {
    let end = Snake::finish(case).seconds;
    let last = case.moves.last().map_or(0, |&[second, ..]| second as usize);
    Box::new(doubling(last.saturating_sub(end)).map(move |delay| {
        let mut earlier = case.clone();
        if let Some([second, ..]) = earlier.moves.last_mut() {
            *second = (end + delay) as i32;
        }
        earlier
    }))
}
