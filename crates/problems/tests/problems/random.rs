//! Seeded strategies for games of every shape.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::plain;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8972);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub rows: Vec<String>,
    pub keys: String,
    rules: fn(&[&str], &str) -> String,
}

impl Sample {
    pub fn text(&self) -> String {
        let (rows, columns) = (self.rows.len(), self.rows[0].len());
        format!("{rows} {columns}\n{}\n{}\n", self.rows.join("\n"), self.keys)
    }

    /// What the plain implementation prints after this many keys.
    pub fn answer(&self, moves: usize) -> String {
        (self.rules)(&self.rows.iter().map(String::as_str).collect::<Vec<_>>(), &self.keys[..moves])
    }
}

/// Sizes on both sides of a word's 64 bits, and small ones where more happens.
pub fn any_size() -> impl Strategy<Value = (usize, usize)> + Clone {
    let side = || prop_oneof![select(&[1, 63, 64, 65, 100, 129]), 1..12_usize];
    prop_oneof![4 => (1..12_usize, side()), 1 => (side(), side())]
}

fn lines(cells: &[u8], columns: usize) -> Vec<String> {
    cells.chunks(columns).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

/// Robots keep clear of the player at first, or most games would end on their first move.
pub fn arduino(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Sample> {
    let moves = vec(0..9_usize, 0..60);
    let parts = (size, any::<Index>(), select(&[1, 5, 30, 90, 100]), 0..40_i32, moves);
    parts.prop_perturb(|((rows, columns), start, density, clearance, moves), mut rng| {
        let point = |index: usize| ((index / columns) as i32, (index % columns) as i32);
        let mut player = point(start.index(rows * columns));
        let clearance = clearance % (rows.max(columns) as i32 / 2 + 1);
        let cell = |(y, x): (i32, i32)| match (y - player.0).abs().max((x - player.1).abs()) {
            0 => b'I',
            gap if gap > clearance && rng.random_range(0..100) < density => b'R',
            _ => b'.',
        };
        let cells: Vec<u8> = (0..rows * columns).map(point).map(cell).collect();
        let mut keys = String::new();
        for key in moves {
            let to = (player.0 + plain::NUMBER_PAD[key].0, player.1 + plain::NUMBER_PAD[key].1);
            if (0..rows as i32).contains(&to.0) && (0..columns as i32).contains(&to.1) {
                player = to;
                keys += &(key + 1).to_string();
            }
        }
        Sample { rows: lines(&cells, columns), keys, rules: plain::arduino }
    })
}

pub fn sokoban(
    size: impl Strategy<Value = (usize, usize)>,
    moves: Range<usize>,
) -> impl Strategy<Value = Sample> {
    let mixes = select(&["....#+bB", "..........+++b", "++++++++Bb", ".+"]);
    let parts = (size, any::<Index>(), mixes, vec(select(&['U', 'D', 'L', 'R']), moves));
    parts.prop_perturb(|((rows, columns), start, mix, keys), mut rng| {
        let mut pick = |from: &str| from.as_bytes()[rng.random_range(0..from.len())];
        let mut cells: Vec<u8> = (0..rows * columns).map(|_| pick(mix)).collect();
        cells[(start.index(rows * columns) + 1) % (rows * columns)] = b'b';
        cells[start.index(rows * columns)] = pick("wW");
        let keys = String::from_iter(keys);
        Sample { rows: lines(&cells, columns), keys, rules: plain::sokoban }
    })
}

pub fn any_game() -> impl Strategy<Value = Sample> {
    prop_oneof![arduino(any_size()), sokoban(any_size(), 0..60)]
}
