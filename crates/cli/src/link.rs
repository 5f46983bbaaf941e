//! `gridstep link`: the same share links as the page makes.

use std::io::Write;

use gridstep_engine::{Link, Timeline, judge_input};

use crate::failure::Failure;
use crate::report;
use crate::source::InputArgs;
use crate::words::{self, say};

/// Some chat apps cut a message here.
const LONG_LINK: usize = 2_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The address at which the page is hosted
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base: String,
    /// Open after this many moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    at: usize,
}

pub fn base_url(text: &str) -> Result<String, &'static str> {
    let page = text.split_once('#').map_or(text, |(page, _)| page);
    if page.contains("://") {
        Ok(page.into())
    } else {
        Err("give a whole address, such as http://127.0.0.1:8080/")
    }
}

pub fn address(base: &str, link: &Link) -> String {
    format!("{base}#{}", link.fragment())
}

pub fn link(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let source = args.input.read()?;
    let (input, text) = (&source.input, &source.text);
    source.report_errors()?;
    let level = &input.levels[0];
    let case = level.case().map_err(|_| Failure::BadInput)?;
    let end = Timeline::new(case).end();
    if args.at > end {
        return Err(Failure::Usage(words::past_the_end(args.at, end)));
    }

    let text = match input.levels.len() {
        _ if !args.input.has_moves() => text.clone(),
        1 => input.rewrite(text, level, case),
        _ => judge_input(&Vec::from_iter(
            input.levels.iter().flat_map(|level| level.case().cloned()),
        )),
    };
    let address = address(&args.base, &Link { text, game: level.ordinal - 1, at: args.at });
    if address.len() > LONG_LINK {
        report::aside(&say(&words::long_link(address.len(), LONG_LINK)));
    }
    Ok(writeln!(out, "{address}")?)
}
