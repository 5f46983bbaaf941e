//! A dim office, and cameras that swing their lenses round and light up what they see.

use super::*;

macro_rules! camera {
    ($kind:literal) => {
        Symbol::animated(
            $kind.as_bytes()[0],
            Text("a camera of this kind", "이 종류의 CCTV"),
            DIM,
            Sprite::new(&[
                Disc(STEEL, [16.0, 16.0, 10.0]),
                Disc(DARK, [16.0, 16.0, 8.4]),
                Lettering(WHITE, 12.0, $kind),
            ]),
        )
    };
}

/// Each camera has the index of its kind.
pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(UNSEEN, Text("unseen", "보이지 않는 칸"), DIM),
    camera!("1"),
    camera!("2"),
    camera!("3"),
    camera!("4"),
    camera!("5"),
    Symbol::ground(WALL, Text("wall", "벽"), sprite::WALL),
    Symbol::piece(SEEN, Text("seen", "보이는 칸"), DIM, LIT).spelled(""),
];

const STEEL: Ink = Ink("#4a5568", "#aab4c5");
const BEAM: Ink = Ink("#f5a50066", "#ffd45c73");

const DIM: Sprite =
    Sprite::new(&[Rect(Ink("#c4cbd8", "#11151d"), WHOLE), Rect(Ink("#d7dce6", "#1b212d"), INSET)]);
const LIT: Sprite = Sprite::new(&[Rect(Ink("#fff3c4", "#54491f"), INSET)]);

/// It points right.
const LENS: Sprite =
    Sprite::new(&[Fill(STEEL, "M22 13l8-2.5v11L22 19z"), Line(GOLD, 1.6, "M30.2 11.5v9")]);

/// The newest camera swings round, and then its beams reach out.
pub fn frame(_: &Case, _: Option<&Cameras>, now: &Cameras, instant: &Instant) -> Frame {
    let reach = eased((instant.phase(1, 3) + instant.phase(2, 3)) / 2.0);
    let mut frame = Frame::blending(reach);
    for (index, camera) in now.cameras.iter().enumerate().take(now.aimed) {
        let length = if index + 1 == now.aimed { reach } else { 1.0 };
        for way in camera.ways().filter(|_| length > 0.0) {
            let cells = camera.line(&now.office, way).count() as f64;
            let end = Pose::on(camera.at).toward(way, length * (cells + 0.35)).centre;
            frame.above.push(Figure::line(centre(camera.at), end, BEAM, 0.2));
        }
    }
    for (index, camera) in now.cameras.iter().enumerate() {
        let swung = match now.aimed.checked_sub(index + 1) {
            None => 0.0,
            Some(0) => eased(instant.phase(0, 3)),
            Some(_) => 1.0,
        };
        let pose = Pose::on(camera.at);
        for way in camera.ways() {
            frame.show(LENS, pose.turned(angle(way) - (1.0 - swung) * camera.turns as f64 / 4.0));
        }
        frame.show(SYMBOLS[camera.kind].piece, pose);
    }
    frame
}
