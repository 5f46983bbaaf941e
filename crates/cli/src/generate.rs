//! `gridstep gen`: legal inputs to test with.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use gridstep_check::{Checker, Test, suite, tests};

use crate::source::checker;
use crate::{Failure, words};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name or number
    #[arg(value_parser = checker)]
    rules: &'static Checker,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many tests to write, of all kinds in turn [default: those that `check` runs]
    #[arg(long, value_name = "N", requires = "out")]
    count: Option<usize>,
    /// Write NAME.in and NAME.out pairs here, instead of printing one input
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn generate(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut chosen: Box<dyn Iterator<Item = Test>> = match (args.count, &args.out) {
        (None, Some(_)) => Box::new(suite(args.rules, args.seed).into_iter()),
        (count, _) => Box::new(tests(args.rules, args.seed).take(count.unwrap_or(1))),
    };
    let Some(folder) = &args.out else {
        return Ok(chosen.try_for_each(|test| out.write_all(test.input().as_bytes()))?);
    };
    (1..).zip(chosen).try_for_each(|(number, test)| {
        write_pair(folder, &test.name(number), &test.input(), &test.output())
    })
}

pub fn write_pair(folder: &Path, name: &str, input: &str, output: &str) -> Result<(), Failure> {
    let write = |ending, text| fs::write(folder.join(name).with_extension(ending), text);
    let written = fs::create_dir_all(folder)
        .and_then(|()| write("in", input))
        .and_then(|()| write("out", output));
    written.map_err(|error| {
        Failure::Usage(words::cannot_write(&*folder.to_string_lossy(), error.to_string()))
    })
}
