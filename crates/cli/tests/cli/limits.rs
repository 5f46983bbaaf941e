//! Input at each limit is answered and input just past it is refused, within 1 GiB of memory.

#![cfg(target_os = "linux")]

use gridstep_engine::limits::{GAMES, MOVES, NESTING, SIDE, TEXT};

use crate::*;

fn run_within(mebibytes: usize, input: String) -> Ran {
    let script = format!("ulimit -v {} && exec \"$0\" run", mebibytes << 10);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridstep")]).env("LC_ALL", "C");
    ran(shell.write_stdin(input))
}

fn holds_at(limit: usize, cause: &str, input: impl Fn(usize) -> String) {
    let (at, past) = (run_within(1024, input(limit)), run_within(1024, input(limit + 1)));
    assert!(at.status == 0 && !at.out.is_empty(), "{}", at.err);
    past.is_refused_with(&format!("past the limit of {cause}"));
}

#[test]
fn rows() {
    holds_at(SIDE, "1,000 rows", |rows| format!("{rows} 1\nI\n{}5\n", ".\n".repeat(rows - 1)));
    holds_at(SIDE, "1,000 rows", |rows| format!("I\n{}5\n", ".\n".repeat(rows - 1)));
    holds_at(SIDE, "1,000 rows", |rows| format!("#@$.#|{}(1000#|)", rows - 1));
}

#[test]
fn columns() {
    holds_at(SIDE, "1,000 columns", |columns| format!("I{}\n5\n", ".".repeat(columns - 1)));
    holds_at(SIDE, "1,000 columns", |columns| format!("#@$.{}#", columns - 4));
}

#[test]
fn moves() {
    holds_at(MOVES, "1,000,000 moves", |moves| format!("I\n{}", "5".repeat(moves)));
    holds_at(MOVES, "1,000,000 moves", |moves| format!("#@$.#\n{moves}l"));
}

#[test]
fn games() {
    holds_at(GAMES, "100,000 games", |games| "1 3\nwb+\nR\n".repeat(games));
    holds_at(GAMES, "100,000 games", |games| "#@$.#\n\n".repeat(games));
}

#[test]
fn text() {
    holds_at(TEXT, "16 MiB", |bytes| format!("I\n5{}", "\n".repeat(bytes - 3)));
    holds_at(16, "16 MiB", |levels| "#@$.#\n1000000l\n\n".repeat(levels));
    holds_at(16, "16 MiB", |levels| "#@$.996#|999(#|)\n\n".repeat(levels));
}

#[test]
fn nesting() {
    holds_at(NESTING, "32 groups", |depth| {
        format!("#@$.#\n{}r{}", "(".repeat(depth), ")".repeat(depth))
    });
}

#[test]
fn nothing_is_multiplied_by_the_number_of_levels() {
    let (author, levels) = ("a".repeat(35_000), 35_000);
    let slc_levels = "<Level><L>#@$.#</L></Level>".repeat(levels);
    for input in [
        format!("Author: {author}\n\n{}", "#@$.#\n\n".repeat(levels)),
        format!("<LevelCollection Copyright='{author}'>{slc_levels}</LevelCollection>"),
        format!("#@$.#\n\n{}", "R\n\n".repeat(1_000)).repeat(3_000),
    ] {
        let Ran { status, err, .. } = run_within(128, input);
        assert_eq!(status, 0, "{err}");
    }
}
