//! What a program for this problem would keep.

use super::{Ball, Fireballs, art};
use crate::prelude::*;

impl Followable for Fireballs {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("a fireball", "파이어볼"), |game| {
            Kept::cells(game.balls.iter().map(|ball| ball.at))
        })
        .drawn(|balls, board| balls.mark(board, |_| art::FIRE))
        .optional(),
        Fact::<Self>::new(
            Text("a fireball (mass, speed, way)", "파이어볼(질량, 속력, 방향)"),
            |game| Kept::records(game.balls.iter().map(record)),
        )
        .drawn(|balls, board| balls.mark(board, |_| art::FIRE)),
    ];

    fn blank(ground: Grid) -> Grid {
        ground.map(|_| art::EMPTY)
    }
}

fn record(ball: &Ball) -> (Cell, Vec<i64>) {
    (ball.at, vec![ball.mass.into(), ball.speed.into(), ball.way as i64])
}
