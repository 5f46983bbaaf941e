//! Baskets that turn bluer as they fill, under small sleepy clouds.

use super::*;

pub const CLOUDY: u8 = b'c';

pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("no water", "빈 바구니"), BASKET),
    Symbol::piece(b'*', Text("water", "물"), BASKET, POOL).shaded(24),
    Symbol::piece(CLOUDY, Text("cloud", "구름"), BASKET, CLOUD).numbered(NUMERAL),
];

pub fn symbol_of(amount: i32) -> u8 {
    if amount == 0 { b'0' } else { b'*' }
}

const AZURE: Ink = Ink("#6cb8f0", "#1f66a8");
const DROP: Ink = Ink("#1668c7", "#9ad1ff");
const VAPOUR: Ink = Ink("#7d8aa3", "#e4eaf5");

const BASKET: Sprite = Sprite::square(&sprite::TINY_FLOOR).up_close(&[
    Rect(GROUT, WHOLE),
    Rect(Ink("#dcc7a1", "#4a3f2c"), [1.0, 1.0, 30.0, 30.0, 7.0]),
    Rect(sprite::TILE, POOL_SHAPE),
]);
const POOL_SHAPE: [f32; 5] = [2.6, 2.6, 26.8, 26.8, 5.6];
const POOL: Sprite = Sprite::square(&AZURE).up_close(&[
    Rect(AZURE, POOL_SHAPE),
    Line(Ink::fixed("#ffffff73"), 1.1, "M10 25q2-1.6 4 0t4 0 4 0"),
]);

/// It keeps to the top of its cell, and leaves the number clear.
const CLOUD: Sprite = Sprite::new(&[Rect(VAPOUR, [4.0, 4.0, 24.0, 24.0, 0.0])]).up_close(&[
    Fill(VAPOUR, "M6 10a3.6 3.6 0 0 1 .4-7.2 4.6 4.6 0 0 1 8.4-.6A3.9 3.9 0 0 1 17 10z"),
    Line(Ink("#ffffff", "#1d2433"), 0.8, "M8.3 6.3q.9.9 1.8 0m2.6 0q.9.9 1.8 0"),
]);
const DROPS: Sprite = Sprite::NOTHING.up_close(&[Line(DROP, 1.2, STREAKS)]);
const STREAKS: &str = "M6.5 5.5l-.8 2.4M10 4.5l-.8 2.4M13.5 5.5l-.8 2.4";

pub fn frame(case: &Case, before: Option<&Rain>, now: &Rain, instant: &Instant) -> Frame {
    let Some(before) = before else { return clouds(now, instant, 1.0) };
    let (way, distance) = command(case, instant.done - 1).unwrap_or_default();
    let mut frame = match (instant.done - 1) % STEPS_TO_A_COMMAND {
        0 => drift(case, before, way, distance, instant),
        1 => copy(before, instant),
        _ => return clouds(now, instant, instant.t),
    };
    for cell in instant.in_view(now.clouds.iter().copied()).filter(|_| instant.t > 0.75) {
        frame.show(DROPS, Pose::on(cell));
        let gain = now.water[cell] - before.water[cell];
        if instant.is_legible && gain > 0 {
            frame.above.push(effects::change(cell, gain, DROP, instant.phase(3, 4)));
        }
    }
    frame
}

fn clouds(now: &Rain, instant: &Instant, risen: f64) -> Frame {
    let mut frame = Frame::blending(risen);
    for &cell in now.clouds.iter().filter(|&&cell| instant.visible.contains(cell)) {
        frame.show(CLOUD, Pose::on(cell).nudged(0.0, 0.4 * (1.0 - eased(risen))).faded(risen));
    }
    frame
}

fn drift(case: &Case, before: &Rain, way: Direction, distance: i32, instant: &Instant) -> Frame {
    let mut frame = Frame::blending(instant.phase(3, 4));
    let drifted = eased((instant.t / 0.75).min(1.0));
    for &cell in &before.clouds {
        let pose = effects::wrapping(cell, way, distance, drifted, case.board.rows());
        frame.show(CLOUD, pose.faded(1.0 - instant.phase(3, 4)));
    }
    frame
}

fn copy(before: &Rain, instant: &Instant) -> Frame {
    let mut frame = Frame::blending(instant.phase(3, 4));
    let drop = Sprite::new(&[Disc(DROP, [16.0, 16.0, 2.4])]);
    let flown = eased((instant.t / 0.75).min(1.0));
    let is_shown = flown < 1.0 && instant.is_legible;
    for cell in instant.in_view(before.clouds.iter().copied()).filter(|_| is_shown) {
        for source in before.wet_diagonals(cell) {
            frame.show(drop, Pose::between(source, cell, flown));
        }
    }
    frame
}
