//! What a program for this problem would keep.

use super::faces::Face;
use super::{DIE, Dice, symbol_of};
use crate::prelude::*;

impl Followable for Dice {
    const FACTS: &[Fact<Self>] = &[
        Fact::<Self>::new(Text("the map", "지도"), |dice| Kept::grid(&dice.map, i64::from))
            .drawn(|map, board| map.tile(board, symbol_of)),
        Fact::<Self>::new(Text("the top face", "윗면"), |dice| face(dice, Face::Top)),
        Fact::<Self>::new(Text("the bottom face", "바닥면"), |dice| face(dice, Face::Bottom)),
        Fact::<Self>::new(Text("the north face", "북쪽 면"), |dice| face(dice, Face::North)),
        Fact::<Self>::new(Text("the south face", "남쪽 면"), |dice| face(dice, Face::South)),
        Fact::<Self>::new(Text("the east face", "동쪽 면"), |dice| face(dice, Face::East)),
        Fact::<Self>::new(Text("the west face", "서쪽 면"), |dice| face(dice, Face::West)),
        Fact::<Self>::new(Text("the die", "주사위"), |dice| Kept::position(dice.at))
            .drawn(|die, board| die.mark(board, |_| DIE)),
    ];
}

fn face(dice: &Dice, face: Face) -> Kept {
    Kept::Number(dice.faces[face].into())
}
