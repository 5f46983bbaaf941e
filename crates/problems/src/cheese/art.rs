//! Yellow cheese whose rind browns where the air touches it, and then drips away.

use super::*;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(AIR, Text("air", "공기"), FLOOR),
    Symbol::piece(HOLE, Text("a closed hole", "막힌 구멍"), FLOOR, HOLLOW).spelled("0"),
    Symbol::piece(CHEESE, Text("cheese", "치즈"), FLOOR, FRESH),
    Symbol::piece(RIND, Text("cheese that melts next", "다음에 녹을 치즈"), FLOOR, BROWNED)
        .spelled("1"),
];

const YELLOW: Ink = Ink("#ffd957", "#f0c73f");
const AMBER: Ink = Ink("#f5a833", "#dd8f22");
const BROWN: Ink = Ink("#8f6a1f", "#54400f");

const FRESH: Sprite = Sprite::square(&YELLOW).up_close(&[
    Rect(YELLOW, INSET),
    Disc(Ink::fixed("#dfae22"), [10.0, 10.0, 3.6]),
    Disc(Ink::fixed("#dfae22"), [22.0, 20.0, 4.4]),
    Disc(Ink::fixed("#dfae22"), [9.5, 24.0, 2.0]),
]);

const BROWNED: Sprite = Sprite::square(&AMBER).up_close(&[
    Rect(AMBER, [0.5, 0.5, 31.0, 31.0, 5.0]),
    Line(YELLOW, 3.0, "M9 6v9M16 6v16M23 6v6"),
]);

const HOLLOW: Sprite = Sprite::square(&BROWN)
    .up_close(&[Rect(Ink("#dfae22", "#b98f1c"), INSET), Disc(BROWN, [16.0, 16.0, 12.5])]);

const PUDDLE: Sprite =
    Sprite::new(&[Fill(Ink("#f5a83366", "#dd8f2259"), "M7 25a9 3 0 1 0 18 0 9 3 0 1 0-18 0")]);

pub fn frame(_: &Case, _: Option<&Cheese>, now: &Cheese, instant: &Instant) -> Frame {
    let mut frame = Frame::blending(instant.t);
    let sunk = eased(instant.t);
    for cell in instant.in_view(now.melted.iter().copied()) {
        frame.show(PUDDLE, Pose::on(cell).faded(sunk));
        if sunk < 1.0 {
            let sinking = Pose::on(cell).nudged(0.0, 0.3 * sunk);
            frame.show(BROWNED, sinking.stretched(1.0 - 0.4 * sunk, 1.0 - sunk));
        }
    }
    frame
}
