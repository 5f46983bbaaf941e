//! Which of a position's moves deserve to be tried early.

use fixedbitset::FixedBitSet;

use super::{Choice, Features, Move, Rank};

/// Each says whether a move between these features is of the kind that it favours.
const IMPROVERS: [fn(&Features, &Features) -> bool; 7] = [
    |old, new| new.packed > old.packed && new.zones <= old.zones,
    |old, new| new.packed > old.packed,
    |old, new| new.zones < old.zones && new.packed >= old.packed,
    |old, new| keeps(old, new) && new.doorways < old.doorways,
    |old, new| keeps(old, new) && new.hotspots < old.hotspots,
    |old, new| keeps(old, new) && new.astray < old.astray,
    |old, new| keeps(old, new) && new.room > old.room,
];

fn keeps(old: &Features, new: &Features) -> bool {
    new.packed >= old.packed && new.zones <= old.zones
}

/// For each advisor, the ranks and moves that it favours. The last one breaks new ground: it takes
/// a box to where none has stood, which leads off a plateau where no feature improves.
pub fn favourites(
    own: &Features,
    choices: &[Choice],
    trodden: &FixedBitSet,
) -> [Vec<(Rank, Move)>; 8] {
    let mut lists = <[Vec<_>; 8]>::default();
    for choice in choices {
        let improves = IMPROVERS.iter().map(|improves| improves(own, &choice.features));
        let verdicts = improves.chain([!trodden.contains(choice.step.to.into())]);
        for (list, _) in lists.iter_mut().zip(verdicts).filter(|&(_, favours)| favours) {
            list.push((choice.rank, choice.step));
        }
    }
    lists
}
