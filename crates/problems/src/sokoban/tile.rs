//! The judge's symbols, each of which is a kind of ground and what stands on it.

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';
pub const TARGET: u8 = b'+';
pub const BOX: u8 = b'b';
pub const PLACED_BOX: u8 = b'B';
pub const WORKER: u8 = b'w';
pub const WORKER_ON_TARGET: u8 = b'W';

const IS_FREE: u8 = 1;
const HAS_BOX: u8 = 2;
const HAS_TARGET: u8 = 4;

/// A table, because comparisons would compile to branches that cannot be predicted.
const TRAITS: [u8; 256] = {
    let mut traits = [0; 256];
    traits[FLOOR as usize] = IS_FREE;
    traits[TARGET as usize] = IS_FREE | HAS_TARGET;
    traits[BOX as usize] = HAS_BOX;
    traits[PLACED_BOX as usize] = HAS_BOX | HAS_TARGET;
    traits[WORKER_ON_TARGET as usize] = HAS_TARGET;
    traits
};

pub fn is_free(symbol: u8) -> bool {
    TRAITS[usize::from(symbol)] & IS_FREE != 0
}

pub fn has_box(symbol: u8) -> bool {
    TRAITS[usize::from(symbol)] & HAS_BOX != 0
}

pub fn has_target(symbol: u8) -> bool {
    TRAITS[usize::from(symbol)] & HAS_TARGET != 0
}

/// The same ground with nothing on it.
pub fn bare(symbol: u8) -> u8 {
    if symbol == WALL { WALL } else { [FLOOR, TARGET][usize::from(has_target(symbol))] }
}

pub fn with_box(symbol: u8) -> u8 {
    [BOX, PLACED_BOX][usize::from(has_target(symbol))]
}

pub fn with_worker(symbol: u8) -> u8 {
    [WORKER, WORKER_ON_TARGET][usize::from(has_target(symbol))]
}
