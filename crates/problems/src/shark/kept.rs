//! What a program for this problem would keep.

use super::*;

impl Followable for Shark {
    const FACTS: &[Fact<Self>] = &[
        Fact::optional(Text("the time", "시간"), |shark: &Self| {
            Kept::Number(shark.seconds as i64)
        }),
        Fact::optional(Text("the count of meals", "먹은 마릿수"), |shark: &Self| {
            Kept::Number(shark.eaten.into())
        }),
        Fact::optional(Text("the size", "크기"), |shark: &Self| Kept::Number(shark.size.into())),
        Fact::optional(Text("a fish", "물고기"), |shark: &Self| {
            Kept::cells(shark.sea.cells_where(|size| size > 0))
        })
        .drawn(draw_fish),
        Fact::new(Text("the shark", "상어"), |shark: &Self| Kept::position(shark.at))
            .drawn(|shark, board| shark.mark(board, |_| art::SHARK)),
    ];

    /// The fish keep their sizes, for those that a program still has.
    const BLANK: fn(u8) -> u8 = |symbol| if symbol == art::SHARK { b'0' } else { symbol };
}

fn draw_fish(fish: &Kept, board: &mut Grid) {
    let mut has_fish = board.map(|_| 0);
    fish.mark(&mut has_fish, |_| 1);
    for cell in has_fish.find(&[0]) {
        board[cell] = b'0';
    }
}
