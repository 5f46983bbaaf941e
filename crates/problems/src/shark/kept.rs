//! What a program for this problem would keep.

use super::{Shark, art};
use crate::prelude::*;

impl Followable for Shark {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("the time", "시간"), |shark| Kept::Number(shark.seconds as i64))
            .optional(),
        Fact::<Self>::new(Text("the count of meals", "먹은 마릿수"), |shark| {
            Kept::Number(shark.eaten.into())
        })
        .optional(),
        Fact::<Self>::new(Text("the size", "크기"), |shark| Kept::Number(shark.size.into()))
            .optional(),
        Fact::<Self>::new(Text("a fish", "물고기"), |shark| {
            Kept::cells(shark.sea.cells_where(|size| size > 0))
        })
        .drawn(draw_fish)
        .optional(),
        Fact::<Self>::new(Text("the shark", "상어"), |shark| Kept::position(shark.at))
            .drawn(|shark, board| shark.mark(board, |_| art::SHARK)),
    ];

    /// The fish keep their sizes, for those that a program still has.
    fn blank(ground: Grid) -> Grid {
        ground.map(|symbol| if symbol == art::SHARK { b'0' } else { symbol })
    }
}

fn draw_fish(fish: &Kept, board: &mut Grid) {
    let mut has_fish = board.map(|_| 0);
    fish.mark(&mut has_fish, |_| 1);
    for cell in has_fish.find(&[0]) {
        board[cell] = b'0';
    }
}
