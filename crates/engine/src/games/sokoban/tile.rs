//! The judge's symbols, each of which is a kind of ground and what stands on it.

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';
pub const TARGET: u8 = b'+';
pub const BOX: u8 = b'b';
pub const PLACED_BOX: u8 = b'B';
pub const WORKER: u8 = b'w';
pub const WORKER_ON_TARGET: u8 = b'W';

pub fn is_free(symbol: u8) -> bool {
    matches!(symbol, FLOOR | TARGET)
}

pub fn has_box(symbol: u8) -> bool {
    matches!(symbol, BOX | PLACED_BOX)
}

pub fn has_target(symbol: u8) -> bool {
    matches!(symbol, TARGET | PLACED_BOX | WORKER_ON_TARGET)
}

/// The same ground with nothing on it.
pub fn bare(symbol: u8) -> u8 {
    match symbol {
        WALL => WALL,
        _ if has_target(symbol) => TARGET,
        _ => FLOOR,
    }
}

pub fn with_box(symbol: u8) -> u8 {
    if has_target(symbol) { PLACED_BOX } else { BOX }
}

pub fn with_worker(symbol: u8) -> u8 {
    if has_target(symbol) { WORKER_ON_TARGET } else { WORKER }
}
