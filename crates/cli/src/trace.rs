//! `gridstep trace`: every move of every game.

use std::io::{self, Write};

use gridstep_engine::{Step, Timeline};

use crate::failure::Failure;
use crate::source::InputArgs;
use crate::words::{self, say};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print a line of JSON per move: game, number, key, outcome, counts and board
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Record<'a> {
    game: usize,
    #[serde(flatten)]
    step: Step,
    board: Vec<&'a str>,
}

pub fn trace(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let source = args.input.read()?;
    source.report_notes();
    let write = if args.json { write_json } else { write_text };
    for level in &source.input.levels {
        if let Ok(setup) = level.setup() {
            write(level.ordinal, Timeline::new(setup), out)?;
        }
    }
    out.flush()?;
    source.report_errors()
}

fn write_json(game: usize, mut timeline: Timeline, out: &mut dyn Write) -> io::Result<()> {
    while let Some(step) = timeline.step() {
        let board = timeline.game().board().to_string();
        serde_json::to_writer(&mut *out, &Record { game, step, board: board.lines().collect() })?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_text(game: usize, mut timeline: Timeline, out: &mut dyn Write) -> io::Result<()> {
    let title = (timeline.setup().rules.title)();
    writeln!(out, "{}\n{}", say(&words::game_start(game, title)), timeline.game().board())?;
    while let Some(story) = timeline.next_story() {
        timeline.step();
        let heading = words::game_move(timeline.position(), story.sentence);
        writeln!(out, "{}\n{}", say(&heading), timeline.game().board())?;
    }
    let ignored = timeline.setup().keys.len() - timeline.end();
    if ignored > 0 {
        writeln!(out, "{}", say(&words::ignored_moves(ignored)))?;
    }
    writeln!(out, "{}\n", say(&words::game_end(timeline.game().standing())))
}
