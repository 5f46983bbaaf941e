//! Tiles that warm from cream to plum as they grow, slide in a tray, and swell when they merge.

use super::*;

const TRAY: Sprite = Sprite::square(&Ink("#e9e2d9", "#2c2935"))
    .up_close(&[Rect(Ink("#d8cfc4", "#1c1a22"), WHOLE), Rect(Ink("#e9e2d9", "#2c2935"), FACE)]);
const FACE: [f32; 5] = [1.5, 1.5, 29.0, 29.0, 4.0];

macro_rules! tile {
    ($byte:literal, $colour:literal, $ink:expr) => {
        Symbol::piece(
            $byte,
            Text("tile", "블록"),
            TRAY,
            Sprite::square(&Ink::fixed($colour)).up_close(&[
                Rect(SHADOW, [1.5, 2.7, 29.0, 29.0, 4.0]),
                Rect(Ink::fixed($colour), FACE),
            ]),
        )
        .numbered($ink)
    };
}

/// After the empty cell, one for each power of two that the judge's tiles can reach. The last also
/// serves for all beyond.
pub const SYMBOLS: &[Symbol] = &[
    Symbol::ground(b'0', Text("empty", "빈 칸"), TRAY),
    tile!(b'a', "#fff6dc", DARK),
    tile!(b'b', "#ffe3a1", DARK),
    tile!(b'c', "#ffc163", DARK),
    tile!(b'd', "#ff9b57", DARK),
    tile!(b'e', "#d9482f", WHITE),
    tile!(b'f', "#c42f63", WHITE),
    tile!(b'g', "#9636b0", WHITE),
    tile!(b'h', "#5b46c9", WHITE),
    tile!(b'i', "#1f6fc2", WHITE),
    tile!(b'j', "#0f8174", WHITE),
    tile!(b'k', "#3f7d1c", WHITE),
    tile!(b'l', "#80700a", WHITE),
    tile!(b'm', "#8a4a24", WHITE),
    tile!(b'n', "#5f6b80", WHITE),
    tile!(b'o', "#55204f", WHITE),
];

pub fn symbol_of(tile: i32) -> &'static Symbol {
    &SYMBOLS[(tile.max(1).ilog2() as usize).min(SYMBOLS.len() - 1)]
}

pub fn frame(_: &Case, before: Option<&Merge>, now: &Merge, instant: &Instant) -> Frame {
    let Some(before) = before.filter(|_| instant.t < 1.0) else { return Frame::default() };
    let slid = eased((1.5 * instant.t).min(1.0));
    let swell = 0.18 * there_and_back(instant.phase(2, 3));
    let mut frame = if slid < 1.0 { Frame::without_pieces() } else { Frame::default() };
    let mut draw = |tile: i32, pose: Pose| {
        let symbol = symbol_of(tile);
        frame.show(symbol.piece, pose);
        if instant.is_legible {
            frame.write(tile, symbol.numeral.unwrap_or(DARK), pose);
        }
    };
    slide(&before.tiles, before.plan[instant.done - 1], |from, to| {
        if slid < 1.0 {
            draw(before.tiles[from], Pose::between(from, to, slid));
        } else if now.tiles[to] > before.tiles[from] {
            draw(now.tiles[to], Pose::on(to).scaled(1.0 + swell));
        }
    });
    frame
}
