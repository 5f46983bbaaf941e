//! A grinning virus, and striped barriers that drop into its way.

use super::*;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(EMPTY, Text("empty", "빈 칸"), FLOOR),
    Symbol::ground(WALL, Text("wall", "벽"), sprite::WALL),
    Symbol::piece(VIRUS, Text("virus", "바이러스"), FLOOR, GERM),
    Symbol::piece(NEW_WALL, Text("new wall", "새로 세운 벽"), FLOOR, BARRIER).spelled(""),
];

const VIOLET: Ink = Ink("#9b4fd6", "#ad6ae6");

const GERM: Sprite = Sprite::square(&VIOLET).up_close(&[
    Rect(Ink("#9b4fd626", "#ad6ae633"), INSET),
    Line(VIOLET, 1.6, "M16 5v22M5 16h22M8.2 8.2l15.6 15.6M8.2 23.8L23.8 8.2"),
    Line(VIOLET, 3.6, KNOBS),
    Disc(VIOLET, [16.0, 16.0, 8.4]),
    Line(WHITE, 3.6, "M13 14.5h.01M19 14.5h.01"),
    Line(DARK, 1.7, "M13.4 14.9h.01M18.6 14.9h.01"),
    Line(WHITE, 1.1, "M13 19.5q3 2.2 6 0"),
]);
const KNOBS: &str = "M16 4.5h.01M16 27.5h.01M4.5 16h.01M27.5 16h.01M7.8 7.8h.01M24.2 \
                     7.8h.01M7.8 24.2h.01M24.2 24.2h.01";

const BARRIER: Sprite = Sprite::square(&GOLD).up_close(&[
    Rect(DARK, [0.5, 0.5, 31.0, 31.0, 3.0]),
    Rect(GOLD, [2.0, 2.0, 28.0, 28.0, 2.0]),
    Fill(DARK, "M2 9l7-7h7L2 16zM2 23L23 2h7L2 30zM9 30L30 9v7L16 30zM23 30l7-7v7z"),
]);

const SAFE: Sprite = Sprite::new(&[
    Rect(Ink("#2f9e6326", "#3fb87633"), INSET),
    Line(GREEN, 2.4, "M10.5 16.5l4 4 7-8.5"),
]);

pub fn frame(_: &Case, _: Option<&Lab>, now: &Lab, instant: &Instant) -> Frame {
    let progress = eased(instant.t);
    let mut frame = Frame { past: if instant.t < 1.0 { 1.0 } else { 0.0 }, ..Frame::default() };
    for &cell in now.fresh.iter().filter(|_| instant.t < 1.0) {
        if now.floor[cell] == NEW_WALL {
            frame.show(BARRIER, Pose::on(cell).nudged(0.0, 0.8 * (progress - 1.0)).faded(progress));
        } else {
            let is_its_source =
                |next: &Cell| now.floor[*next] == VIRUS && !now.fresh.contains(next);
            let source = now.floor.neighbours(cell).find(is_its_source).unwrap_or(cell);
            frame.show(GERM, Pose::between(source, cell, progress).scaled(0.4 + 0.6 * progress));
        }
    }
    for cell in now.floor.find(&[EMPTY]).filter(|_| now.is_over()) {
        frame.show(SAFE, Pose::on(cell).faded(progress));
    }
    frame
}
