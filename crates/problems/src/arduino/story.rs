//! A turn in its phases: the player moves, the robots move, and then a catch or explosions.

use std::ops::Range;

use gridstep_engine::keyed::Event;

use super::*;

pub fn tell(game: &Arduino, key: u8) -> Script {
    let heading = direction(key);
    let to = game.destination(key);
    let mut phases = vec![vec![Event::Walk { from: game.player, to }]];
    let reply = if game.robots.is_empty() {
        words::no_robots()
    } else if game.robots.holds(to) {
        phases.push(vec![Event::Lose]);
        words::walked_into_robot()
    } else {
        phases.push(chase(game, to));
        let (events, reply) = aftermath(game, to);
        phases.extend((!events.is_empty()).then_some(events));
        reply
    };
    let sentence = match heading {
        Direction::STAY => words::stays(key, reply),
        _ => words::moves(key, heading.bearing(), reply),
    };
    Script { sentence, heading, phases }
}

/// The eight regions around the player, each of which slides as a whole.
fn chase(game: &Arduino, player: Cell) -> Vec<Event> {
    fn thirds(at: usize, length: usize) -> [Range<usize>; 3] {
        [0..at, at..at + 1, at + 1..length]
    }
    let mut slides = Vec::new();
    for rows in thirds(player.row, game.rows) {
        for columns in thirds(player.column, game.columns) {
            let by = Direction::toward(Cell::new(rows.start, columns.start), player);
            let from = Area { rows: rows.clone(), columns };
            if !from.is_empty() && by != Direction::STAY {
                slides.push(Event::Slide { from, by });
            }
        }
    }
    slides
}

fn aftermath(game: &Arduino, player: Cell) -> (Vec<Event>, Phrase) {
    let catchers = game.robots.arriving(player, player);
    if catchers > 0 {
        let reply = if catchers == 1 { words::caught() } else { words::caught_by_many(catchers) };
        return (vec![Event::Lose], reply);
    }
    // Paths merge only on the player's row and column.
    let row = (0..game.columns).map(|column| Cell::new(player.row, column));
    let column = (0..game.rows).map(|row| Cell::new(row, player.column));
    let meetings: Vec<_> = (row.chain(column))
        .map(|cell| (cell, game.robots.arriving(cell, player)))
        .filter(|&(_, robots)| robots > 1)
        .collect();
    let destroyed: usize = meetings.iter().map(|&(_, robots)| robots).sum();
    let left = words::robots_left(game.robots.len() - destroyed);
    let reply = match meetings.len() {
        0 => words::robots_follow(game.robots.len()),
        1 => words::explosion(destroyed, left),
        cells => words::explosions(destroyed, cells, left),
    };
    (meetings.into_iter().map(|(at, pieces)| Event::Explode { at, pieces }).collect(), reply)
}
