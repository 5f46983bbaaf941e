//! What a program for this problem would keep.

use super::{AIR, CHEESE, Cheese, RIND};
use crate::prelude::*;

impl Followable for Cheese {
    const FACTS: &[Fact<Self>] = &[Fact::<Self>::new(Text("cheese", "치즈"), |cheese| {
        Kept::cells(cheese.plate.find(&[CHEESE, RIND]))
    })
    .drawn(|cheese, board| cheese.mark(board, |_| CHEESE))];

    const FINISHES_LAST_STEP: bool = true;

    fn blank(ground: Grid) -> Grid {
        ground.map(|_| AIR)
    }
}
