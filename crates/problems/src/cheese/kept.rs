//! What a program for this problem would keep.

use super::*;

impl Followable for Cheese {
    const FACTS: &[Fact<Self>] = &[Fact::new(Text("cheese", "치즈"), |cheese: &Self| {
        Kept::cells(cheese.plate.find(&[CHEESE, RIND]))
    })
    .drawn(|cheese, board| cheese.mark(board, |_| CHEESE))];

    const FINISHES_LAST_STEP: bool = true;

    const BLANK: fn(u8) -> u8 = |_| AIR;
}
