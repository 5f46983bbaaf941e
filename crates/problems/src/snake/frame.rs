//! The snake as one stroke through its cells, along which its head, joints and tail slide.

use super::*;

/// In cells.
const GIRTH: f64 = 0.62;
const TIP_GIRTH: f64 = 0.26;
const OUTLINE: f64 = 0.08;
const TAPER: f64 = 1.2;
const TAPER_PIECES: usize = 8;

/// The centres of the cells that the snake touches in one second, and the stretch of them that it
/// covers now. Distances are in cells from the first.
struct Track {
    centres: Vec<Point>,
    tail: f64,
    head: f64,
}

impl Track {
    fn at(&self, distance: f64) -> Point {
        let last = self.centres.len() - 1;
        let index = (distance as usize).min(last);
        between(self.centres[index], self.centres[last.min(index + 1)], distance - index as f64)
    }

    fn points(&self, from: f64, to: f64) -> Vec<Point> {
        let inside = self.centres.iter().take(to.ceil() as usize).skip(from as usize + 1);
        [self.at(from)].into_iter().chain(inside.copied()).chain([self.at(to)]).collect()
    }
}

pub fn frame(_: &Case, before: Option<&Snake>, now: &Snake, instant: &Instant) -> Frame {
    let old = before.unwrap_or(now);
    let phases = if now.heading != old.heading || now.crash.is_some() { 2 } else { 1 };
    let has_moved = now.head() != old.head();
    let has_eaten = now.body.len() > old.body.len();
    let crawled = if has_moved { eased(instant.phase(0, phases)) } else { 0.0 };

    let cells = old.body.iter().copied().chain(has_moved.then(|| now.head()));
    let track = Track {
        centres: cells.map(centre).collect(),
        tail: if has_eaten { 0.0 } else { crawled },
        head: (old.body.len() - 1) as f64 + crawled,
    };
    let quarter = if now.heading == old.heading.turned_left() { -0.25 } else { 0.25 };
    let turned =
        if now.heading == old.heading { 0.0 } else { quarter * eased(instant.phase(1, 2)) };
    let mut head = Pose::new(track.at(track.head), 0.94).turned(angle(old.heading) + turned);
    let mut frame = Frame { focus: head.centre, ..Frame::default() };

    if has_eaten {
        frame.show(art::APPLE, Pose::on(now.head()).scaled(1.0 - crawled.powi(3)));
        head = head.scaled(1.0 + 0.2 * there_and_back(crawled));
    }
    draw_body(&track, head, instant, &mut frame.above);
    let shock = if now.crash.is_some() { instant.phase(1, 2) } else { 0.0 };
    if let Some(crash) = now.crash {
        head = head.toward(now.heading, 0.3 * eased(instant.phase(0, 2)) - 0.18 * eased(shock));
        draw_crash(now, crash, shock, &mut frame);
    }
    frame.show(if shock > 0.0 { art::DAZED_HEAD } else { art::HEAD }, head);
    frame
}

fn draw_body(track: &Track, head: Pose, instant: &Instant, figures: &mut Vec<Figure>) {
    let taper = TAPER.min(track.head - track.tail);
    let piece = |index: usize| track.tail + taper * index as f64 / TAPER_PIECES as f64;
    for (ink, margin) in [(art::OUTLINE, OUTLINE), (art::SKIN, 0.0)] {
        for index in 0..=TAPER_PIECES {
            let end = if index == TAPER_PIECES { track.head } else { piece(index + 1) };
            let girth = TIP_GIRTH + (GIRTH - TIP_GIRTH) * index as f64 / TAPER_PIECES as f64;
            let points = track.points(piece(index), end);
            figures.push(Figure::Stroke { points, ink, width: girth + margin });
        }
    }
    if !instant.is_detailed {
        return;
    }
    let joints =
        (1..).map(|back| track.head - f64::from(back)).take_while(|&at| at > track.tail + 0.5);
    let in_view = |&(x, y): &Point| instant.visible.contains(Cell::new(y as usize, x as usize));
    let shown = joints.map(|at| track.at(at)).filter(in_view);
    figures.extend(shown.map(|at| Figure::Sprite(art::JOINT, Pose::new(at, 1.0))));

    // A snake of one cell wears its rattle right behind its head.
    let (right, down) = on_circle(head.turn);
    let behind = 0.36 * (1.0 - (track.head - track.tail)).max(0.0);
    let rattle = Pose::new(track.at(track.tail), 1.0).nudged(-right * behind, -down * behind);
    figures.push(Figure::Sprite(art::RATTLE, rattle.scaled(1.0 - behind)));
}

/// Marks what was hit: a cell, or a stretch of the board's edge.
fn draw_crash(now: &Snake, crash: Crash, shock: f64, frame: &mut Frame) {
    if shock == 0.0 {
        return;
    }
    let hit = Pose::on(now.head()).toward(now.heading, 1.0);
    if crash == Crash::Wall {
        frame.outside.push(effects::edge(now.head(), now.heading, shock));
    } else {
        frame.show(effects::OBSTACLE, hit.faded(shock));
    }
    let impact = Pose::on(now.head()).toward(now.heading, 0.5);
    frame.outside.push(Figure::Sprite(effects::BLAST, impact.scaled(0.7 * there_and_back(shock))));
}
