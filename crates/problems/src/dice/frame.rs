//! A command in two parts: the die tips over, and then a number flies between cell and bottom face.

use super::*;

/// The roll takes one, and the flight two.
pub const PHASES: usize = 3;
/// In cells.
const DIE_SIDE: f64 = 0.76;

/// Each face's name, and its column and row in the unfolded die.
fn unfolded(face: Face) -> (Text, Point) {
    match face {
        Face::North => (Text("north", "북"), (1.0, 0.0)),
        Face::West => (Text("west", "서"), (0.0, 1.0)),
        Face::Top => (Text("top", "위"), (1.0, 1.0)),
        Face::East => (Text("east", "동"), (2.0, 1.0)),
        Face::South => (Text("south", "남"), (1.0, 2.0)),
        Face::Bottom => (Text("bottom", "바닥"), (1.0, 3.0)),
    }
}

fn in_panel(face: Face, instant: &Instant) -> Pose {
    let (_, (column, row)) = unfolded(face);
    instant.panel.nudged(column, row)
}

fn label(number: i32, ink: Ink, pose: Pose) -> Figure {
    Figure::Label { text: number.to_string(), ink, pose, room: 1.3 }
}

fn token(number: i32, pose: Pose) -> [Figure; 2] {
    [Figure::Sprite(art::TOKEN, pose), label(number, art::ON_TOKEN, pose.scaled(0.44))]
}

pub fn frame(case: &Case, before: Option<&Dice>, now: &Dice, instant: &Instant) -> Frame {
    let last = before.and_then(|before| Some((before, command(case, instant.done - 1)?.0)));
    let mut frame = Frame { focus: centre(now.at), ..Frame::default() };
    let roll = last.filter(|(before, _)| before.at != now.at && instant.t < 1.0);
    let Some((before, way)) = roll else {
        let mut die = Pose::on(now.at);
        if let Some((_, way)) = last.filter(|(before, _)| before.at == now.at) {
            frame.outside.push(effects::edge(now.at, way, instant.t));
            die = die.toward(way, 0.14 * there_and_back(instant.t));
        }
        draw_die(now.faces, die, Direction::RIGHT, 0.0, &mut frame.above);
        // The die hides its cell, so a number there peeps out at the corner.
        if now.map[now.at] != 0 {
            frame.above.extend(token(now.map[now.at], corner(Pose::on(now.at))));
        }
        draw_panel(now.faces, None, instant, &mut frame);
        return frame;
    };

    let tipped = eased(instant.phase(0, PHASES));
    let flown = eased((instant.phase(1, PHASES) + instant.phase(2, PHASES)) / 2.0);
    let is_taken = before.map[now.at] != 0;
    frame.focus = between(centre(before.at), centre(now.at), tipped);
    frame.past = if flown == 0.0 || !is_taken { 1.0 } else { 0.0 };
    draw_die(before.faces, Pose::new(frame.focus, 1.0), way, tipped, &mut frame.above);
    draw_panel(before.faces, Some((way, tipped)), instant, &mut frame);
    if flown > 0.0 {
        let (cell, bottom) =
            (corner(Pose::on(now.at)), in_panel(Face::Bottom, instant).scaled(0.9));
        let along = if is_taken { flown } else { 1.0 - flown };
        let side = cell.side + (bottom.side - cell.side) * along;
        let flying = Pose::new(between(cell.centre, bottom.centre, along), side);
        let lift = there_and_back(flown);
        let lifted = flying.scaled(1.0 + 0.5 * lift).nudged(0.0, -0.5 * lift);
        frame.outside.extend(token(now.faces[Face::Bottom], lifted));
    }
    frame
}

fn corner(cell: Pose) -> Pose {
    cell.nudged(0.3, 0.3).scaled(0.52)
}

/// From above, a tipping die shows less and less of its top, and more of the side behind.
fn draw_die(faces: Faces, pose: Pose, way: Direction, tipped: f64, figures: &mut Vec<Figure>) {
    let (sinking, rising) = on_circle(tipped / 4.0);
    let die = pose.scaled(DIE_SIDE * (1.0 + 0.12 * there_and_back(tipped)));
    let stretched = |pose: Pose, length| Pose {
        stretch: if way.down == 0 { (length, 1.0) } else { (1.0, length) },
        ..pose
    };
    let shadow = stretched(die, rising + sinking).nudged(0.03, 0.07);
    figures.push(Figure::Sprite(art::DIE_SHADOW, shadow));
    let behind = Face::toward(way.reversed());
    let shown = [(Face::Top, sinking, rising / 2.0), (behind, rising, -sinking / 2.0)];
    for (face, length, offset) in shown {
        if length > 0.01 {
            let pose = stretched(die.toward(way, offset), length);
            figures.extend([
                Figure::Sprite(art::FACE, pose),
                label(faces[face], art::ON_DIE, pose.scaled(0.62)),
                Figure::Sprite(art::SHADE, pose.faded(0.5 * (1.0 - length))),
            ]);
        }
    }
}

/// During a roll, the numbers slide to their new faces.
fn draw_panel(faces: Faces, roll: Option<(Direction, f64)>, instant: &Instant, frame: &mut Frame) {
    let ink = |face| if face == Face::Top { art::ON_DIE } else { art::ON_SIDE };
    for face in Face::ALL {
        let sprite = match face {
            Face::Top => art::FACE,
            Face::Bottom => art::BOTTOM_FACE,
            _ => art::SIDE_FACE,
        };
        let (pose, name) = (in_panel(face, instant), unfolded(face).0.say(instant.language));
        let foot = pose.nudged(0.0, 0.29).scaled(0.22);
        let caption = Figure::Label { text: name.into(), ink: ink(face), pose: foot, room: 3.7 };
        frame.outside.extend([Figure::Sprite(sprite, pose.scaled(0.95)), caption]);
    }
    for face in Face::ALL {
        let (next, progress) = roll.map_or((face, 0.0), |(way, tipped)| (face.after(way), tipped));
        let at = between(in_panel(face, instant).centre, in_panel(next, instant).centre, progress);
        let pose = Pose { centre: at, ..instant.panel }.nudged(0.0, -0.1).scaled(0.5);
        frame.outside.push(label(faces[face], ink(if progress < 0.5 { face } else { next }), pose));
    }
}
