//! One key told as events, and those events as a frame.

use crate::scene::{
    Figure, Frame, Instant, Pose, Sprite, eased, effects, on_circle, there_and_back,
};
use crate::{Area, Cell, Direction, Phrase};

pub struct Script {
    /// What the key does, and why.
    pub sentence: Phrase,
    /// The way the player is told to go.
    pub heading: Direction,
    /// Phases follow one another; the events of one phase happen together.
    pub phases: Vec<Vec<Event>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player steps to a cell, or hops on the spot.
    Walk { from: Cell, to: Cell },
    /// The player stays put, because of `obstacle` or, without one, the edge of the board.
    Bump { obstacle: Option<Cell> },
    /// Every piece in the area but the player goes one step.
    Slide { from: Area, by: Direction },
    /// The pieces that met here vanish.
    Explode { at: Cell, pieces: usize },
    /// A piece has come to where it belongs.
    Settle { at: Cell },
    /// The player is knocked over.
    Lose,
    /// Sparks fly round the player.
    Win,
}

/// `player` is where the player ends up.
pub fn animate(
    script: Option<&Script>,
    player: Cell,
    sprite: fn(Direction) -> Sprite,
    instant: &Instant,
) -> Frame {
    let heading = script.map(|script| script.heading).unwrap_or_default();
    let player = Pose::on(player).stretched(if heading.right < 0 { -1.0 } else { 1.0 }, 1.0);
    let mut animation =
        Animation { frame: Frame { focus: player.centre, ..Frame::default() }, player, heading };
    let phases = script.map_or(&[][..], |script| &script.phases);
    for (index, events) in phases.iter().enumerate() {
        for event in events {
            animation.show(event, instant.phase(index, phases.len()), &instant.visible);
        }
    }
    let Animation { mut frame, player, .. } = animation;
    frame.lay(sprite(heading), player);
    frame.past = if frame.slides.is_empty() { 0.0 } else { 1.0 };
    frame
}

struct Animation {
    frame: Frame,
    player: Pose,
    heading: Direction,
}

impl Animation {
    fn show(&mut self, event: &Event, progress: f64, visible: &Area) {
        let Self { frame, player, heading } = self;
        let (eased, there_and_back) = (eased(progress), there_and_back(progress));
        match *event {
            Event::Walk { from, to } if from == to => {
                *player = player.nudged(0.0, -0.12 * there_and_back);
            }
            Event::Walk { from, to } => {
                *player = player.toward(Direction::toward(to, from), 1.0 - eased);
                frame.focus = player.centre;
            }
            Event::Slide { ref from, by } if progress < 1.0 => {
                let shift = (f64::from(by.right) * eased, f64::from(by.down) * eased);
                frame.slides.push((from.clone(), shift));
            }
            Event::Slide { .. } => {}
            _ if progress == 0.0 => {}
            Event::Bump { obstacle } => {
                *player = player.toward(*heading, 0.22 * there_and_back);
                let flash = |at| {
                    Figure::Sprite(effects::OBSTACLE, Pose::on(at).faded((2.0 * progress).min(1.0)))
                };
                frame.above.extend(obstacle.map(flash));
            }
            Event::Explode { at, .. } if visible.contains(at) => {
                frame.lay(effects::SCORCH, Pose::on(at).scaled(0.7));
                if progress < 1.0 {
                    let blast =
                        Pose::on(at).scaled(0.9 + 0.8 * eased).faded(1.0 - progress.powi(3));
                    frame.show(effects::BLAST, blast);
                }
            }
            Event::Explode { .. } => {}
            Event::Settle { at } => {
                let ripple = Pose::on(at).scaled(0.9 + 0.6 * eased).faded(1.0 - eased);
                frame.show(effects::SETTLE, ripple);
            }
            Event::Lose => {
                frame.lay(effects::DEFEAT, player.scaled(0.6 + 0.75 * eased));
                let knocked = player.nudged(-0.26 * eased, -0.26 * eased);
                *player = knocked.scaled(1.0 - 0.25 * eased).turned(-0.1 * eased);
            }
            Event::Win => {
                for (index, size) in [0.34, 0.2, 0.28, 0.2, 0.32, 0.22, 0.26].iter().enumerate() {
                    let (right, down) = on_circle((index as f64 + eased) / 7.0);
                    let spark = player.nudged(0.7 * eased * right, 0.7 * eased * down);
                    frame.show(effects::SPARKLE, spark.scaled(size * eased));
                }
                *player = player.nudged(0.0, -0.25 * there_and_back);
            }
        }
    }
}
