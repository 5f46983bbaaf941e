//! What a program for this problem would keep.

use super::*;

impl Followable for Dust {
    const FACTS: &[Fact<Self>] = &[Fact::new(Text("the dust", "먼지"), |dust: &Self| {
        Kept::grid(&dust.room, |amount| if amount == PURIFIER { Kept::ANY } else { amount.into() })
    })
    .drawn(|room, board| room.tile(board, art::symbol_of))];
}
