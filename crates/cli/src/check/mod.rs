//! `gridstep check`: finds where a program, in any language, goes wrong.

mod process;
mod side_by_side;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridstep_check::{Checker, Ending, Fault, Program, Progress, Run, Verdict};
use gridstep_engine::Link;
use indicatif::{ProgressBar, ProgressStyle};

use self::process::Runner;
use crate::failure::Failure;
use crate::source::{checker, seconds};
use crate::words::{self, say};
use crate::{generate, link};

/// A longer input is cut short on screen.
const MOST_INPUT_LINES: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name or number
    #[arg(value_parser = checker)]
    rules: &'static Checker,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Write counterexample.in and counterexample.out here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also print a link to the wrong move, on the page hosted at this address
    #[arg(long, value_name = "URL", value_parser = link::base_url)]
    base: Option<String>,
    /// The command that runs the program, such as `python3 main.py`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

struct Subject<'a> {
    command: &'a [OsString],
    runner: Runner,
    bar: ProgressBar,
    has_run: bool,
}

impl Program for Subject<'_> {
    type Error = Failure;

    async fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Failure> {
        let cannot_start = |name: &OsString, reason: &str| {
            Failure::Usage(words::cannot_start(&*name.to_string_lossy(), reason))
        };
        let run =
            self.runner.run(self.command, input, limit).map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => Failure::Interrupted,
                _ if Path::new(&self.command[0]).is_file() => {
                    Failure::Usage(words::not_a_command(&*self.command[0].to_string_lossy()))
                }
                _ => cannot_start(&self.command[0], &error.to_string()),
            })?;
        // An interpreter starts well enough, and then finds no program to run.
        if !std::mem::replace(&mut self.has_run, true)
            && run.ending == Ending::Crashed
            && let Some(name) =
                self.command.iter().skip(1).find(|word| is_missing_file(word, &run.errors))
        {
            return Err(cannot_start(name, &io::Error::from(io::ErrorKind::NotFound).to_string()));
        }
        self.bar.tick();
        Ok(run)
    }

    fn show_progress(&mut self, Progress { passed, tests, shrinking }: Progress) {
        self.bar.set_length(tests as u64);
        self.bar.set_position(passed as u64);
        self.bar.set_message(say(&if shrinking { words::shrinking() } else { words::testing() }));
    }
}

fn is_missing_file(word: &OsString, errors: &str) -> bool {
    const COMPLAINTS: [&str; 4] =
        ["No such file", "Cannot find module", "Could not find or load", "Unable to access"];
    let complains = |line: &str| {
        line.contains(&*word.to_string_lossy()) && COMPLAINTS.iter().any(|c| line.contains(c))
    };
    !word.to_string_lossy().starts_with('-')
        && !Path::new(word).exists()
        && errors.lines().any(complains)
}

pub fn check(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} {msg}");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let mut subject =
        Subject { command: &args.command, runner: Runner::new()?, bar, has_run: false };
    let report = pollster::block_on(gridstep_check::check(
        &mut subject,
        args.rules,
        args.seed,
        args.time_limit,
    ));
    subject.bar.finish_and_clear();
    let report = report?;

    let heading =
        format!("{} ({})", say(&report.headline), say(&words::seed(&*args.seed.to_string())));
    let Some(fault) = report.fault else { return Ok(writeln!(out, "{heading}")?) };
    // The fault decides the exit status, even if nobody reads of it.
    let _ = writeln!(out, "{heading}").and_then(|()| describe(&fault, args, out));
    if let Some(folder) = &args.out {
        generate::write_pair(folder, "counterexample", &fault.input, &fault.expected)?;
    }
    Err(Failure::FaultFound)
}

fn describe(fault: &Fault, args: &Args, out: &mut impl Write) -> io::Result<()> {
    fault.explanation.iter().try_for_each(|sentence| writeln!(out, "{}", say(sentence)))?;

    writeln!(out, "\n{}", say(&words::input()))?;
    let lines = fault.input.lines().count();
    let shown = if lines > MOST_INPUT_LINES { 5 } else { lines };
    fault.input.lines().take(shown).try_for_each(|line| writeln!(out, "{line}"))?;
    if shown < lines {
        writeln!(out, "{}", say(&words::more_input(lines - shown)))?;
    }

    if fault.verdict == Verdict::WrongAnswer {
        side_by_side::write(&fault.expected, &fault.actual, out)?;
    } else if !fault.errors.is_empty() {
        let harmless = fault
            .errors
            .replace(|symbol: char| symbol.is_control() && !"\n\t".contains(symbol), "\u{fffd}");
        write!(out, "\n{}\n{harmless}", say(&words::error_output()))?;
    }
    if let Some(base) = &args.base {
        let text = fault.input.clone();
        writeln!(out, "\n{}", link::address(base, &Link { text, game: fault.game, at: fault.at }))?;
    }
    Ok(())
}
