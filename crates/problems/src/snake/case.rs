//! Snake's input: reading it, writing it, and the judge's guarantees about it.

use std::fmt;

use gridstep_engine::limits::{self, Limit};
use gridstep_engine::read::numbers::{self, Layout, Numbers, Shape};
use gridstep_engine::read::{self, Format, check_size};
use gridstep_engine::{AnyCase, Cell, Finding, Grid, Message, Part, Text};

use super::{APPLE, EMPTY, LEFT, RIGHT, START, Snake, words};

pub const MOST_APPLES: usize = 100;
pub const MOST_TURNS: usize = 100;
pub const LAST_SECOND: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub side: usize,
    /// Counted from 0, unlike the input.
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub second: usize,
    pub way: u8,
}

pub const FORMAT: Format = Format::judges(
    |text| numbers::fit(&LAYOUT, text),
    |text, into| numbers::read(&LAYOUT, text, into),
);

const LAYOUT: Layout = Layout {
    parse,
    suits: |index, line, _| match line {
        [_] => true,
        [_, _] => index > 1,
        _ => false,
    },
    has_long_answers: false,
};

const APPLE_LINE: Shape = Shape::numbers(Text("an apple’s line (row column)", "사과 줄(행 열)"));
const TURN_LINE: Shape = Shape {
    name: Text("a turn’s line (X C)", "방향 전환 줄(X C)"),
    choices: &[LEFT, RIGHT],
    leading: 1,
};

fn parse(numbers: &mut Numbers) -> Result<AnyCase, Message> {
    let [side] = numbers.line(Text("the size line (N)", "크기 줄(N)"))?;
    check_size(side, side, || numbers.locate(Part::Whole))?;
    let count = numbers.count(
        Text("the line with the number of apples (K)", "사과 개수 줄(K)"),
        Text("apples", "사과"),
    )?;
    let apples = numbers.list(count, APPLE_LINE, 2)?;
    // A 0 wraps round to a cell that is off any board.
    let cell = |&[row, column]: &[usize; 2]| Cell::new(row.wrapping_sub(1), column.wrapping_sub(1));
    let apples = apples.as_chunks().0.iter().map(cell).collect();

    let mut turns = Vec::new();
    if !numbers.is_at_end() {
        let count = numbers.count(
            Text("the line with the number of turns (L)", "방향 전환 횟수 줄(L)"),
            Text("turns", "방향 전환"),
        )?;
        turns = as_turns(&numbers.list(count, TURN_LINE, 2)?);
    }
    let last_second = turns.last().map_or(0, |turn| turn.second);
    numbers.expanded = side * side + last_second.min(side * turns.len());
    Ok(AnyCase::new::<Snake>(Case { side, apples, turns }))
}

pub fn read_turns(text: &str) -> Result<Vec<Turn>, Message> {
    Numbers::apart(text, TURN_LINE, 2).map(|values| as_turns(&values))
}

fn as_turns(values: &[usize]) -> Vec<Turn> {
    values.as_chunks().0.iter().map(|&[second, way]| Turn { second, way: way as u8 }).collect()
}

impl Case {
    pub fn audit(&self) -> Vec<Finding> {
        let mut findings = Vec::from_iter(Finding::of_sides(self.side, self.side, &(2..=100)));
        self.audit_apples(&mut findings);
        self.audit_turns(&mut findings);
        findings
    }

    fn audit_apples(&self, findings: &mut Vec<Finding>) {
        if self.apples.len() > MOST_APPLES {
            findings.push(Finding::note(
                Part::Field { line: 1, index: 0 },
                words::many_apples(self.apples.len(), MOST_APPLES),
            ));
        }
        let mut seen = Grid::filled(self.side, self.side, EMPTY);
        let mut repeated = None;
        for (line, &apple) in (2..).zip(&self.apples) {
            let part = Part::Field {
                line,
                index: usize::from(apple.row < self.side && apple.column >= self.side),
            };
            if !seen.area().contains(apple) {
                return findings.push(Finding::error(part, words::apple_off_the_board(self.side)));
            }
            if seen[apple] == APPLE {
                repeated.get_or_insert(part);
            } else if apple == START {
                findings.push(Finding::note(part, words::apple_at_the_start()));
            }
            seen[apple] = APPLE;
        }
        findings.extend(repeated.map(|part| Finding::note(part, words::repeated_apple())));
    }

    fn audit_turns(&self, findings: &mut Vec<Finding>) {
        let count_line = 2 + self.apples.len();
        let part = |line| Part::Field { line, index: 0 };
        match self.turns.len() {
            0 => findings.push(Finding::note(part(count_line), words::no_turns())),
            1..=MOST_TURNS => {}
            count => findings
                .push(Finding::note(part(count_line), read::words::many_moves(count, MOST_TURNS))),
        }
        let mut previous = 0;
        for (line, &Turn { second, .. }) in (count_line + 1..).zip(&self.turns) {
            if second <= previous {
                return findings
                    .push(Finding::error(part(line), words::seconds_do_not_rise(previous)));
            } else if second > limits::MOVES {
                return findings.push(Finding::error(part(line), Limit::Moves.passed()));
            } else if second > LAST_SECOND && previous <= LAST_SECOND {
                findings.push(Finding::note(part(line), words::late_turn(LAST_SECOND)));
            }
            previous = second;
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.side, self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row + 1, apple.column + 1)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        self.turns
            .iter()
            .try_for_each(|turn| writeln!(f, "{} {}", turn.second, char::from(turn.way)))
    }
}
