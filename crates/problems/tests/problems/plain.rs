//! The rules written as plainly as possible, sharing no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

type Point = (i32, i32);

fn find(rows: &[&str], symbols: &str) -> BTreeSet<Point> {
    let mut found = BTreeSet::new();
    for (y, row) in (0..).zip(rows) {
        let cells = (0..).zip(row.chars()).filter(|&(_, c)| symbols.contains(c));
        found.extend(cells.map(|(x, _)| (y, x)));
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

pub fn snake(side: i32, apples: &[(i32, i32)], turns: &[(usize, char)]) -> String {
    let (mut apples, mut body, mut way) = (apples.to_vec(), vec![(1, 1)], (0, 1));
    for second in 1.. {
        let head = (body[0].0 + way.0, body[0].1 + way.1);
        if head.0 < 1 || head.1 < 1 || head.0 > side || head.1 > side || body.contains(&head) {
            return format!("{second}\n");
        }
        body.insert(0, head);
        if !apples.contains(&head) {
            body.pop();
        }
        apples.retain(|&apple| apple != head);
        match turns.iter().find(|turn| turn.0 == second) {
            Some((_, 'L')) => way = (-way.1, way.0),
            Some(_) => way = (way.1, -way.0),
            None => {}
        }
    }
    unreachable!()
}

pub fn vacuum(room: &[Vec<u32>], mut at: (i32, i32), mut heading: usize) -> String {
    const WAYS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let is_floor =
        |(y, x): (i32, i32)| room.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&0);
    let mut cleaned = std::collections::HashSet::new();
    loop {
        cleaned.insert(at);
        let next = |heading: usize| (at.0 + WAYS[heading % 4].0, at.1 + WAYS[heading % 4].1);
        let is_dirty = |cell| is_floor(cell) && !cleaned.contains(&cell);
        if (0..4).any(|heading| is_dirty(next(heading))) {
            heading += 3;
            if is_dirty(next(heading)) {
                at = next(heading);
            }
        } else if is_floor(next(heading + 2)) {
            at = next(heading + 2);
        } else {
            return format!("{}\n", cleaned.len());
        }
    }
}

pub fn dice(board: &[Vec<u32>], mut at: (i32, i32), commands: &[usize]) -> String {
    let (mut board, mut printed) = (board.to_vec(), String::new());
    let [mut top, mut bottom, mut north, mut south, mut east, mut west] = [0; 6];
    for &command in commands {
        let (down, right) = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1];
        let row = board.get_mut((at.0 + down) as usize);
        let Some(cell) = row.and_then(|row| row.get_mut((at.1 + right) as usize)) else { continue };
        at = (at.0 + down, at.1 + right);
        match command {
            1 => (top, east, bottom, west) = (west, top, east, bottom),
            2 => (top, west, bottom, east) = (east, top, west, bottom),
            3 => (top, north, bottom, south) = (south, top, north, bottom),
            _ => (top, south, bottom, north) = (north, top, south, bottom),
        }
        (*cell, bottom) = if *cell == 0 { (bottom, bottom) } else { (0, *cell) };
        printed += &format!("{top}\n");
    }
    printed
}
