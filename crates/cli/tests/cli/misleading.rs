//! Files in which something looks like what it is not. Those that are refused are in `invalid`.

use crate::*;

fn on(command: &str, name: &str) -> Ran {
    ran(gridstep(&[command]).arg(cases("misleading").join(name)))
}

#[test]
fn titles_and_sizes() {
    for (name, listed) in [
        ("label_below_board.xsb", "1\t3x5\t1\n2\t3x6\t2\n3\t3x7\t3\n"),
        ("hash_title.sok", "1\t3x5\t#7 (2)\n"),
        ("title_with_colon.sok", "1\t3x5\tChapter: Two\n"),
        ("stray_bar.slc", "1\t3x5\ta\n"),
    ] {
        assert_eq!(on("list", name).out, listed, "{name}");
    }
    for key in ["Date", "source"] {
        assert_eq!(piped(&["list"], format!("{key}: a\n\n#@$.#\n")).out, "1\t1x5\t\n");
    }
}

#[test]
fn a_date_is_no_part_of_the_solution_above_it() {
    assert!(on("run", "date_below_solution.sok").out.starts_with("Game 1: complete"));
    for date in ["2020/1/1", "1-Mar-2020", "20200101", "2020.01.01 12:00"] {
        let Ran { out, .. } = piped(&["run"], format!("#@$.#\n\nSolution\nR\n{date}\n"));
        assert!(out.starts_with("Game 1: complete"), "{date}");
    }
}

#[test]
fn no_line_of_an_unreadable_solution_is_played() {
    let Ran { out, err, .. } = on("run", "wrapped_reverse_savegame.sok");
    assert!(out.starts_with("Game 1: complete") && err.contains("reverse mode"), "{out}{err}");
    let Ran { out, .. } = piped(&["run"], "#@$.#\n\nSolution\nllxll\nR\n");
    assert!(out.starts_with("Game 1: incomplete"));
}

#[test]
fn walls_of_another_alphabet_are_named() {
    on("run", "x_walls.xsb").is_refused_with("not in Sokoban's alphabet");
    piped(&["run"], "ZZZ\nZZZ@$.ZZZ\n").is_refused_with("not in Sokoban's alphabet");
}

#[test]
fn a_sealed_box_is_given_as_the_reason() {
    let Ran { out, err, .. } = on("solve", "sealed_room.xsb");
    assert!(out.contains("unsolvable") && err.contains("out of the worker's reach"), "{err}");
    assert!(on("run", "sealed_room.xsb").err.contains("sealed_room.xsb:2:6"));
}

#[test]
fn a_control_character_never_reaches_the_terminal() {
    let Ran { err, .. } = on("run", "control_character.in");
    assert!(err.contains("hello \u{fffd}2J") && !err.contains('\u{9b}'), "{err}");
}

#[test]
fn an_unclosed_level_is_a_broken_one() {
    let xml = "<LevelCollection>\n<Level Id='a'><L>#@$.#</L>\n<Level Id='b'><L>#@$.#</L></Level>";
    let Ran { out, err, .. } = piped(&["list"], format!("{xml}</LevelCollection>"));
    assert_eq!(out, "1\tbroken\ta\n2\t1x5\tb\n");
    assert!(err.contains("not closed") && err.contains(":2:1"), "{err}");
    let cut = "<LevelCollection>\n<Level Id='a'><L>#@$.#</L></Level>\n<Level Id='b'><L>#@$.#</L>";
    assert_eq!(piped(&["list"], cut).out, "1\t1x5\ta\n2\tbroken\tb\n");
}
