//! Tests for the vacuum, and ways to make one smaller. Only a count is printed, and many wrong
//! paths clean as much as the right one, so rooms in which dirt is left behind tell the most.

use gridstep_check::cuts::{crops, doubling, plainer};
use gridstep_check::{Chance, Checkable, Clue, Cut, Cuts, Recipe, recipe};
use gridstep_engine::{Area, Cell, Grid, Outcome, Problem};

use super::{BACKED, Case, DIRTY, MOVED, Vacuum, WALL, words};

type Size = (usize, usize);

impl Checkable for Vacuum {
    const RECIPES: &'static [Recipe<Case>] = RECIPES;
    const CUTS: &'static [Cut<Case>] = &[smaller_room, later_start, more_walls, other_heading];

    fn clue(case: &Case, output: Option<&str>) -> Clue {
        let given = output.and_then(|output| output.trim().parse::<usize>().ok());
        let counts = given.map(|given| words::only_a_count(given, Self::finish(case).cleaned));
        Clue {
            at: 0,
            sentences: counts.into_iter().chain([words::any_step(steps(case))]).collect(),
        }
    }
}

const TINY: [Size; 6] = [(3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 3)];
const LARGE: [Size; 4] = [(50, 50), (49, 50), (50, 20), (20, 50)];

const RECIPES: &[Recipe<Case>] = &[
    recipe!("tiny", 24, |chance, variant| Case {
        heading: variant % 4,
        ..random(chance, TINY[variant / 4], 0)
    }),
    recipe!("small", 40, |chance, variant| {
        let size = (chance.number(4..=6), chance.number(4..=6));
        Case { heading: variant % 4, ..random(chance, size, 15) }
    }),
    recipe!("leaves-dirt", 48, |chance, variant| chance.until(|chance| {
        let size = (chance.number(4..=6 + variant / 8), chance.number(4..=6 + variant / 8));
        let case = Case { heading: variant % 4, ..random(chance, size, 5 * (variant % 5)) };
        let end = Vacuum::finish(&case);
        (end.cleaned > 3 && end.room.count(DIRTY) > 0).then_some(case)
    })),
    recipe!("backs-up-to-dirt", 32, |chance, variant| chance.until(|chance| {
        let size = (chance.number(5..=9), chance.number(5..=9));
        let case = random(chance, size, 20);
        // So many steps back in a row, and then on to a new cell.
        let wanted = [vec![&BACKED; 1 + variant % 4], vec![&MOVED]].concat();
        let moves: Vec<&Outcome> = Vacuum::outcomes(&case)
            .into_iter()
            .filter(|outcome| wanted.contains(outcome))
            .collect();
        moves.windows(wanted.len()).any(|window| window == wanted).then_some(case)
    })),
    recipe!("corridor", 12, |chance, variant| {
        Case { heading: variant % 4, ..random(chance, [(3, 50), (50, 3), (4, 50)][variant / 4], 0) }
    }),
    recipe!("furnished", 24, |chance, variant| {
        let size = (chance.number(10..=24), chance.number(10..=24));
        longest_of(chance, 3, size, 4 + variant)
    }),
    recipe!("largest", 12, |chance, variant| longest_of(
        chance,
        12,
        LARGE[variant % 4],
        [2, 8, 20][variant / 4]
    )),
    recipe!("largest-and-empty", 6, |chance, variant| {
        let start = [(1, 1), (48, 48), (1, 48), (48, 1), (24, 24), (25, 24)][variant];
        Case {
            start: Cell::new(start.0, start.1),
            heading: variant % 4,
            ..random(chance, LARGE[0], 0)
        }
    }),
];

/// `walls` is the percentage of the inner cells.
fn random(chance: &mut Chance, (rows, columns): Size, walls: usize) -> Case {
    let mut room = Grid::filled(rows, columns, WALL);
    for cell in (Area { rows: 1..rows - 1, columns: 1..columns - 1 }).cells() {
        room[cell] = if chance.percent(walls) { WALL } else { DIRTY };
    }
    let start = Cell::new(chance.number(1..=rows - 2), chance.number(1..=columns - 2));
    room[start] = DIRTY;
    Case { room, start, heading: chance.number(0..=3) }
}

/// Among walls, most robots stop after a few cells.
fn longest_of(chance: &mut Chance, tries: usize, size: Size, walls: usize) -> Case {
    let first = random(chance, size, walls);
    let others = (1..tries).map(|_| random(chance, size, walls));
    others.fold(first, |best, other| if steps(&other) > steps(&best) { other } else { best })
}

fn steps(case: &Case) -> usize {
    Vacuum::outcomes(case).len()
}

fn smaller_room(case: &Case) -> Cuts<'_, Case> {
    Box::new(crops(case.room.symbols(), case.room.columns()).filter_map(|crop| {
        let start = crop.follow(case.start)?;
        Some(Case { room: Grid::new(crop.columns, crop.cells), start, heading: case.heading })
    }))
}

fn more_walls(case: &Case) -> Cuts<'_, Case> {
    let (cells, columns) = (case.room.symbols(), case.room.columns());
    let is_spare = move |index: usize| {
        cells[index] == DIRTY && index != case.start.row * columns + case.start.column
    };
    Box::new(
        plainer(cells, is_spare, WALL)
            .map(move |cells| Case { room: Grid::new(columns, cells), ..case.clone() }),
    )
}

/// Starts where the robot is later on. No input has cleaned cells, so those become walls.
fn later_start(case: &Case) -> Cuts<'_, Case> {
    let total = steps(case);
    Box::new(
        doubling(total)
            .map(move |left| {
                let mut robot = Vacuum::start(case);
                (0..total - left).for_each(|done| _ = robot.step(case, done));
                let mut room = robot.room.map(|symbol| if symbol == DIRTY { DIRTY } else { WALL });
                room[robot.at] = DIRTY;
                Case { room, start: robot.at, heading: robot.heading }
            })
            .filter(move |later| steps(later) < total),
    )
}

/// A room with a cell less may show the fault only with another heading.
fn other_heading(case: &Case) -> Cuts<'_, Case> {
    const MOST_FLOOR: usize = 12;
    let rooms = smaller_room(case).chain(more_walls(case));
    Box::new(
        rooms
            .take_while(|_| case.room.count(DIRTY) <= MOST_FLOOR)
            .flat_map(|smaller| (0..4).map(move |heading| Case { heading, ..smaller.clone() })),
    )
}
