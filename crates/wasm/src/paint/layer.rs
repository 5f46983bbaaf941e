//! A board's sprites, laid out once on a spare canvas so that a frame only copies rectangles.
//!
//! Drawing ten thousand sprites takes a canvas several frames. So it draws each kind once, and the
//! pixels are tiled here.

use gridstep_engine::scene::{Figure, Pose, Sprite, centre};
use gridstep_engine::{Area, Cell, Grid, State, Symbol};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::layout::{Layout, Rect};
use super::pen::{Painted, Pen, filling};

type Pixel = [u8; 4];

/// The opacity that the shades of a piece rise from.
const FAINTEST: f64 = 0.14;

/// A board, and the number in each of its cells if any of its symbols shows that.
#[derive(Clone)]
pub struct Cells {
    pub symbols: Grid,
    pub numbers: Option<Grid<Option<i32>>>,
    /// The number that gets the strongest shade.
    pub largest: i32,
}

impl Cells {
    pub fn plain(symbols: Grid) -> Self {
        Self { symbols, numbers: None, largest: 0 }
    }

    pub fn of(state: &dyn State) -> Self {
        let numbers = state.numbers();
        let largest = numbers.iter().flat_map(Grid::values).copied().fold(0, i32::max);
        Self { symbols: state.board(), numbers: numbers.map(|numbers| numbers.map(Some)), largest }
    }

    fn number(&self, cell: Cell) -> Option<i32> {
        self.numbers.as_ref()?[cell]
    }
}

/// The pixels of each symbol's sprite at one size.
pub struct Tiles {
    side: usize,
    dark: bool,
    /// Whether numbers are written on them.
    is_legible: bool,
    /// A tile to each shade of each symbol, after a blank one.
    pixels: Vec<Pixel>,
    starts: [usize; 256],
    symbols: [Option<&'static Symbol>; 256],
}

impl Tiles {
    /// `sprites` gives the one that is turned and shaded last.
    pub fn new(
        pen: &Pen,
        symbols: &'static [Symbol],
        sprites: fn(&Symbol) -> [Sprite; 2],
        layout: &Layout,
        dark: bool,
    ) -> Result<Self, JsValue> {
        let side = layout.tile();
        let pixels = vec![[0; 4]; side * side];
        let is_legible = layout.is_legible;
        let mut tiles =
            Self { side, dark, is_legible, pixels, starts: [0; 256], symbols: [None; 256] };
        let scratch = pen.spare(side, side)?;
        let whole = filling(side as f64);
        for symbol in symbols {
            tiles.starts[usize::from(symbol.byte)] = tiles.pixels.len();
            tiles.symbols[usize::from(symbol.byte)] = Some(symbol);
            let [under, over] = sprites(symbol);
            for shade in 1..=symbol.shade_count() {
                let strength =
                    FAINTEST + (1.0 - FAINTEST) * shade as f64 / symbol.shade_count() as f64;
                scratch.clear();
                scratch.draw(under, whole, dark)?;
                scratch.draw(over, whole.turned(symbol.turn.into()).faded(strength), dark)?;
                let image = scratch.context.get_image_data(0.0, 0.0, side as f64, side as f64)?;
                tiles.pixels.extend_from_slice(image.data().as_chunks().0);
            }
        }
        Ok(tiles)
    }

    fn start_of(&self, cells: &Cells, cell: Cell) -> usize {
        let byte = usize::from(cells.symbols[cell]);
        let shade = || Some(self.symbols[byte]?.shade_of(cells.number(cell)?, cells.largest));
        self.starts[byte] + shade().unwrap_or(0) * self.side * self.side
    }

    fn lay(&self, cells: &Cells, area: &Area) -> Vec<Pixel> {
        let side = self.side;
        let mut pixels = Vec::with_capacity(area.rows.len() * area.columns.len() * side * side);
        let mut starts = Vec::new();
        for row in area.rows.clone() {
            starts.clear();
            // A board can have a million cells, and then has no numbers.
            if cells.numbers.is_some() {
                starts.extend(
                    area.columns.clone().map(|column| self.start_of(cells, Cell::new(row, column))),
                );
            } else {
                let symbols = &cells.symbols.row(row)[area.columns.clone()];
                starts.extend(symbols.iter().map(|&symbol| self.starts[usize::from(symbol)]));
            }
            if side == 1 {
                pixels.extend(starts.iter().map(|&start| self.pixels[start]));
                continue;
            }
            for line in 0..side {
                for start in &starts {
                    pixels.extend_from_slice(&self.pixels[start + line * side..][..side]);
                }
            }
        }
        pixels
    }

    fn write_numbers(&self, sheet: &Pen, cells: &Cells, area: &Area) -> Painted {
        let side = self.side as f64;
        for cell in area.cells().take_while(|_| self.is_legible && cells.numbers.is_some()) {
            let ink =
                self.symbols[usize::from(cells.symbols[cell])].and_then(|symbol| symbol.numeral);
            if let Some((number, ink)) = cells.number(cell).zip(ink) {
                let (x, y) =
                    centre(Cell::new(cell.row - area.rows.start, cell.column - area.columns.start));
                let pose = Pose::new((x * side, y * side), side);
                sheet.draw_figure(&Figure::number(number, ink, pose), |pose| pose, self.dark)?;
            }
        }
        Ok(())
    }
}

pub struct Layer {
    sheet: Pen,
    /// The cells on the sheet.
    area: Area,
    /// What the sheet shows, as its owner counts it.
    version: Option<usize>,
}

impl Layer {
    pub fn new(pen: &Pen) -> Result<Self, JsValue> {
        Ok(Self { sheet: pen.spare(1, 1)?, area: Area::default(), version: None })
    }

    pub fn forget(&mut self) {
        self.version = None;
    }

    pub fn holds(&self, version: usize) -> bool {
        self.version == Some(version)
    }

    /// Makes the sheet show this version of the board, unless it does already.
    pub fn update(
        &mut self,
        version: usize,
        cells: impl FnOnce() -> Cells,
        area: &Area,
        tiles: &Tiles,
    ) -> Painted {
        if self.holds(version) && self.area == *area || area.is_empty() {
            return Ok(());
        }
        let (width, height) = (area.columns.len() * tiles.side, area.rows.len() * tiles.side);
        let cells = cells();
        let pixels = tiles.lay(&cells, area);
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)?;
        self.sheet.resize(width, height);
        self.sheet.context.put_image_data(&image, 0.0, 0.0)?;
        tiles.write_numbers(&self.sheet, &cells, area)?;
        (self.version, self.area) = (Some(version), area.clone());
        Ok(())
    }

    /// Copies the cells of `area` to the canvas, moved by `shift` pixels.
    pub fn copy(&self, pen: &Pen, layout: &Layout, area: &Area, shift: (f64, f64)) -> Painted {
        let area = area.intersection(&self.area);
        if area.is_empty() {
            return Ok(());
        }
        let pixels = |cells: usize| (cells * layout.tile()) as f64;
        let Rect { x, y, width, height } = layout.rect(&area);
        pen.context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.sheet.canvas,
            pixels(area.columns.start - self.area.columns.start),
            pixels(area.rows.start - self.area.rows.start),
            pixels(area.columns.len()),
            pixels(area.rows.len()),
            x + shift.0,
            y + shift.1,
            width,
            height,
        )
    }
}
