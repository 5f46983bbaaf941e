//! Small green tomatoes in a wooden crate, which swell, redden and smile.

use super::*;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::piece(UNRIPE, Text("unripe", "안 익은 토마토"), STRAW, GREEN_ONE),
    Symbol::piece(RIPE, Text("ripe", "익은 토마토"), STRAW, RED_ONE),
    Symbol::ground(GAP, Text("empty", "빈 칸"), HOLLOW).spelled("-1"),
];

const WOOD: Ink = Ink("#d9b98a", "#3d2f20");
const LIME: Ink = Ink("#a5d46a", "#7fb346");
const STALK: Ink = Ink("#2f7d3b", "#2c6e35");
const PIT: Ink = Ink("#8f7048", "#17120c");

const STRAW: Sprite = Sprite::square(&WOOD)
    .up_close(&[Rect(WOOD, WHOLE), Rect(Ink("#f6e9d0", "#54432e"), [1.0, 1.0, 30.0, 30.0, 3.0])]);

const HOLLOW: Sprite = Sprite::square(&PIT).up_close(&[
    Rect(WOOD, WHOLE),
    Rect(PIT, [1.0, 1.0, 30.0, 30.0, 3.0]),
    Line(WOOD, 0.8, "M4 11h24M4 21h24"),
]);

const GREEN_ONE: Sprite = Sprite::square(&LIME).up_close(&[
    Disc(LIME, [16.0, 17.5, 8.5]),
    Line(STALK, 1.4, "M16 10V7m0 3l-3.5 1.2M16 10l3.5 1.2M12 18h2m4 0h2"),
]);

const RED_ONE: Sprite = Sprite::square(&RED).up_close(&[
    Disc(SHADOW, [16.0, 18.2, 12.0]),
    Disc(RED, [16.0, 17.0, 12.0]),
    Fill(STALK, "M16 2.5l1.5 3.5 5-1-3 3.5 2.5 3-5-1.5-1 3-1-3-5 1.5 2.5-3-3-3.5 5 1z"),
    Line(DARK, 2.0, "M12 17h.01M20 17h.01"),
    Line(DARK, 1.1, "M13.5 21q2.5 2.4 5 0"),
    Line(Ink::fixed("#ffffff80"), 1.6, "M7.5 15q.5-2.5 2-3.8"),
]);

/// More than this would slow the frame, and could not be made out.
const MOST_FIGURES: usize = 600;

pub fn frame(_: &Case, before: Option<&Tomato>, now: &Tomato, instant: &Instant) -> Frame {
    let mut frame = Frame::blending(instant.t);
    let ripened = now.fresh.iter().copied().filter(|_| before.is_some());
    let size = 0.7 + 0.3 * instant.t + 0.25 * there_and_back(instant.t);
    for cell in instant.in_view(ripened).take(MOST_FIGURES) {
        frame.show(effects::SPOTLIGHT, Pose::on(cell).faded(0.8 * instant.t));
        frame.show(RED_ONE, Pose::on(cell).scaled(size).faded(instant.t));
    }
    if now.ending() == Some(&STUCK) {
        let left =
            instant.in_view(instant.visible.cells()).filter(|&cell| now.tray[cell] == UNRIPE);
        for cell in left.take(MOST_FIGURES) {
            frame.show(effects::OBSTACLE, Pose::on(cell).faded(instant.t));
        }
    }
    frame
}
