//! What a program for this problem would keep.

use super::{CLEAN, DIRTY, HEADINGS, Vacuum, WALL};
use crate::prelude::*;

const UNTURNED: u8 = HEADINGS[0].2;

impl Followable for Vacuum {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("the count of cleaned cells", "청소한 칸 수"), |vacuum| {
            Kept::Number(begun(vacuum).cleaned as i64)
        })
        .optional(),
        Fact::<Self>::new(Text("dirt", "먼지"), |vacuum| {
            Kept::cells(begun(vacuum).room.find(&[DIRTY]))
        })
        .drawn(|dirt, board| draw_floor(board, dirt, DIRTY, CLEAN))
        .optional(),
        Fact::<Self>::new(Text("a cleaned cell", "청소 완료"), |vacuum| {
            Kept::cells(begun(vacuum).room.find(&[CLEAN]))
        })
        .drawn(|cleaned, board| draw_floor(board, cleaned, CLEAN, DIRTY))
        .optional(),
        Fact::<Self>::new(Text("the robot", "로봇"), |vacuum| Kept::position(vacuum.at))
            .drawn(|robot, board| robot.mark(board, |_| UNTURNED)),
        Fact::<Self>::new(Text("the heading", "방향"), |vacuum| {
            Kept::Direction(vacuum.direction())
        })
        .drawn(turn_the_robot),
    ];

    /// The ground's floor looks cleaned, which the program may not think it is.
    fn blank(ground: Grid) -> Grid {
        ground.map(|symbol| if symbol == WALL { WALL } else { b' ' })
    }
}

/// Programs clean the first cell before they look round, just as they do with each later one.
fn begun(vacuum: &Vacuum) -> Vacuum {
    let mut begun = vacuum.clone();
    begun.clean();
    begun
}

fn draw_floor(board: &mut Grid, cells: &Kept, inside: u8, elsewhere: u8) {
    *board = board.map(|symbol| if symbol == WALL { WALL } else { elsewhere });
    cells.mark(board, |_| inside);
}

fn turn_the_robot(heading: &Kept, board: &mut Grid) {
    if let Some(&(.., turned)) = HEADINGS.iter().find(|(way, ..)| Kept::Direction(*way) == *heading)
    {
        *board = board.map(|symbol| if symbol == UNTURNED { turned } else { symbol });
    }
}
