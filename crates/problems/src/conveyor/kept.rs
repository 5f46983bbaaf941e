//! What a program for this problem would keep.

use super::*;

impl Followable for Conveyor {
    const FACTS: &[Fact<Self>] = &[
        // Some programs leave the plates where they are, and move the places instead.
        Fact::optional(
            Text("a plate that is not moved", "돌리지 않은 칸의 내구도"),
            |belt: &Self| Kept::Row(belt.plates.iter().map(|&plate| plate.into()).collect()),
        )
        .drawn(draw_plates)
        .numbered(durability_in),
        Fact::optional(Text("the durability", "내구도"), |belt: &Self| {
            Kept::Row(belt.by_place().map(i64::from).collect())
        })
        .drawn(draw_plates)
        .numbered(durability_in),
        // The last place is left out, since programs take its robot off at different moments.
        Fact::optional(Text("the robots", "로봇"), |belt: &Self| {
            Kept::Row((0..belt.exit()).map(|place| belt.robots.contains(&place).into()).collect())
        })
        .drawn(draw_robots),
    ];
}

fn durability_in(plates: &Kept, cell: Cell) -> Option<i64> {
    let Kept::Row(plates) = plates else { return None };
    let place = (0..plates.len()).find(|&place| art::cell_of(place, plates.len() / 2) == cell)?;
    Some(plates[place])
}

fn draw_plates(plates: &Kept, board: &mut Grid) {
    for cell in board.area().cells() {
        if let Some(durability) = durability_in(plates, cell) {
            board[cell] = art::symbol_of((durability != 0).into());
        }
    }
}

fn draw_robots(robots: &Kept, board: &mut Grid) {
    let Kept::Row(robots) = robots else { return };
    for (symbol, _) in board.row_mut(0).iter_mut().zip(robots).filter(|(_, robot)| **robot != 0) {
        *symbol = art::ROBOT;
    }
}
