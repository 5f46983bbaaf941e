//! Population Shift: neighbours that differ enough, and not too much, share out their people.

mod art;
pub mod info;
mod input;
mod kept;
mod recipes;
mod words;

use self::info::SHARED;
use crate::prelude::*;

#[derive(Clone)]
pub struct Population {
    people: Grid<i32>,
    days: usize,
    /// Those that were joined on the last day.
    groups: Vec<Vec<Cell>>,
}

impl Population {
    fn is_open(&self, case: &Case, one: Cell, other: Cell) -> bool {
        let [least, most, ..] = case.settings;
        (least..=most).contains(&(self.people[one] - self.people[other]).abs())
    }

    /// After the first day, a border can only be open at a cell that was in a group the day before.
    fn next_groups(&self, case: &Case) -> Vec<Vec<Cell>> {
        let everywhere = self.people.area().cells().take_while(|_| self.days == 0);
        let is_open = |one, other| self.is_open(case, one, other);
        let mut is_joined = self.people.map(|_| false);
        let mut groups = Vec::new();
        for cell in everywhere.chain(self.groups.iter().flatten().copied()) {
            if !is_joined[cell] && self.people.neighbours(cell).any(|next| is_open(cell, next)) {
                groups.push(is_joined.flood(cell, is_open));
            }
        }
        groups
    }

    fn total_of(&self, group: &[Cell]) -> i32 {
        group.iter().map(|&cell| self.people[cell]).sum()
    }

    /// Each once, from its upper or left cell.
    fn open_borders(&self, case: &Case) -> Vec<(Cell, Cell)> {
        let pairs = |cell| self.people.neighbours(cell).map(move |next| (cell, next));
        let borders = self.people.area().cells().flat_map(pairs);
        borders.filter(|&(one, other)| one < other && self.is_open(case, one, other)).collect()
    }
}

impl Problem for Population {
    type Case = Case;

    const INFO: &Info = &info::INFO;
    const FRAME: Animation<Self> = art::frame;

    fn start(case: &Case) -> Self {
        Self { people: case.board.clone(), days: 0, groups: Vec::new() }
    }

    fn step(&mut self, case: &Case, _done: usize) -> Option<&'static Outcome> {
        let groups = Some(self.next_groups(case)).filter(|groups| !groups.is_empty())?;
        for group in &groups {
            let share = self.total_of(group) / group.len() as i32;
            for &cell in group {
                self.people[cell] = share;
            }
        }
        self.groups = groups;
        self.days += 1;
        Some(&SHARED)
    }

    fn story(&self, case: &Case, done: usize) -> Story {
        let [least, most, ..] = case.settings;
        let next = self.stepped(case, done);
        let largest =
            next.groups.iter().max_by_key(|group| group.len()).map_or(&[][..], Vec::as_slice);
        let total = self.total_of(largest);
        let sum = words::division(total, largest.len(), total / largest.len().max(1) as i32);
        let opening = words::borders_open(self.open_borders(case).len(), least, most);
        let day = match next.groups.len() {
            1 => words::one_group(opening, sum),
            count => words::groups(opening, count, sum),
        };
        Story::new(if next.next_groups(case).is_empty() { words::last_day(day) } else { day }, 4)
    }

    fn answer(case: &Case, _number: usize, out: &mut Vec<u8>) {
        print_line(out, Self::finish(case).days);
    }
}

impl State for Population {
    fn board(&self) -> Grid {
        self.people.map(|_| art::COUNTRY)
    }

    fn numbers(&self) -> Option<Grid<i32>> {
        Some(self.people.clone())
    }

    fn standing(&self) -> Phrase {
        words::days_of_moving(self.days)
    }

    fn counts(&self) -> Counts {
        Counts(vec![("days", self.days), ("groups", self.groups.len())])
    }
}
