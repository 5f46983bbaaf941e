//! What a program for this problem would keep.

use super::{Fishing, art};
use crate::prelude::*;

impl Followable for Fishing {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("the catch", "잡은 크기 합"), |pond| {
            Kept::Number(pond.total as i64)
        })
        .optional(),
        Fact::<Self>::new(Text("a shark", "상어"), |pond| {
            Kept::cells(pond.sharks.iter().map(|shark| shark.at))
        })
        .drawn(|sharks, board| sharks.mark(board, |_| b'>'))
        .optional(),
        Fact::<Self>::new(Text("a shark (size)", "상어(크기)"), |pond| {
            Kept::records(pond.sharks.iter().map(|shark| (shark.at, vec![shark.size.into()])))
        })
        .drawn(|sharks, board| sharks.mark(board, |_| b'>'))
        .optional(),
    ];

    fn blank(ground: Grid) -> Grid {
        ground.map(|_| art::EMPTY)
    }
}
