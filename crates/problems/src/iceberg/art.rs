//! Faceted ice on a deep sea. It thins as it melts, and each piece gets its own outline once it breaks.

use super::*;

pub const ICE: u8 = b'*';

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("water", "바다"), SEA),
    Symbol::piece(ICE, Text("ice of this height", "이 높이의 얼음"), SEA, FLOE).shaded(10),
];

pub fn symbol_of(height: i32) -> u8 {
    if height == 0 { b'0' } else { ICE }
}

const DEEP: Ink = Ink("#6db6e8", "#0e2540");
const FROST: Ink = Ink("#ffffff", "#3d7cab");
const LOSS: Ink = Ink("#b3261e", "#ffc1b8");
const OUTLINES: [Ink; 3] =
    [Ink("#d9480f", "#ffa94d"), Ink("#6d2fd6", "#c5a5ff"), Ink("#0b7a45", "#69db9c")];

const SEA: Sprite = Sprite::square(&DEEP).up_close(&[
    Rect(DEEP, WHOLE),
    Line(Ink("#8ac7ef", "#17385c"), 1.2, "M4 25q2.5-2 5 0t5 0M18 8q2.5-2 5 0t5 0"),
]);

const FLOE: Sprite = Sprite::square(&FROST).up_close(&[
    Fill(FROST, "M4 1h22l5 4v22l-4 4H5l-4-5V5z"),
    Fill(Ink("#cfe6f5", "#2f648c"), "M1 26l4 5h22l4-4v-4l-6 4H8z"),
    Line(Ink("#cfe6f5", "#7fb5dc"), 1.0, "M5 9l4-4"),
]);

pub fn frame(_: &Case, before: Option<&Iceberg>, now: &Iceberg, instant: &Instant) -> Frame {
    let mut frame = Frame::blending(instant.phase(1, 2));
    if let Some(before) = before.filter(|_| instant.is_legible) {
        for cell in instant.in_view(before.ice()).filter(|&cell| before.water_beside(cell) > 0) {
            let loss = now.heights[cell] - before.heights[cell];
            frame.above.push(effects::change(cell, loss, LOSS, instant.phase(0, 2)));
        }
    }
    let has_split = now.pieces.len() > 1 && instant.t > 0.8;
    for (piece, ink) in now.pieces.iter().zip(OUTLINES.into_iter().cycle()).filter(|_| has_split) {
        for cell in instant.in_view(piece.iter().copied()) {
            let is_shore =
                |way| now.heights.neighbour(cell, way).is_none_or(|next| now.heights[next] == 0);
            frame.above.extend(effects::outline(cell, ink, is_shore));
        }
    }
    frame
}
