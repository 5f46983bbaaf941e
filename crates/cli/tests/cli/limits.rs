//! Input at each limit is answered and input just past it is refused, within 1 GiB of memory.

#![cfg(target_os = "linux")]

use gridstep_engine::limits::{GAMES, MOVES, NESTING, SIDE, TEXT};

use crate::*;

fn holds_at(limit: usize, cause: &str, input: impl Fn(usize) -> String) {
    let run = |size| {
        let script = "ulimit -v 1048576 && exec \"$0\" run";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_gridstep")]).env("LC_ALL", "C");
        ran(shell.write_stdin(input(size)))
    };
    let (at, past) = (run(limit), run(limit + 1));
    assert!(at.status == 0 && !at.out.is_empty(), "{}", at.err);
    assert!(
        past.status == 2 && past.err.contains(&format!("past the limit of {cause}")),
        "{}",
        past.err
    );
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
