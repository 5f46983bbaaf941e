//! Brass gears with blue and red teeth. On a still board each is a hub, with its teeth in the eight cells around it.

use super::*;

/// The cells across one gear.
pub const SPAN: usize = 3;
pub const HUB: u8 = b'o';
/// From a gear's centre to those of its teeth, in cells.
const RADIUS: f64 = 1.14;

pub const SYMBOLS: &[Symbol] = &[
    Symbol::animated(b'0', Text("a tooth that is 0 (N)", "N극 톱니"), Sprite::NOTHING, NORTH),
    Symbol::animated(b'1', Text("a tooth that is 1 (S)", "S극 톱니"), Sprite::NOTHING, SOUTH),
    Symbol::animated(HUB, Text("gear", "톱니바퀴"), Sprite::NOTHING, WHEEL).spelled(""),
];

const BRASS: Ink = Ink("#e0b252", "#c2963a");
const BRONZE: Ink = Ink("#b07f24", "#86621c");
const BLUE: Ink = Ink("#2f6fd0", "#3f7fe0");

const NORTH: Sprite = Sprite::new(&[Disc(BLUE, [16.0, 16.0, 15.0]), Lettering(WHITE, 19.0, "0")]);
const SOUTH: Sprite = Sprite::new(&[
    Rect(Ink::fixed("#d63a40"), [2.0, 2.0, 28.0, 28.0, 6.0]),
    Lettering(WHITE, 19.0, "1"),
]);

const WHEEL: Sprite = Sprite::new(&[
    Line(BRONZE, 5.0, "M16 3v26M3 16h26M6.8 6.8l18.4 18.4M6.8 25.2L25.2 6.8"),
    Disc(BRONZE, [16.0, 16.0, 10.6]),
    Disc(BRASS, [16.0, 16.0, 9.8]),
    Line(BRONZE, 1.7, "M16 8.7h.01M16 23.3h.01M8.7 16h.01M23.3 16h.01"),
    Disc(BRONZE, [16.0, 16.0, 4.8]),
]);

/// An arrow that runs clockwise over the hub.
const SPIN: Sprite =
    Sprite::new(&[Line(DARK, 1.3, "M7 10.5a10.5 10.5 0 0 1 18 0m.4-3.8l-.4 3.8-3.6-1.2")]);
const SCORE_MARK: Sprite = Sprite::new(&[Line(GOLD, 2.4, "M16 1.5a14.5 14.5 0 1 0 .01 0")]);

fn hub_of(gear: usize) -> Cell {
    Cell::new(1, SPAN * gear + 1)
}

/// `is_south` is asked of each tooth, by its gear's row and its own column.
pub fn board(is_south: impl Fn(Cell) -> bool) -> Grid {
    let mut board = Grid::filled(SPAN, SPAN * GEARS, HUB);
    for tooth in (Area { rows: 0..GEARS, columns: 0..TEETH }).cells() {
        let cell = board.wrapped(hub_of(tooth.row), Direction::COMPASS[tooth.column], 1);
        board[cell] = if is_south(tooth) { b'1' } else { b'0' };
    }
    board
}

/// The touching teeth that differ flash first, and then the gears turn.
pub fn frame(_: &Case, before: Option<&Gears>, now: &Gears, instant: &Instant) -> Frame {
    let mut frame = Frame::default();
    let turned = eased((instant.phase(1, 3) + instant.phase(2, 3)) / 2.0);
    for (gear, turn) in now.turns.into_iter().enumerate() {
        let hub = Pose::on(hub_of(gear));
        let behind = f64::from(turn) * (turned - 1.0) / TEETH as f64;
        frame.show(WHEEL, hub.scaled(2.7).turned(behind));
        frame.write(gear as i32 + 1, WHITE, hub);
        if turn != 0 {
            frame.show(SPIN, hub.scaled(1.8).stretched(turn.into(), 1.0));
        }
        for (index, &tooth) in now.teeth.row(gear).iter().enumerate() {
            let (right, down) = on_circle(index as f64 / TEETH as f64 + behind - 0.25);
            let pose = hub.nudged(RADIUS * right, RADIUS * down).scaled(0.66);
            frame.show(if tooth == 1 { SOUTH } else { NORTH }, pose);
            if index == 0 && tooth == 1 {
                frame.show(SCORE_MARK, pose.scaled(1.35).faded(turned));
            }
        }
    }
    let passes_on = |&left: &usize| before.is_some() && now.turns[left] * now.turns[left + 1] != 0;
    for left in (0..GEARS - 1).filter(passes_on) {
        let contact = Pose::between(hub_of(left), hub_of(left + 1), 0.5);
        frame.show(effects::SPARKLE, contact.scaled(0.9 * there_and_back(instant.phase(0, 2))));
    }
    frame
}
