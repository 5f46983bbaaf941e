//! Two glass marbles in a wooden maze. Red has a star and blue a band, so that they differ without colour.

use super::*;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(FLOOR_CELL, Text("floor", "빈 칸"), PLANK),
    Symbol::ground(WALL, Text("wall", "벽"), BEAM),
    Symbol::ground(HOLE, Text("hole", "구멍"), PIT),
    Symbol::animated(RED_MARBLE, Text("red marble", "빨간 구슬"), PLANK, RED_ONE),
    Symbol::animated(BLUE_MARBLE, Text("blue marble", "파란 구슬"), PLANK, BLUE_ONE),
];

const SEAM: Ink = Ink("#ead8b7", "#2a2219");
const PINE: Ink = Ink("#f7ecd7", "#372d21");
const OAK: Ink = Ink("#b9834a", "#80592f");
const BLUE: Ink = Ink("#2f6fd0", "#4f8be8");

const PLANK: Sprite = Sprite::new(&[Rect(SEAM, WHOLE), Rect(PINE, INSET)]);
const BEAM: Sprite = Sprite::new(&[
    Rect(Ink("#9c6a36", "#634322"), WHOLE),
    Rect(OAK, [0.8, 0.8, 30.4, 30.4, 2.0]),
    Line(Ink("#a8733d", "#714d28"), 1.0, "M4 9q8-3 14 0t10 0M4 22q7 3 12 0t12 1"),
]);
const PIT: Sprite = Sprite::new(&[
    Rect(SEAM, WHOLE),
    Rect(PINE, INSET),
    Disc(GOLD, [16.0, 16.0, 14.0]),
    Disc(Ink::fixed("#0c0f16"), [16.0, 16.0, 12.4]),
]);
const RED_ONE: Sprite = Sprite::new(&[
    Disc(SHADOW, [16.0, 16.0, 12.6]),
    Disc(RED, [16.0, 16.0, 11.6]),
    Fill(WHITE, "M16 9l2 4.8 5 .4-3.8 3.3 1.2 5L16 19.8l-4.4 2.7 1.2-5L9 14.2l5-.4z"),
]);
const BLUE_ONE: Sprite = Sprite::new(&[
    Disc(SHADOW, [16.0, 16.0, 12.6]),
    Disc(BLUE, [16.0, 16.0, 11.6]),
    Line(WHITE, 2.6, "M7.5 19q4-8 8.5-3t8.5-3"),
]);

/// The marbles gather speed for two thirds of a tilt, and red then sinks if it is over the hole.
pub fn frame(_: &Case, before: Option<&Marbles>, now: &Marbles, instant: &Instant) -> Frame {
    let before = before.unwrap_or(now);
    let mut frame = Frame::default();
    let rolled = (1.5 * instant.t).min(1.0).powi(2);
    let sunk = if now.is_won() { eased(instant.phase(2, 3)) } else { 0.0 };
    let marbles = [
        (BLUE_ONE, Ink::fixed("#4f8be84d"), before.pair.blue, now.pair.blue, 1.0),
        (RED_ONE, Ink::fixed("#e5484d4d"), before.pair.red, now.pair.red, 1.0 - 0.55 * sunk),
    ];
    for (sprite, ink, from, to, size) in marbles {
        let pose = Pose::between(from, to, rolled);
        frame.below.push(Figure::line(centre(from), pose.centre, ink, 0.16));
        frame.show(sprite, pose.scaled(size).turned(0.3 * (pose.centre.0 + pose.centre.1)));
    }
    if sunk > 0.0 {
        frame.show(effects::SPARKLE, Pose::on(now.pair.red).nudged(0.4, -0.4).scaled(0.5 * sunk));
    }
    frame
}
