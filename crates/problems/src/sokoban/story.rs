//! A key as a walk, a push or a bump.

use gridstep_engine::keyed::Event;

use super::*;

pub fn tell(game: &Sokoban, key: u8) -> Script {
    let (fenced, heading) = (&game.fenced, direction(key));
    let on_target = |index: usize| tile::has_target(fenced.symbols[index]);
    let cell = |index| fenced.cell(index).unwrap_or_default();
    let walk = |to| Event::Walk { from: game.player(), to: cell(to) };
    let bump = |index: usize, say: fn(u8, Phrase) -> Phrase| {
        let obstacle = fenced.cell(index);
        let what = obstacle.map_or_else(words::the_edge, |_| name(fenced.symbols[index]));
        (say(key, what), vec![vec![Event::Bump { obstacle }]])
    };
    let (sentence, phases) = match game.attempt(key) {
        Attempt::Step { ahead, is_free: true } => {
            let sentence = match (on_target(game.worker), on_target(ahead)) {
                (_, true) => words::walks_onto_target(key, heading.bearing()),
                (true, false) => words::walks_off_target(key, heading.bearing()),
                (false, false) => words::walks(key, heading.bearing()),
            };
            (sentence, vec![vec![walk(ahead)]])
        }
        Attempt::Push { ahead, beyond } => {
            let slide = Event::Slide { from: Area::of(cell(ahead)), by: heading };
            let mut phases = vec![vec![walk(ahead), slide]];
            phases.extend(on_target(beyond).then(|| vec![Event::Settle { at: cell(beyond) }]));
            let sentence = match (on_target(ahead), on_target(beyond)) {
                _ if game.loose_after_push(ahead, beyond) == 0 => {
                    phases.push(vec![Event::Win]);
                    words::completes(key, heading.bearing())
                }
                (_, true) => words::pushes_onto_target(key, heading.bearing()),
                (true, false) => words::pushes_off_target(key, heading.bearing()),
                (false, false) => words::pushes(key, heading.bearing()),
            };
            (sentence, phases)
        }
        Attempt::Step { ahead, .. } => bump(ahead, words::blocked),
        Attempt::BoxBlocked { beyond } => bump(beyond, words::box_blocked),
    };
    Script { sentence, heading, phases }
}

fn name(obstacle: u8) -> Phrase {
    match obstacle {
        tile::BOX => words::another_box(),
        tile::PLACED_BOX => words::a_placed_box(),
        _ => words::a_wall(),
    }
}
