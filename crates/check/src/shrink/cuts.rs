//! The ways to make a test smaller. Each offers its boldest cuts first, legal or not.

use std::ops::Range;

use gridstep_engine::{Cell, Grid, Setup};

use crate::games;
use crate::judge::Failure;

type Tests<'a> = Box<dyn Iterator<Item = Vec<Setup>> + 'a>;

pub const ALL: &[fn(&Failure) -> Tests] = &[
    fewer_games,
    |failure| in_each_game(failure, earlier_end),
    |failure| in_each_game(failure, later_start),
    |failure| in_each_game(failure, fewer_keys),
    |failure| in_each_game(failure, fewer_pieces),
    |failure| in_each_game(failure, smaller_board),
    |failure| in_each_game(failure, one_key_on_less),
];

/// Halves of `0..length`, then quarters, and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}

fn fewer_games(failure: &Failure) -> Tests<'_> {
    let (games, culprit) = (&failure.games, failure.culprit());
    let near_culprit =
        [culprit, culprit.saturating_sub(1), 0].map(|first| games[first..=culprit].to_vec());
    let others = stretches(games.len()).map(|stretch| without(games, stretch));
    Box::new(near_culprit.into_iter().chain(others).filter(|games| !games.is_empty()))
}

fn in_each_game<'a, I>(failure: &'a Failure, cut: fn(&'a Setup) -> I) -> Tests<'a>
where
    I: Iterator<Item = Setup> + 'a,
{
    Box::new(failure.games.iter().enumerate().rev().flat_map(move |(index, game)| {
        cut(game).map(move |smaller| {
            let mut games = failure.games.clone();
            games[index] = smaller;
            games
        })
    }))
}

/// 1, 2, 4, … below `length`, and then the last number below it.
fn doubling(length: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).map(|power| 1 << power).take_while(move |&n| n < length).chain([length - 1])
}

fn earlier_end(game: &Setup) -> impl Iterator<Item = Setup> {
    doubling(game.keys.len())
        .map(|moves| Setup { keys: game.keys[..moves].to_vec(), ..game.clone() })
}

/// Restarts from a position shortly before the end.
fn later_start(game: &Setup) -> impl Iterator<Item = Setup> {
    doubling(game.keys.len()).map(|left| game.after(game.keys.len() - left))
}

fn fewer_keys(game: &Setup) -> impl Iterator<Item = Setup> {
    stretches(game.keys.len())
        .map(|stretch| Setup { keys: without(&game.keys, stretch), ..game.clone() })
}

fn mended(game: &Setup, board: Grid) -> impl Iterator<Item = Setup> {
    let boards = (games::of(game.rules).mend)(board);
    boards.into_iter().map(|board| Setup { rules: game.rules, board, keys: game.keys.clone() })
}

fn fewer_pieces(game: &Setup) -> impl Iterator<Item = Setup> {
    let Setup { rules, board, .. } = game;
    let (empty, player) = (rules.cells[0], rules.players[0]);
    let cleared = move |symbol| if rules.players.contains(&symbol) { player } else { empty };
    // A border that must stay would make every cut through it illegal.
    let is_frame = |cell: Cell| {
        let on_edge = [cell.row, cell.column].contains(&0)
            || cell.row + 1 == board.rows()
            || cell.column + 1 == board.columns();
        on_edge && (rules.bare)(board[cell]) != empty
    };
    let clutter = move |board: &Grid| {
        board.symbols().iter().filter(|&&symbol| cleared(symbol) != symbol).count()
    };
    let pieces: Vec<_> = board
        .area()
        .cells()
        .filter(|&at| cleared(board[at]) != board[at] && !is_frame(at))
        .collect();
    let before = clutter(board);
    stretches(pieces.len())
        .flat_map(move |stretch| {
            let mut emptier = board.clone();
            pieces[stretch].iter().for_each(|&cell| emptier[cell] = cleared(board[cell]));
            mended(game, emptier)
        })
        .filter(move |smaller| clutter(&smaller.board) < before)
}

fn cropped(board: &Grid) -> impl Iterator<Item = Grid> {
    let columns = board.columns();
    let fewer_rows = stretches(board.rows()).map(move |rows| {
        (columns, without(board.symbols(), rows.start * columns..rows.end * columns))
    });
    let fewer_columns = stretches(columns).map(move |gone| {
        (columns - gone.len(), board.lines().flat_map(|row| without(row, gone.clone())).collect())
    });
    let boards =
        fewer_rows.chain(fewer_columns).filter(|(_, symbols): &(_, Vec<u8>)| !symbols.is_empty());
    boards.map(|(columns, symbols)| Grid::new(columns, symbols))
}

fn smaller_board(game: &Setup) -> impl Iterator<Item = Setup> {
    cropped(&game.board).flat_map(|board| mended(game, board))
}

/// On a tiny board, the last cell to spare is often needed only by the choice of key.
fn one_key_on_less(game: &Setup) -> impl Iterator<Item = Setup> {
    let is_tiny = game.keys.len() == 1 && game.board.symbols().len() <= 20;
    smaller_board(game).take_while(move |_| is_tiny).flat_map(|smaller| {
        smaller.rules.keys.iter().map(move |&key| Setup { keys: vec![key], ..smaller.clone() })
    })
}
