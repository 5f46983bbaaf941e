//! Countries that grow greener with their people. Gates open between them, and a line rings each group.

use super::*;

pub const COUNTRY: u8 = b'*';

pub const SYMBOLS: &[Symbol] =
    &[Symbol::piece(COUNTRY, Text("a country’s people", "나라의 인구"), FLOOR, LAND).shaded(100)];

const MEADOW: Ink = Ink("#74c99a", "#1f7a56");
const PEOPLE: Ink = Ink("#2c8a5c", "#7fdcae");
const BORDER: Ink = Ink("#6d4fd6", "#b9a5ff");

const LAND: Sprite = Sprite::square(&MEADOW).up_close(&[
    Rect(MEADOW, [1.5, 1.5, 29.0, 29.0, 4.0]),
    Line(PEOPLE, 2.2, "M12 24.5h.01M16 24.5h.01M20 24.5h.01"),
    Line(PEOPLE, 2.8, "M12 27.8v.6M16 27.8v.6M20 27.8v.6"),
]);

/// It lies across a border that runs up and down.
const GATE: Sprite = Sprite::new(&[
    Rect(BORDER, [11.0, 13.0, 10.0, 6.0, 3.0]),
    Line(Ink("#ffffff", "#1d2433"), 0.9, "M13 16h6m-4.5-1.4L13 16l1.5 1.4m3-2.8L19 16l-1.5 1.4"),
]);

/// The borders open in the first half of a day, and the people move in the second.
pub fn frame(
    case: &Case,
    before: Option<&Population>,
    now: &Population,
    instant: &Instant,
) -> Frame {
    let Some(before) = before else { return Frame::default() };
    let mut frame = Frame::blending(instant.phase(1, 2));
    let mut group_of = now.people.map(|_| None);
    for (index, group) in now.groups.iter().enumerate() {
        for &cell in group {
            group_of[cell] = Some(index);
        }
    }
    for cell in instant.in_view(now.groups.iter().flatten().copied()) {
        let is_edge =
            |way| group_of.neighbour(cell, way).is_none_or(|next| group_of[next] != group_of[cell]);
        frame.above.extend(effects::outline(cell, BORDER, is_edge));
    }
    if instant.is_legible {
        let borders = before.open_borders(case).into_iter();
        for (one, other) in borders.filter(|(one, _)| instant.visible.contains(*one)) {
            let gate = Pose::between(one, other, 0.5).turned(angle(Direction::toward(one, other)));
            frame.show(GATE, gate.scaled(eased(instant.phase(0, 2))));
        }
    }
    frame
}
