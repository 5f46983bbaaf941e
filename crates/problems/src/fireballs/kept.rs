//! What a program for this problem would keep.

use super::*;

impl Followable for Fireballs {
    const FACTS: &[Fact<Self>] = &[
        Fact::optional(Text("a fireball", "파이어볼"), |game: &Self| {
            Kept::cells(game.balls.iter().map(|ball| ball.at))
        })
        .drawn(|balls, board| balls.mark(board, |_| art::FIRE)),
        Fact::new(
            Text("a fireball (mass, speed, way)", "파이어볼(질량, 속력, 방향)"),
            |game: &Self| Kept::records(game.balls.iter().map(record)),
        )
        .drawn(|balls, board| balls.mark(board, |_| art::FIRE)),
    ];

    const BLANK: fn(u8) -> u8 = |_| art::EMPTY;
}

fn record(ball: &Ball) -> (Cell, Vec<i64>) {
    (ball.at, vec![ball.mass.into(), ball.speed.into(), ball.way as i64])
}
