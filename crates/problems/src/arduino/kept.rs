//! What a program for this problem would keep.

use super::{Arduino, PLAYER, ROBOT};
use crate::prelude::*;

impl Followable for Arduino {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("a robot", "로봇"), |game| {
            Kept::cells(game.board().find(&[ROBOT]))
        })
        .drawn(|robots, board| robots.mark(board, |_| ROBOT)),
        Fact::<Self>::new(Text("the player", "플레이어"), |game| Kept::position(game.player))
            .drawn(|player, board| player.mark(board, |_| PLAYER)),
    ];
}
