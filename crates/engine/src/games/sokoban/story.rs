//! A key as a walk, a push or a bump.

use super::{Attempt, Sokoban, direction, tile, words};
use crate::games::bearing;
use crate::{Area, Cell, Event, Phrase, Story};

pub fn tell(game: &Sokoban, key: u8) -> Story {
    let heading = direction(key);
    let on_target = |cell| tile::has_target(game.board[cell]);
    let walk = |to| Event::Walk { from: game.worker, to };
    let (sentence, phases) = match game.attempt(key) {
        Attempt::Walk { to } => {
            let sentence = match (on_target(game.worker), on_target(to)) {
                (_, true) => words::walks_onto_target(key, bearing(heading)),
                (true, false) => words::walks_off_target(key, bearing(heading)),
                (false, false) => words::walks(key, bearing(heading)),
            };
            (sentence, vec![vec![walk(to)]])
        }
        Attempt::Push { to, beyond } => {
            let slide = Event::Slide { from: Area::of(to), by: heading };
            let mut phases = vec![vec![walk(to), slide]];
            phases.extend(on_target(beyond).then(|| vec![Event::Settle { at: beyond }]));
            let sentence = match (on_target(to), on_target(beyond)) {
                _ if game.loose_after_push(to, beyond) == 0 => {
                    phases.push(vec![Event::Win]);
                    words::completes(key, bearing(heading))
                }
                (_, true) => words::pushes_onto_target(key, bearing(heading)),
                (true, false) => words::pushes_off_target(key, bearing(heading)),
                (false, false) => words::pushes(key, bearing(heading)),
            };
            (sentence, phases)
        }
        Attempt::Blocked { obstacle } => {
            (words::blocked(key, name(game, obstacle)), vec![vec![Event::Bump { obstacle }]])
        }
        Attempt::BoxBlocked { obstacle } => {
            (words::box_blocked(key, name(game, obstacle)), vec![vec![Event::Bump { obstacle }]])
        }
    };
    Story { sentence, heading, phases }
}

fn name(game: &Sokoban, obstacle: Option<Cell>) -> Phrase {
    match obstacle.map(|cell| game.board[cell]) {
        None => words::the_edge(),
        Some(tile::BOX) => words::another_box(),
        Some(tile::PLACED_BOX) => words::a_placed_box(),
        Some(_) => words::a_wall(),
    }
}
