//! The vacuum's input: reading it, writing it, and the judge's guarantees about it.

use std::fmt;

use gridstep_engine::read::Format;
use gridstep_engine::read::numbers::{self, Layout, Numbers, Shape};
use gridstep_engine::{AnyCase, Cell, Finding, Grid, Message, Part, Text};

use super::{DIRTY, HEADINGS, Vacuum, WALL, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub room: Grid,
    pub start: Cell,
    /// 0 is north, and the rest follow clockwise.
    pub heading: usize,
}

pub const FORMAT: Format = Format::judges(
    |text| numbers::fit(&LAYOUT, text),
    |text, into| numbers::read(&LAYOUT, text, into),
);

const LAYOUT: Layout = Layout {
    parse,
    suits: |index, line, _| match index {
        0 => line.len() == 2,
        1 => line.len() == 3,
        _ => {
            2 * line.iter().filter(|token| token.text.trim_matches(['0', '1']).is_empty()).count()
                > line.len()
        }
    },
    has_long_answers: false,
};

const ROW: Shape =
    Shape { name: Text("a row of the room", "방의 행"), choices: &[DIRTY, WALL], leading: 0 };

fn parse(numbers: &mut Numbers) -> Result<AnyCase, Message> {
    let [rows, columns] = numbers.line(Text("the size line (N M)", "크기 줄(N M)"))?;
    let [row, column, heading] =
        numbers.line(Text("the robot’s line (row column d)", "로봇 줄(r c d)"))?;
    let cells = numbers.board(rows, columns, ROW, 1)?;
    let room = Grid::new(
        columns,
        cells.into_iter().map(|cell| if cell == 0 { DIRTY } else { WALL }).collect(),
    );
    Ok(AnyCase::new::<Vacuum>(Case { room, start: Cell::new(row, column), heading }))
}

impl Case {
    pub fn audit(&self) -> Vec<Finding> {
        let Self { room, start, heading } = self;
        let on_robots_line = |index| Part::Field { line: 1, index };
        let error = if !room.area().contains(*start) {
            let part = on_robots_line(usize::from(start.row < room.rows()));
            Finding::error(part, words::start_off_the_board(room.rows() - 1, room.columns() - 1))
        } else if *heading >= HEADINGS.len() {
            Finding::error(on_robots_line(2), words::no_such_heading())
        } else if room[*start] == WALL {
            Finding::error(on_robots_line(0), words::start_in_a_wall(start.row, start.column))
        } else {
            let gap = room.border().find(|&cell| room[cell] != WALL);
            let open = gap.map(|gap| {
                Finding::note(
                    Part::Field { line: 2 + gap.row, index: gap.column },
                    words::open_border(),
                )
            });
            return Finding::of_sides(room.rows(), room.columns(), &(3..=50))
                .into_iter()
                .chain(open)
                .collect();
        };
        vec![error]
    }
}

/// The rows, with a space between cells.
pub fn spaced(board: &Grid) -> String {
    let mut text = String::new();
    for row in board.lines() {
        text.extend(row.iter().flat_map(|&symbol| [symbol.into(), ' ']));
        text.pop();
        text.push('\n');
    }
    text
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { room, start: Cell { row, column }, heading } = self;
        write!(f, "{} {}\n{row} {column} {heading}\n{}", room.rows(), room.columns(), spaced(room))
    }
}
