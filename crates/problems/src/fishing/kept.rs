//! What a program for this problem would keep.

use super::*;

impl Followable for Fishing {
    const FACTS: &[Fact<Self>] = &[
        Fact::optional(Text("the catch", "잡은 크기 합"), |pond: &Self| {
            Kept::Number(pond.total as i64)
        }),
        Fact::optional(Text("a shark", "상어"), |pond: &Self| {
            Kept::cells(pond.sharks.iter().map(|shark| shark.at))
        })
        .drawn(|sharks, board| sharks.mark(board, |_| b'>')),
        Fact::optional(Text("a shark (size)", "상어(크기)"), |pond: &Self| {
            Kept::records(pond.sharks.iter().map(|shark| (shark.at, vec![shark.size.into()])))
        })
        .drawn(|sharks, board| sharks.mark(board, |_| b'>')),
    ];

    const BLANK: fn(u8) -> u8 = |_| art::EMPTY;
}
