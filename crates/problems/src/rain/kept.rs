//! What a program for this problem would keep.

use super::{Rain, art};
use crate::prelude::*;

impl Followable for Rain {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("the water", "물"), |rain| Kept::grid(&rain.water, i64::from))
            .drawn(|water, board| water.tile(board, art::symbol_of)),
        Fact::<Self>::new(Text("a cloud", "구름"), |rain| {
            Kept::cells(rain.clouds.iter().copied())
        })
        .drawn(|clouds, board| clouds.mark(board, |_| art::CLOUDY))
        .optional(),
    ];
}
