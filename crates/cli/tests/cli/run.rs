//! `run` and `trace`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::*;

#[test]
fn rule_cases() {
    each_input_gives_its_output(&cases("rules"));
}

#[test]
#[ignore = "needs GRIDSTEP_CORPUS"]
fn judge_samples() {
    for samples in ["samples", "more-samples"].map(corpus) {
        each_input_gives_its_output(&samples);
    }
}

#[test]
#[ignore = "needs GRIDSTEP_CORPUS"]
fn judge_samples_of_problems_that_share_a_shape() {
    for input in files(&corpus("problem-samples"), "in") {
        let name = input.file_name().unwrap().to_str().unwrap().split('_').next().unwrap();
        let Ran { status, out, err } =
            ran(gridstep(&["run", "--strict", "--rules", name]).arg(&input));
        assert_eq!((status, &out), (0, &text_of(input.with_extension("out"))), "{input:?}\n{err}");
        let told = ran(gridstep(&["run"]).arg(&input));
        assert!(told.out == out || told.err.contains(&format!("({name})")), "{input:?}\n{told:?}");
    }
}

#[test]
fn problems_are_listed_and_one_is_never_picked_in_silence() {
    let listed = ran(&mut gridstep(&["problems"])).out;
    assert_eq!(listed.lines().count(), 20);
    assert!(listed.contains("\ntomato\t7576\tTomato\n"), "{listed}");

    let square = "2 2\n1 0\n0 0\n";
    let unnamed = piped(&["run"], square);
    assert_eq!(unnamed.out, "");
    unnamed.is_refused_with("Tomato (tomato), Surveillance (cameras)");
    unnamed.is_refused_with("--rules tomato");
    let traced = piped(&["trace", "--json", "--rules", "tomato"], square).out;
    assert!(traced.contains(r#""counts":{"unripe":1},"board":["1 1","1 0"]"#), "{traced}");
}

#[test]
fn an_error_points_at_its_place() {
    let Ran { status, out, err } = piped(&["run"], "2 3\n..R\n.l.\n5\n");
    assert_eq!((status, out.as_str()), (2, ""));
    let expected = "\
error: ‘l’ is not a cell
 --> <stdin>:3:2
  |
3 | .l.
  |  ^
  |
  = help: ‘I’ may be meant
note: read as Crazy Arduino (arduino); name any other problem with --rules
";
    assert_eq!(err, expected);
}

#[test]
fn messages_follow_the_locale() {
    let korean = ran(gridstep(&["run"]).env("LC_ALL", "ko_KR.UTF-8").write_stdin("hello"));
    assert!(korean.err.starts_with("오류: 보드를 찾을 수 없습니다"), "{korean:?}");
}

#[test]
fn a_missing_file_is_named() {
    ran(&mut gridstep(&["run", "no-such-file"])).is_refused_with("cannot read no-such-file");
}

#[test]
fn trace_tells_each_move() {
    let expected = "\
Game 1 (Crazy Arduino), at the start
I.R

Move 1. 6: the player moves right. A robot lands on the player: the game is lost.
.R.

2 later moves are ignored.
Result: lost on move 1.

";
    assert_eq!(piped(&["trace"], "1 3\nI.R\n655\n").out, expected);
}

#[test]
fn trace_prints_json() {
    let out = piped(&["trace", "--json"], "1 5\nI...R\n5\n").out;
    let counts = json!({"robots": 1, "destroyed": 0});
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&out).unwrap(),
        json!({"game": 1, "number": 1, "key": "5", "outcome": "moved", "counts": counts, "board": ["I..R."]})
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [&["run"][..], &["trace"], &["trace", "--json"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let dense = fs::read(cases("rules/arduino_dense.in")).unwrap();
        child.stdin.take().unwrap().write_all(&dense).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_problem_goes_by_its_number_too_and_takes_moves_where_it_has_them() {
    let snake = "4\n0\n1\n9 L\n";
    assert_eq!(piped(&["run", "--rules", "3190", "--moves", "3 D 6 D"], snake).out, "10\n");
    assert_eq!(piped(&["list"], snake).out, "1\t4x4\t\n");
    assert_eq!(piped(&["run", "--moves", "111"], "1 4 0 0 1\n0 7 0 0\n2").out, "0\n0\n7\n");
    let room = ran(&mut gridstep(&["gen", "14503"])).out;
    assert!(piped(&["run", "--moves", "1"], room.clone()).err.contains("takes no moves"));
    assert!(piped(&["solve"], room).err.contains("nothing to solve"));
}

#[test]
fn trace_shows_the_faces_that_no_board_has() {
    let out = piped(&["trace"], "1 2 0 0 1\n0 7\n1").out;
    assert!(out.contains("Command 1. 1: the die rolls east."), "{out}");
    assert!(out.contains("\n 0 @0\ntop 0, bottom 7, north 0,"), "{out}");
}

#[test]
fn a_trace_gives_no_result_after_a_move_off_the_board() {
    let Ran { status, out, .. } = piped(&["trace"], "1 5\nI...R\n544\n");
    assert!(status == 2 && out.contains("Move 1.") && !out.contains("Result"), "{out}");
}

#[test]
fn games_that_are_printed_as_they_are_read_still_meet_their_expected_output() {
    let games = "1 3\nwb+\nR\n1 3\nwb+\nL\n1 3\nwb+\nR\n0 0\n";
    let right = "Game 1: complete\n.wB\nGame 2: incomplete\nwb+\nGame 3: complete\n.wB\n";
    for (stated, differs) in [(right.into(), false), (right.replacen(".wB", "w.B", 1), true)] {
        let Ran { out, err, .. } = piped(&["run"], format!("{games}{stated}"));
        assert_eq!((&*out, err.contains("expected output differs")), (right, differs), "{err}");
    }
    let Ran { status, out, err } = piped(&["run"], "1 3\nwb+\nR\n1 3\nwb+\nR\n2 3\nwb+\n");
    assert!(status == 2 && out.is_empty() && err.contains("game 3 ends"), "{out}{err}");
}
