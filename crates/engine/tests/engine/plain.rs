//! The rules written as plainly as possible, sharing no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

type Point = (i32, i32);

fn find(rows: &[&str], symbols: &str) -> BTreeSet<Point> {
    let mut found = BTreeSet::new();
    for (y, row) in (0..).zip(rows) {
        found.extend(
            (0..).zip(row.chars()).filter(|&(_, c)| symbols.contains(c)).map(|(x, _)| (y, x)),
        );
    }
    found
}

fn draw(rows: &[&str], symbol: impl Fn(Point) -> char) -> String {
    let line = |y| (0..rows[0].len() as i32).map(|x| symbol((y, x))).collect::<String>() + "\n";
    (0..rows.len() as i32).map(line).collect()
}

pub const NUMBER_PAD: [Point; 9] =
    [(1, -1), (1, 0), (1, 1), (0, -1), (0, 0), (0, 1), (-1, -1), (-1, 0), (-1, 1)];

pub fn arduino(rows: &[&str], keys: &str) -> String {
    let mut player = find(rows, "I").pop_first().unwrap();
    let mut robots = find(rows, "R");
    for (turn, key) in (1..).zip(keys.bytes()) {
        let (dy, dx) = NUMBER_PAD[usize::from(key - b'1')];
        player = (player.0 + dy, player.1 + dx);
        if robots.contains(&player) {
            return format!("kraj {turn}\n");
        }
        let mut landed = BTreeMap::<Point, usize>::new();
        for (y, x) in robots {
            let neighbours = NUMBER_PAD.iter().filter(|&&step| step != (0, 0));
            let nearest = neighbours
                .map(|(dy, dx)| (y + dy, x + dx))
                .min_by_key(|(y, x)| (y - player.0).abs() + (x - player.1).abs());
            *landed.entry(nearest.unwrap()).or_default() += 1;
        }
        if landed.contains_key(&player) {
            return format!("kraj {turn}\n");
        }
        robots = landed.into_iter().filter(|&(_, count)| count == 1).map(|(at, _)| at).collect();
    }
    draw(rows, |at| match at {
        _ if at == player => 'I',
        _ if robots.contains(&at) => 'R',
        _ => '.',
    })
}

pub fn sokoban(rows: &[&str], keys: &str) -> String {
    let (open, targets) = (find(rows, ".+bBwW"), find(rows, "+BW"));
    let mut boxes = find(rows, "bB");
    let mut worker = find(rows, "wW").pop_first().unwrap();
    for key in keys.chars() {
        if boxes.is_subset(&targets) {
            break;
        }
        let (dy, dx) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(key).unwrap()];
        let ahead = (worker.0 + dy, worker.1 + dx);
        let beyond = (ahead.0 + dy, ahead.1 + dx);
        if boxes.contains(&ahead) && open.contains(&beyond) && !boxes.contains(&beyond) {
            boxes.remove(&ahead);
            boxes.insert(beyond);
        }
        if open.contains(&ahead) && !boxes.contains(&ahead) {
            worker = ahead;
        }
    }
    let board = draw(rows, |at| {
        let pair = match at {
            _ if !open.contains(&at) => ['#', '#'],
            _ if boxes.contains(&at) => ['b', 'B'],
            _ if at == worker => ['w', 'W'],
            _ => ['.', '+'],
        };
        pair[usize::from(targets.contains(&at))]
    });
    format!("Game 1: {}complete\n{board}", if boxes.is_subset(&targets) { "" } else { "in" })
}
