//! What a program for this problem would keep.

use super::{Dust, PURIFIER, art};
use crate::prelude::*;

impl Followable for Dust {
    const FACTS: &[Fact<Self>] = &[Fact::<Self>::new(Text("the dust", "먼지"), |dust| {
        Kept::grid(&dust.room, |amount| if amount == PURIFIER { Kept::ANY } else { amount.into() })
    })
    .drawn(|room, board| room.tile(board, art::symbol_of))];
}
