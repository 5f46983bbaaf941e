//! Glowing balls with their mass inside. Each has a point for the way that it flies, and a stack shows its count.

use super::*;

pub const EMPTY: u8 = b'0';
pub const FIRE: u8 = b'*';
const NAME: Text =
    Text("fireballs of this mass in all (» is their speed)", "이 칸의 질량 합(»는 속력)");

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(EMPTY, Text("empty", "빈 칸"), FLOOR).spelled(""),
    Symbol::piece(FIRE, NAME, FLOOR, GLOW).numbered(DARK),
];

const FLAME: Ink = Ink::fixed("#f2621f");
/// More than this fade from cell to cell, and do not fly.
const MOST_IN_FLIGHT: usize = 400;

const GLOW: Sprite = Sprite::square(&FLAME).up_close(&[
    Disc(Ink::fixed("#ff8a2b40"), [16.0, 16.0, 13.0]),
    Disc(FLAME, [16.0, 16.0, 11.0]),
    Disc(Ink::fixed("#ffa63d"), [16.0, 16.0, 9.6]),
    Disc(Ink::fixed("#ffd766"), [16.0, 16.0, 7.6]),
]);

/// Both are for a ball that flies to the right.
const POINT: Sprite = Sprite::NOTHING.up_close(&[Fill(FLAME, "M26 12l6 4-6 4z")]);
const TAIL: Sprite =
    Sprite::NOTHING.up_close(&[Fill(Ink::fixed("#f2621fb3"), "M16 6L0 8l5 4-11 4 11 4-5 4 16 2z")]);
const BADGE: Sprite = Sprite::new(&[Disc(NUMERAL, [16.0, 16.0, 9.5])]);

fn turned_for(ball: &Ball, pose: Pose) -> Pose {
    pose.turned(angle(Direction::COMPASS[ball.way]))
}

pub fn frame(case: &Case, before: Option<&Fireballs>, now: &Fireballs, instant: &Instant) -> Frame {
    let is_flying = !instant.done.is_multiple_of(2) && instant.t < 1.0;
    if let Some(before) = before.filter(|before| is_flying && before.balls.len() <= MOST_IN_FLIGHT)
    {
        return flight(case, before, instant);
    }
    let mut frame = Frame::blending(instant.t);
    let is_in_view = |stack: &&[Ball]| instant.is_legible && instant.visible.contains(stack[0].at);
    for stack in now.stacks().filter(is_in_view) {
        let pose = Pose::on(stack[0].at).faded(instant.t);
        for ball in stack {
            frame.show(POINT, turned_for(ball, pose));
        }
        if stack.iter().all(|ball| ball.speed == stack[0].speed) {
            frame.above.push(effects::speed(stack[0].speed, pose));
        }
        if stack.len() > 1 {
            let corner = pose.nudged(0.2, -0.36).scaled(0.48);
            frame.show(BADGE, corner);
            frame.write(stack.len() as i32, sprite::TILE, corner);
        }
    }
    let is_meeting = instant.done.is_multiple_of(2) && instant.t < 1.0;
    let meetings = before.filter(|_| is_meeting).into_iter().flat_map(Fireballs::meetings);
    for cell in instant.in_view(meetings.map(|stack| stack[0].at)) {
        let swollen = Pose::on(cell).scaled(0.8 + 0.8 * eased(instant.t));
        frame.show(effects::BLAST, swollen.faded(1.0 - instant.t.powi(2)));
    }
    frame
}

fn flight(case: &Case, before: &Fireballs, instant: &Instant) -> Frame {
    let mut frame = Frame::without_pieces();
    for ball in &before.balls {
        let way = Direction::COMPASS[ball.way];
        let pose = effects::wrapping(ball.at, way, ball.speed, eased(instant.t), case.board.rows());
        frame.show(TAIL, turned_for(ball, pose).faded(there_and_back(instant.t)));
        frame.show(GLOW, pose);
        if instant.is_legible {
            frame.write(ball.mass, DARK, pose);
        }
    }
    frame
}
