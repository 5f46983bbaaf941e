//! Hints over a position at rest: cells to keep away from, and where pieces are about to go.

use std::f64::consts::TAU;

use gridstep_engine::{Area, Cell, Direction, Game};

use super::pen::LEAST_DETAILED;
use super::{Layout, Painted, Pen, Pose};
use crate::art::{Art, effects};

#[derive(Default)]
pub struct Hints {
    pub crosses: Vec<Cell>,
    pub slides: Vec<(Area, Direction)>,
    /// A piece that the user has picked up.
    pub chosen: Option<Cell>,
}

impl Hints {
    /// On tiny cells they could not be made out, and would be very many.
    pub fn draw(
        &self,
        pen: &Pen,
        layout: &Layout,
        at_rest: Option<&dyn Game>,
        art: &Art,
        dark: bool,
    ) -> Painted {
        if layout.cell < LEAST_DETAILED {
            return Ok(());
        }
        let pose = |cell| Pose::new(layout.centre(cell), layout.cell);
        for &cell in self.crosses.iter().filter(|&&cell| layout.visible.contains(cell)) {
            pen.draw(effects::CROSS, pose(cell), dark)?;
        }
        self.chosen.map_or(Ok(()), |cell| pen.draw(effects::DISPUTED, pose(cell), dark))?;
        let Some(board) = at_rest.filter(|_| !self.slides.is_empty()).map(Game::board) else {
            return Ok(());
        };
        for (area, by) in &self.slides {
            let (down, right) = (f64::from(by.down), f64::from(by.right));
            let cells = area.intersection(&layout.visible).cells();
            for cell in cells.filter(|&cell| !(art.piece)(board[cell]).simple.is_empty()) {
                let turn = js_sys::Math::atan2(down, right) / TAU;
                pen.draw(
                    effects::ARROW,
                    Pose { turn, ..pose(cell).nudged(0.62 * right, 0.62 * down) },
                    dark,
                )?;
            }
        }
        Ok(())
    }
}
