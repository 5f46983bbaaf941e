use crate::{Ran, piped};

const LEVEL: &str = "#######\n#@ $ .#\n#######\n";

/// The lines without their seconds.
fn verdicts(out: &str) -> Vec<&str> {
    out.lines().map(|line| line.rsplit_once('\t').unwrap().0).collect()
}

#[test]
fn each_level_gets_a_line() {
    let input = format!("{LEVEL}\n#####\n#$@.#\n#####\n\n####\n#@*#\n####\n");
    let Ran { status, out, .. } = piped(&["solve"], input);
    assert_eq!(status, 0);
    assert_eq!(verdicts(&out), ["1\tsolved\trRR", "2\tunsolvable\t", "3\tsolved\t"]);
}

#[test]
fn solving_can_start_after_some_moves() {
    let Ran { out, .. } = piped(&["solve", "--moves", "rRl", "--at", "3"], LEVEL);
    assert_eq!(verdicts(&out), ["1\tsolved\trR"]);
    piped(&["solve", "--at", "1"], LEVEL).is_refused_with("past the end");
}

#[test]
fn time_runs_out() {
    let floor = format!("{}\n", ".".repeat(100)).repeat(99);
    let input =
        format!("100 100\nwb{}+\n{floor}U\n0 0\n", ".".repeat(97)).replacen("....", ".b+.", 20);
    let Ran { status, out, err } = piped(&["solve", "--time-limit", "0.000001"], input);
    assert_eq!(err, "note: game 1: the time ran out\n");
    assert_eq!((status, verdicts(&out)), (0, vec!["1\tgave-up\t"]));
}

#[test]
fn a_broken_level_does_not_stop_the_others() {
    let Ran { status, out, .. } = piped(&["solve"], format!("#####\n# $.#\n#####\n\n{LEVEL}"));
    assert_eq!((status, verdicts(&out)), (2, vec!["2\tsolved\trRR"]));
}
