//! Puffs of dust that darken as they thicken, and two fans whose wind carries them round.

use super::*;

pub const FAN: u8 = b'P';

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("no dust", "먼지 없음"), FLOOR),
    Symbol::piece(b'*', Text("dust", "먼지"), FLOOR, PUFF).shaded(80),
    Symbol::animated(FAN, Text("purifier", "공기청정기"), HOUSING, BLADES).spelled("-1"),
];

pub fn symbol_of(amount: i32) -> u8 {
    match amount {
        PURIFIER => FAN,
        0 => b'0',
        _ => b'*',
    }
}

const OCHRE: Ink = Ink("#d9a657", "#8f6526");
const BREEZE: Ink = Ink("#1c9ad6", "#5fd4f4");
const CASING: Ink = Ink("#cfeaf7", "#1d4b66");

const PUFF: Sprite = Sprite::square(&OCHRE).up_close(&[
    Fill(OCHRE, BILLOWS),
    Line(OCHRE, 1.8, "M3 5h.01M29 4h.01M29.5 27h.01M3.5 28h.01"),
]);
const BILLOWS: &str = "M9 7a7 7 0 0 1 13-1 7 7 0 0 1 6 10 7 7 0 0 1-6 10 7 7 0 0 1-12 0 7 7 0 0 \
                       1-6-10 6.5 6.5 0 0 1 5-9z";

const HOUSING: Sprite = Sprite::square(&BREEZE).up_close(&[
    Rect(GROUT, WHOLE),
    Rect(BREEZE, [0.5, 0.5, 31.0, 31.0, 5.0]),
    Disc(CASING, [16.0, 16.0, 13.5]),
]);

const BLADES: Sprite =
    Sprite::square(&BREEZE).up_close(&[Fill(BREEZE, ROTOR), Disc(WHITE, [16.0, 16.0, 2.6])]);
const ROTOR: &str = "M16 16c-6-6-3-12 2-12s4 8-2 12c6-6 12-3 12 2s-8 4-12-2c6 6 3 12-2 12s-4-8 \
                     2-12c-6 6-12 3-12-2s8-4 12 2z";

/// It points right, along the edge of its cell, and so leaves the number clear.
const GUST: Sprite =
    Sprite::NOTHING.up_close(&[Line(BREEZE, 1.2, "M9 28.5h13m-2.5-2l2.5 2-2.5 2")]);

pub fn frame(_: &Case, before: Option<&Dust>, now: &Dust, instant: &Instant) -> Frame {
    let is_blowing = before.is_some() && instant.done.is_multiple_of(2);
    let blown = if is_blowing { eased(instant.t) } else { 0.0 };
    let mut frame = if is_blowing { Frame::default() } else { Frame::blending(instant.t) };
    for leg @ (first, way, _) in now.rings().into_iter().flatten() {
        if let Some(last) = now.cells_of(leg).last().filter(|_| is_blowing && instant.t < 1.0) {
            frame.slide(first, last, way, blown);
        }
        for cell in instant.in_view(now.cells_of(leg)) {
            let gust = Pose::on(cell).toward(way, 0.25 * there_and_back(blown)).facing(way);
            frame.show(GUST, gust.faded(if is_blowing { 1.0 } else { 0.35 }));
        }
    }
    for (cell, spin) in now.purifier_cells().into_iter().zip([-1.0, 1.0]) {
        frame.show(HOUSING, Pose::on(cell));
        frame.show(BLADES, Pose::on(cell).turned(spin * blown));
    }
    frame
}
