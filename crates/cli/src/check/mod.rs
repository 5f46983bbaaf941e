//! `gridstep check`: finds where a program, in any language, goes wrong.

mod build;
mod family;
mod java;
mod json;
pub mod languages;
mod process;
mod side_by_side;
mod subject;
mod text;
mod tools;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridstep_check::{
    Checker, Identified, Report, Run, SEED, Verdict, identify, lacks_a_main, misses_a_file,
};
use gridstep_problems::CHECKERS;

use self::build::Build;
use self::process::Runner;
use self::subject::Subject;
use crate::source::{checker, seconds};
use crate::{Failure, generate, link, report, words};

/// For a command, whose language is not known.
const COMMAND_LIMIT: Duration = Duration::from_secs(2);
/// For identifying the problem, where another problem's input may well make a program hang.
const TRIAL_LIMIT: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(override_usage = "gridstep check [OPTIONS] [RULES] FILE\n       \
                            gridstep check [OPTIONS] RULES -- COMMAND...")]
pub struct Args {
    /// A problem's name or number, and a source file. Without RULES, the program is tried on each
    #[arg(value_name = "RULES FILE", required = true, num_args = 1..=2)]
    subjects: Vec<OsString>,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// The seconds of CPU time for one run [default: the judge's for a FILE, and 2 for a COMMAND]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Write counterexample.in and counterexample.out here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also print a link to the wrong move, on the page hosted at this address
    #[arg(long, value_name = "URL", value_parser = link::base_url)]
    base: Option<String>,
    /// Print the report as one JSON object
    #[arg(long, conflicts_with = "base")]
    json: bool,
    /// The command that runs the program, such as `python3 main.py`
    #[arg(last = true)]
    command: Vec<OsString>,
}

enum Outcome {
    /// The compiler's run, and the problem if the user named it.
    NotCompiled(Run, Option<&'static Checker>),
    Checked(Box<Report>, &'static Checker),
}

pub fn check(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let rules = |name: &OsString| {
        let name = name.to_string_lossy();
        checker(&name).map_err(|fix| Failure::Usage(words::no_such_rules(&*name, &*fix)))
    };
    let runner = Runner::new()?;
    let outcome = match (&args.subjects[..], args.command.is_empty()) {
        ([name], false) => {
            let subject = Subject::new(args.command.clone(), None, &runner);
            search(subject, rules(name)?, args.seed, args.time_limit.unwrap_or(COMMAND_LIMIT))?
        }
        ([file], true) if rules(file).is_err() => check_file(file.as_ref(), None, args, &runner)?,
        ([name, file], true) => check_file(file.as_ref(), Some(rules(name)?), args, &runner)?,
        _ => return Err(Failure::Usage(words::file_or_command())),
    };
    let write = if args.json { json::write } else { text::write };
    let written = write(&outcome, args, out);
    // A fault decides the exit status, even if nobody reads of it.
    let Outcome::Checked(report, _) = outcome else { return Err(Failure::FaultFound) };
    let Some(fault) = report.fault else { return Ok(written?) };
    if let Some(folder) = &args.out {
        generate::write_pair(folder, "counterexample", &fault.input, &fault.expected)?;
    }
    Err(Failure::FaultFound)
}

fn check_file(
    path: &Path,
    rules: Option<&'static Checker>,
    args: &Args,
    runner: &Runner,
) -> Result<Outcome, Failure> {
    let cannot_tell = || Failure::Usage(words::cannot_tell(&*path.to_string_lossy()));
    let mut build = Build::new(path)?;
    if let Some(run) = tools::compile(&mut build, runner)? {
        // A function that is written for another kind of judge is not wrong for having no `main`.
        if rules.is_none() && lacks_a_main(&run.errors) {
            return Err(cannot_tell());
        }
        return Ok(Outcome::NotCompiled(run, rules));
    }
    if let Some(note) = build.find_main(runner)? {
        report::plain_note(&words::say(&note));
    }
    let mut subject = Subject::new(build.command(build.language.run), Some(&build), runner);
    let identified = match rules {
        Some(given) => Identified::As(given),
        None => pollster::block_on(identify(&mut subject, CHECKERS, TRIAL_LIMIT))?,
    };
    let rules = match identified {
        Identified::As(rules) => rules,
        Identified::Unknown => return Err(cannot_tell()),
        Identified::AlwaysCrashes(run) => {
            drop(subject);
            tools::try_out(build.language, build.tool, runner)?;
            let _ = text::paragraph(&words::always_stops(), &run.errors, &mut io::stderr());
            if misses_a_file(&run) {
                report::plain_note(&words::say(&words::wants_a_file()));
            }
            return Err(cannot_tell());
        }
    };
    let limit = args.time_limit.unwrap_or(build.language.time_limit(rules.info.seconds));
    let outcome = search(subject, rules, args.seed, limit)?;
    // The program may never have started, as under a `java` that is older than `javac`.
    if let Outcome::Checked(report, _) = &outcome
        && let Some(fault) = &report.fault
        && fault.verdict == Verdict::Crash
        && fault.line.is_none()
    {
        tools::try_out(build.language, build.tool, runner)?;
    }
    Ok(outcome)
}

fn search(
    mut subject: Subject,
    rules: &'static Checker,
    seed: u64,
    limit: Duration,
) -> Result<Outcome, Failure> {
    let mut report = pollster::block_on(gridstep_check::check(&mut subject, rules, seed, limit))?;
    if let Some(fault) = &mut report.fault {
        subject.diagnose(fault, limit)?;
    }
    Ok(Outcome::Checked(Box::new(report), rules))
}
