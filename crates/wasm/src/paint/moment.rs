//! One instant of a move: where the player is, which pieces are sliding, and what flashes.

use std::f64::consts::{PI, TAU};

use gridstep_engine::{Area, Cell, Direction, Event, Story};

use super::layout::Layout;
use super::pen::Pose;
use crate::art::{Sprite, effects};

pub struct Moment<'a> {
    pub player: Pose,
    /// The player's place without any hop or bump, for a view to follow.
    pub walker: (f64, f64),
    /// Pieces of the earlier position, and how many pixels they have come. Once all have arrived
    /// this is empty, and the later position is shown.
    pub slides: Vec<(&'a Area, (f64, f64))>,
    pub below: Vec<(Sprite, Pose)>,
    pub above: Vec<(Sprite, Pose)>,
}

impl<'a> Moment<'a> {
    /// `player` is where the player ends up. The phases share the time `t` equally.
    pub fn new(story: Option<&'a Story>, player: Cell, layout: &Layout, t: f64) -> Self {
        let player = Pose::new(layout.centre(player), layout.cell);
        let mut moment = Self {
            player,
            walker: player.centre,
            slides: Vec::new(),
            below: Vec::new(),
            above: Vec::new(),
        };
        let Some(Story { phases, heading, .. }) = story else { return moment };
        moment.player.mirrored = heading.right < 0;
        for (index, events) in phases.iter().enumerate() {
            let progress = (t * phases.len() as f64 - index as f64).clamp(0.0, 1.0);
            for event in events {
                moment.show(event, *heading, layout, progress);
            }
        }
        moment
    }

    fn show(&mut self, event: &'a Event, heading: Direction, layout: &Layout, progress: f64) {
        let pose = |cell| Pose::new(layout.centre(cell), layout.cell);
        let along = |way: Direction, far| (f64::from(way.right) * far, f64::from(way.down) * far);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let there_and_back = if progress < 1.0 { (PI * progress).sin() } else { 0.0 };
        match *event {
            Event::Walk { from, to } if from == to => {
                self.player = self.player.nudged(0.0, -0.12 * there_and_back);
            }
            Event::Walk { from, to } => {
                let (right, down) = along(Direction::toward(to, from), 1.0 - eased);
                self.player = self.player.nudged(right, down);
                self.walker = self.player.centre;
            }
            Event::Slide { ref from, by } if progress < 1.0 => {
                self.slides.push((from, along(by, (eased * layout.cell).round())));
            }
            Event::Slide { .. } => {}
            _ if progress == 0.0 => {}
            Event::Bump { obstacle } => {
                let (right, down) = along(heading, 0.22 * there_and_back);
                self.player = self.player.nudged(right, down);
                let opacity = (2.0 * progress).min(1.0);
                self.above.extend(obstacle.map(|at| (effects::OBSTACLE, pose(at).faded(opacity))));
            }
            Event::Explode { at, .. } if layout.visible.contains(at) => {
                self.below.push((effects::SCORCH, pose(at).scaled(0.7)));
                if progress < 1.0 {
                    let blast = pose(at).scaled(0.9 + 0.8 * eased).faded(1.0 - progress.powi(3));
                    self.above.push((effects::BLAST, blast));
                }
            }
            Event::Explode { .. } => {}
            Event::Settle { at } => {
                let ripple = pose(at).scaled(0.9 + 0.6 * eased).faded(1.0 - eased);
                self.above.push((effects::SETTLE, ripple));
            }
            Event::Lose => {
                self.below.push((effects::DEFEAT, self.player.scaled(0.6 + 0.75 * eased)));
                let knocked = self.player.nudged(-0.26 * eased, -0.26 * eased);
                self.player = Pose { turn: -0.1 * eased, ..knocked.scaled(1.0 - 0.25 * eased) };
            }
            Event::Win => {
                for (index, size) in [0.34, 0.2, 0.28, 0.2, 0.32, 0.22, 0.26].iter().enumerate() {
                    let (down, right) = (TAU * (index as f64 + eased) / 7.0).sin_cos();
                    let spark = self.player.nudged(0.7 * eased * right, 0.7 * eased * down);
                    self.above.push((effects::SPARKLE, spark.scaled(size * eased)));
                }
                self.player = self.player.nudged(0.0, -0.25 * there_and_back);
            }
        }
    }
}
