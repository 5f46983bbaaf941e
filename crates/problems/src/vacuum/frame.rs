//! A step of the robot in its phases: any first cleaning, then a turn, then a move.

use super::*;

pub fn frame(_: &Case, before: Option<&Vacuum>, now: &Vacuum, instant: &Instant) -> Frame {
    let mut frame = Frame { focus: centre(now.at), ..Frame::default() };
    let Some(before) = before else {
        frame.lay(art::DUST, Pose::on(now.at));
        frame.show(art::ROBOT, Pose::on(now.at).turned(angle(now.direction())));
        return frame;
    };
    let (turns, moves) = (now.heading != before.heading, now.at != before.at);
    let first = usize::from(before.is_on_dirt());
    let phases = first + 1 + usize::from(turns && moves);
    let (turning, moving) = (instant.phase(first, phases), instant.phase(phases - 1, phases));

    frame.focus = between(centre(before.at), centre(now.at), eased(moving));
    let turn = angle(before.direction()) - if turns { 0.25 * eased(turning) } else { 0.0 };
    let mut robot = Pose::new(frame.focus, 1.0).turned(turn);
    let mut sparkles = Vec::new();
    let mut clean = |cell: Cell, progress: f64| {
        frame.lay(art::DUST, Pose::on(cell).faded(1.0 - progress * progress));
        for (right, down, size) in [(0.36, -0.36, 0.34), (-0.38, 0.34, 0.24)] {
            let sparkle =
                Pose::on(cell).nudged(right, down).scaled(size * there_and_back(progress));
            sparkles.push(Figure::Sprite(effects::SPARKLE, sparkle));
        }
    };
    if before.is_on_dirt() {
        clean(before.at, instant.phase(0, phases));
    }
    if turns && moves {
        clean(now.at, moving);
    }
    if now.is_stopped {
        let back = now.direction().reversed();
        robot = robot.toward(back, 0.16 * there_and_back(moving));
        if let Some(wall) = now.room.neighbour(now.at, back) {
            frame.show(effects::OBSTACLE, Pose::on(wall).faded(moving));
        }
    }
    let is_asleep = now.is_stopped && moving > 0.5;
    frame.show(if is_asleep { art::SLEEPING_ROBOT } else { art::ROBOT }, robot);
    frame.above.extend(sparkles);
    frame
}
