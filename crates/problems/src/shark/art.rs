//! A round-nosed shark that swims along its path, among fish that show their sizes.

use super::*;

pub const SHARK: u8 = b'9';

/// A fish of each size has its own colour and length.
macro_rules! fish {
    ($size:literal, $colour:literal, $radius:literal) => {
        Symbol::piece(
            $size.as_bytes()[0],
            Text("a fish of this size", "이 크기의 물고기"),
            WATER,
            Sprite::square(&Ink::fixed($colour)).up_close(&[
                Fill(Ink::fixed($colour), "M13 16L2.5 9.5q2.5 6.5 0 13z"),
                Disc(Ink::fixed($colour), [18.0, 16.0, $radius]),
                Disc(DARK, [16.0 + $radius, 14.0, 1.0]),
                Lettering(DARK, 12.0, $size),
            ]),
        )
    };
}

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("water", "빈 칸"), WATER),
    fish!("1", "#ffe08a", 7.5),
    fish!("2", "#a8e48a", 8.5),
    fish!("3", "#ffb66e", 9.5),
    fish!("4", "#ff9db5", 10.5),
    fish!("5", "#c9a7f7", 11.5),
    fish!("6", "#ff8278", 12.5),
    Symbol::animated(SHARK, Text("shark", "아기 상어"), WATER, BODY),
];

const SKIN: Ink = Ink("#3b74c4", "#4f8be0");
const WAKE: Ink = Ink("#3b74c459", "#8fc1ff66");

const BODY: Sprite = Sprite::square(&SKIN).up_close(&[
    Fill(SKIN, "M31 17c-2-6-7-8-11-8l-7-6v7c-2 1-4 2-6 4L1 9l2 8-2 7 6-4c4 4 8 6 13 6s10-3 11-9z"),
    Fill(WHITE, "M30.3 19.5c-2 4.5-6 6.5-10 6.5 0-4 4-6.5 10-6.5z"),
    Line(RED, 1.0, "M24 22l1.3 1.3 1.2-1.7 1.3.8"),
    Disc(WHITE, [25.0, 14.5, 2.2]),
    Disc(DARK, [25.6, 14.5, 1.2]),
]);

/// A longer swim takes longer, and the meal takes one more.
pub fn phases(after: &Shark) -> usize {
    1 + (after.path.len() / 2).clamp(1, 5)
}

pub fn frame(_: &Case, before: Option<&Shark>, now: &Shark, instant: &Instant) -> Frame {
    let count = phases(now) as f64;
    let swum = eased((instant.t * count / (count - 1.0)).min(1.0));
    let bite = instant.phase(phases(now) - 1, phases(now));
    let mut frame = Frame::blending(bite);
    let mut pose = Pose::on(now.at);
    let mut way = Direction::RIGHT;
    if before.is_some() {
        let distance = swum * (now.path.len() - 1) as f64;
        let index = (distance as usize).min(now.path.len() - 2);
        pose = Pose::between(now.path[index], now.path[index + 1], distance - index as f64);
        way = Direction::toward(now.path[index], now.path[index + 1]);
        let points = now.path[..=index].iter().map(|&cell| centre(cell)).chain([pose.centre]);
        frame.below.push(Figure::Stroke { points: points.collect(), ink: WAKE, width: 0.12 });
        for &cell in &now.spared {
            frame.show(effects::SPOTLIGHT, Pose::on(cell).faded(0.6));
        }
    }
    frame.focus = pose.centre;
    let size = before.filter(|_| bite < 0.5).unwrap_or(now).size;
    let scale = (0.9 + 0.03 * f64::from(size)).min(1.2) + 0.2 * there_and_back(bite);
    frame.show(BODY, pose.scaled(scale).facing(way));
    frame.write(size, WHITE, pose.scaled(0.8));
    frame
}
