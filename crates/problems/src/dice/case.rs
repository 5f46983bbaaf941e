//! The die's input: reading it, writing it, and the judge's guarantees about it.

use std::fmt::{self, Display};

use gridstep_engine::read::numbers::{self, Count, Layout, Numbers, Shape};
use gridstep_engine::read::{self, Format};
use gridstep_engine::{AnyCase, Cell, Finding, Message, Part, Text};

use super::{Dice, words};

pub const MOST_COMMANDS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub columns: usize,
    /// Row by row.
    pub numbers: Vec<u32>,
    pub start: Cell,
    /// Each from 1 to 4.
    pub commands: Vec<usize>,
}

pub const FORMAT: Format = Format::judges(
    |text| numbers::fit(&LAYOUT, text),
    |text, into| numbers::read(&LAYOUT, text, into),
);

const LAYOUT: Layout = Layout {
    parse,
    suits: |index, line, header| {
        let is_row = header.get(1).and_then(|columns| columns.number()) == Some(line.len());
        let is_commands =
            line.iter().all(|token| token.text.trim_matches(['1', '2', '3', '4']).is_empty());
        if index == 0 {
            line.len() >= 4
        } else {
            header.len() >= 4 || is_row || is_commands && line.len() > 2
        }
    },
    has_long_answers: true,
};

const ROW: Shape = Shape::numbers(Text("a row of the board", "지도의 행"));
const COMMAND_LINE: Shape =
    Shape { name: Text("the line of commands", "명령 줄"), choices: b"1234", leading: 0 };
const COMMAND_COUNT: Part = Part::Field { line: 0, index: 4 };

fn parse(numbers: &mut Numbers) -> Result<AnyCase, Message> {
    let [rows, columns, row, column, count] =
        numbers.line(Text("the size line (N M x y K)", "크기 줄(N M x y K)"))?;
    let cells =
        numbers.board(rows, columns, ROW, count)?.into_iter().map(|number| number as u32).collect();
    let count = Count { value: count, part: COMMAND_COUNT, of: Text("commands", "명령") };
    let commands = numbers.sequence(count, COMMAND_LINE)?;
    Ok(AnyCase::new::<Dice>(Case {
        columns,
        numbers: cells,
        start: Cell::new(row, column),
        commands,
    }))
}

pub fn read_commands(text: &str) -> Result<Vec<usize>, Message> {
    Numbers::apart(text, COMMAND_LINE, 1)
}

impl Case {
    pub fn rows(&self) -> usize {
        self.numbers.len() / self.columns
    }

    pub fn audit(&self) -> Vec<Finding> {
        let Self { columns, ref numbers, start, ref commands } = *self;
        if start.row >= self.rows() || start.column >= columns {
            let part = Part::Field { line: 0, index: 2 + usize::from(start.row < self.rows()) };
            return vec![Finding::error(
                part,
                words::start_off_the_board(self.rows() - 1, columns - 1),
            )];
        }
        let cell = |index: usize| Part::Field { line: 1 + index / columns, index: index % columns };
        let mut findings = Vec::from_iter(Finding::of_sides(self.rows(), columns, &(1..=20)));
        let under_the_die = start.row * columns + start.column;
        if numbers[under_the_die] != 0 {
            findings.push(Finding::note(cell(under_the_die), words::number_at_the_start()));
        }
        if let Some(index) = numbers.iter().position(|&number| number > 9) {
            findings.push(Finding::note(cell(index), words::large_number()));
        }
        match commands.len() {
            0 => findings.push(Finding::note(COMMAND_COUNT, words::no_commands())),
            1..=MOST_COMMANDS => {}
            count => findings
                .push(Finding::note(COMMAND_COUNT, read::words::many_moves(count, MOST_COMMANDS))),
        }
        findings
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell { row, column } = self.start;
        writeln!(f, "{} {} {row} {column} {}", self.rows(), self.columns, self.commands.len())?;
        self.numbers.chunks(self.columns).try_for_each(|row| write_line(f, row))?;
        write_line(f, &self.commands)
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, values: &[impl Display]) -> fmt::Result {
    for (index, value) in values.iter().enumerate() {
        write!(f, "{}{value}", if index > 0 { " " } else { "" })?;
    }
    writeln!(f)
}
