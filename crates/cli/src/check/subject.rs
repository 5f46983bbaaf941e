//! The program under test: a command, or what was built from a source file.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use gridstep_check::{Cause, Ending, Fault, Program, Progress, Run, Verdict, misses_a_file};
use gridstep_engine::Phrase;
use indicatif::{ProgressBar, ProgressStyle};

use super::build::Build;
use super::process::Runner;
use super::tools;
use crate::Failure;
use crate::words::{self, say};

/// Sanitizers make a program slower by about this much.
const DIAGNOSTIC_SLOWDOWN: u32 = 5;

pub struct Subject<'a> {
    command: Vec<OsString>,
    build: Option<&'a Build>,
    runner: &'a Runner,
    bar: ProgressBar,
}

impl<'a> Subject<'a> {
    pub fn new(command: Vec<OsString>, build: Option<&'a Build>, runner: &'a Runner) -> Self {
        let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} {msg}");
        let bar =
            ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_bar()));
        Self { command, build, runner, bar }
    }

    fn run_now(&self, input: &str, limit: Duration) -> Result<Run, Failure> {
        let folder = self.build.map(Build::folder);
        let mut run =
            self.runner.run(&self.command, folder, input, limit, |error| self.explain(&error))?;
        self.bar.tick();
        if let Some(build) = self.build {
            build.place(&mut run);
        } else if tools::is_from_a_stub(&run) {
            let name = self.command[0].to_string_lossy();
            return Err(Failure::Usage(words::cannot_start(&*name, &*run.errors)));
        } else if misses_a_file(&run) && run.errors.contains("dev/stdin'") {
            return Err(Failure::Usage(words::relative_stdin()));
        } else if run.ending == Ending::Crashed
            && let Some(name) =
                self.command[1..].iter().find(|word| is_missing_file(word, &run.errors))
        {
            // An interpreter starts well enough, and then finds no program to run.
            let reason = io::Error::from(io::ErrorKind::NotFound).to_string();
            return Err(Failure::Usage(words::cannot_start(&*name.to_string_lossy(), &*reason)));
        }
        Ok(run)
    }

    fn explain(&self, error: &io::Error) -> Phrase {
        let name = self.command[0].to_string_lossy();
        if self.build.is_none() && Path::new(&*name).is_file() {
            words::not_a_command(&*name)
        } else if self.build.is_none() && name.contains(' ') {
            words::quoted_command(&*name)
        } else {
            words::cannot_start(&*name, error.to_string())
        }
    }

    /// Runs a counterexample under sanitizers, where the language has them, to name its line.
    pub fn diagnose(&self, fault: &mut Fault, limit: Duration) -> Result<(), Failure> {
        let is_explained =
            fault.verdict == Verdict::TimeLimit || fault.cause == Some(Cause::ExitStatus);
        let Some(build) = self.build.filter(|_| !is_explained) else { return Ok(()) };
        let Some(template) = build.language.diagnostic_build else { return Ok(()) };
        // Not every compiler comes with them.
        if build.compile(template, self.runner)?.is_some() {
            return Ok(());
        }
        let run = self.run_now(&fault.input, limit.saturating_mul(DIAGNOSTIC_SLOWDOWN))?;
        if let Some(line) = run.line {
            (fault.line, fault.errors) = (run.line, run.errors);
            fault.explanation.insert(0, words::sanitized(line));
        }
        Ok(())
    }
}

impl Program for Subject<'_> {
    type Error = Failure;

    async fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Failure> {
        self.run_now(input, limit)
    }

    async fn run_some(&mut self, inputs: &[String], limit: Duration) -> Result<Vec<Run>, Failure> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let this = &*self;
        thread::scope(|scope| {
            let start = |input| scope.spawn(move || this.run_now(input, limit));
            let runs: Vec<_> = inputs.iter().map(String::as_str).take(cores).map(start).collect();
            runs.into_iter().map(|run| run.join().unwrap_or(Err(Failure::Interrupted))).collect()
        })
    }

    fn source(&self) -> String {
        self.build.map(|build| build.source.clone()).unwrap_or_default()
    }

    fn show_progress(&mut self, Progress { passed, tests, shrinking }: Progress) {
        self.bar.set_length(tests as u64);
        self.bar.set_position(passed as u64);
        self.bar.set_message(say(&if shrinking { words::shrinking() } else { words::testing() }));
    }
}

impl Drop for Subject<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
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
