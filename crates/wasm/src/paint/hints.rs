//! Hints over a position: cells to keep away from, and where pieces are about to go.

use gridstep_engine::scene::{Figure, Pose, angle, effects};
use gridstep_engine::{Area, Cell, Direction};

#[derive(Default)]
pub struct Hints {
    pub crosses: Vec<Cell>,
    pub arrows: Vec<(Cell, Direction)>,
    /// A piece that the user has picked up.
    pub chosen: Option<Cell>,
}

impl Hints {
    /// Arrows are about the next move, and would confuse the picture of one that is under way.
    pub fn figures(&self, visible: &Area, is_at_rest: bool) -> Vec<Figure> {
        let crosses = self.crosses.iter().filter(|&&cell| visible.contains(cell));
        let mut figures: Vec<_> =
            crosses.map(|&cell| Figure::Sprite(effects::CROSS, Pose::on(cell))).collect();
        figures.extend(self.chosen.map(|cell| Figure::Sprite(effects::DISPUTED, Pose::on(cell))));
        let arrows = self.arrows.iter().filter(|(cell, _)| is_at_rest && visible.contains(*cell));
        let poses = arrows.map(|&(cell, way)| Pose::on(cell).toward(way, 0.62).turned(angle(way)));
        figures.extend(poses.map(|pose| Figure::Sprite(effects::ARROW, pose)));
        figures
    }
}
