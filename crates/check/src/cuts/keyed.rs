//! The cuts for a board and its keys.

use gridstep_engine::keyed::{KeyedGame, Setup};
use gridstep_engine::{Cell, Grid};

use super::{crops, doubling, later_start, plainer, shorter, stretches};
use crate::{Cut, Cuts, Restartable};

/// On a board of at most this many cells, every last key is worth a try.
const TINY: usize = 20;

pub trait Cuttable: KeyedGame {
    /// The key that does the least.
    const PLAIN_KEY: u8;

    /// Legal boards close to one that has been cut into.
    fn mend(board: Grid) -> Vec<Grid> {
        vec![board]
    }
}

pub const fn all<G: Cuttable>() -> [Cut<Setup>; 7] {
    [
        earlier_end,
        later_start::<G>,
        fewer_keys,
        fewer_pieces::<G>,
        plainer_keys::<G>,
        smaller_board::<G>,
        other_last_key::<G>,
    ]
}

fn has_one_player<G: Cuttable>(setup: &Setup) -> bool {
    setup.board.find(G::LETTERS.players).count() == 1
}

fn earlier_end(setup: &Setup) -> Cuts<'_, Setup> {
    Box::new(doubling(setup.keys.len()).map(|moves| setup.first_keys(moves)))
}

impl<G: Cuttable> Restartable for G {
    fn restart(setup: &Setup, done: usize) -> Option<Setup> {
        Some(G::after(setup, done)).filter(has_one_player::<G>)
    }
}

fn fewer_keys(setup: &Setup) -> Cuts<'_, Setup> {
    Box::new(shorter(&setup.keys).map(|keys| setup.with_keys(keys)))
}

/// The last key is the one that goes wrong, and is left as it is.
fn plainer_keys<G: Cuttable>(setup: &Setup) -> Cuts<'_, Setup> {
    let is_fussy = |index: usize| setup.keys[index] != G::PLAIN_KEY && index + 1 < setup.keys.len();
    Box::new(plainer(&setup.keys, is_fussy, G::PLAIN_KEY).map(|keys| setup.with_keys(keys)))
}

fn mended<G: Cuttable>(setup: &Setup, board: Grid) -> impl Iterator<Item = Setup> {
    let with_keys = |board| Setup { board, keys: setup.keys.clone() };
    G::mend(board).into_iter().map(with_keys).filter(has_one_player::<G>)
}

fn fewer_pieces<G: Cuttable>(setup: &Setup) -> Cuts<'_, Setup> {
    let (letters, board) = (G::LETTERS, &setup.board);
    let cleared = |symbol| {
        if letters.players.contains(&symbol) { letters.players[0] } else { letters.cells[0] }
    };
    // A border that must stay would make every cut through it illegal.
    let frame: Vec<Cell> =
        board.border().filter(|&cell| Some(board[cell]) == letters.wall).collect();
    let clutter = move |board: &Grid| {
        board.values().iter().filter(|&&symbol| cleared(symbol) != symbol).count()
    };
    let is_piece = |cell: &Cell| cleared(board[*cell]) != board[*cell] && !frame.contains(cell);
    let pieces: Vec<_> = board.area().cells().filter(is_piece).collect();
    let emptier = stretches(pieces.len()).flat_map(move |stretch| {
        let mut emptier = board.clone();
        pieces[stretch].iter().for_each(|&cell| emptier[cell] = cleared(board[cell]));
        mended::<G>(setup, emptier)
    });
    let before = clutter(board);
    Box::new(emptier.filter(move |smaller| clutter(&smaller.board) < before))
}

fn smaller_board<G: Cuttable>(setup: &Setup) -> Cuts<'_, Setup> {
    Box::new(crops(&setup.board).flat_map(|crop| mended::<G>(setup, crop.board)))
}

/// On a tiny board, the last cell or move to spare is often needed only by the choice of the last key.
fn other_last_key<G: Cuttable>(setup: &Setup) -> Cuts<'_, Setup> {
    if setup.keys.is_empty() || setup.board.values().len() > TINY {
        return Box::new(std::iter::empty());
    }
    let simpler = smaller_board::<G>(setup).chain(plainer_keys::<G>(setup));
    Box::new(simpler.flat_map(|simpler| {
        G::LETTERS.keys.iter().map(move |&key| {
            simpler.with_keys([&simpler.keys[..simpler.keys.len() - 1], &[key]].concat())
        })
    }))
}
