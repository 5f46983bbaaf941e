//! Boxes that can never be pushed again.

use super::{Map, Spot, WALL};

/// Takes every box for frozen, then thaws those with a free axis until none is left to thaw.
pub fn frozen(map: &Map, dead: &[bool], boxes: &[Spot]) -> Vec<Spot> {
    let mut stuck = map.blocked_by(boxes);
    let mut pending = boxes.to_vec();
    while let Some(spot) = pending.pop() {
        let around @ [up, down, left, right] = map.around(spot);
        let is_open = |a: Spot, b: Spot| !(stuck[a] | stuck[b] | dead[a] & dead[b]);
        if stuck[spot] && (is_open(up, down) || is_open(left, right)) {
            stuck[spot] = false;
            pending.extend(around.into_iter().filter(|&next| stuck[next] && next != WALL));
        }
    }
    boxes.iter().copied().filter(|&spot| stuck[spot]).collect()
}
