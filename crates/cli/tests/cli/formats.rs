//! Untidy and invalid inputs, collections, and the options that choose from them.

use crate::*;

#[test]
fn pasted_cases() {
    each_input_gives_its_output(&cases("pasted"));
}

#[test]
fn invalid_cases() {
    let rows = table(cases("invalid/expected.tsv"));
    assert_eq!(rows.len(), files(&cases("invalid"), "in").len());
    for row in rows {
        let refused = ran(gridstep(&["run"]).arg(cases(&format!("invalid/{}.in", row[0]))));
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        assert!(refused.err.starts_with(&format!("error: {}\n", row[2])), "{refused:?}");
        assert!(refused.err.contains(&format!(".in:{}:", row[1])), "{refused:?}");
    }
}

#[test]
#[ignore = "needs GRIDSTEP_CORPUS"]
fn community_files_open_with_all_their_levels() {
    let folder = corpus("formats");
    for row in table(folder.join("expected.tsv")) {
        let listed = ran(gridstep(&["list"]).arg(folder.join(&row[0])));
        let broken = usize::from(row[0] == "jsoko_parsing_rle.sok");
        assert_eq!(listed.out.lines().count().to_string(), row[1], "{}", row[0]);
        assert_eq!(listed.out.matches("\tbroken\t").count(), broken);
        assert_eq!(listed.status, 2 * broken as i32);
    }
}

#[test]
#[ignore = "needs GRIDSTEP_CORPUS"]
fn saved_solutions_replay() {
    let folder = corpus("formats");
    let text = text_of(folder.join("yasc_with_solutions.sok"));
    let levels = gridstep_problems::read(&text).unwrap().levels;
    let solved = levels.iter().filter(|level| !level.solutions.is_empty());
    assert_eq!(solved.filter(|level| level.output().contains(": complete")).count(), 90);
    assert_eq!(levels[0].solutions.len(), 6);
}

#[test]
fn titles_in_legacy_encodings() {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
    for (encoding, title) in [
        (EUC_KR, "첫 번째 창고"),
        (SHIFT_JIS, "倉庫番 その１"),
        (WINDOWS_1252, "François’ “Lösung”"),
        (WINDOWS_1252, "Création"),
    ] {
        let text = format!("{title}\n#@$.#\n");
        assert_eq!(piped(&["list"], encoding.encode(&text).0).out, format!("1\t1x5\t{title}\n"));
    }
}

#[test]
fn utf16_without_its_mark_is_refused() {
    let bytes =
        Vec::from_iter("예제 입력\r\n1 2\r\nI.\r\n6".encode_utf16().flat_map(u16::to_le_bytes));
    piped(&["run"], bytes).is_refused_with("UTF-16 with no byte-order mark");
}

#[test]
fn a_problem_that_shares_its_shape_is_named() {
    let ran = piped(&["run"], "2 2\n1 -1\n0 0");
    assert!(ran.out == "2\n" && ran.err.contains("read as Tomato (tomato)"), "{ran:?}");
    assert_eq!(piped(&["run", "--rules", "tomato"], "2 2\n1 -1\n0 0").err, "");
}

const COLLECTION: &str = "; A\n#@ $.#\n\n; B\n#@@#\n";

#[test]
fn only_the_level_asked_for_counts() {
    let all = piped(&["list"], COLLECTION);
    assert_eq!((all.status, all.out.as_str()), (2, "1\t1x6\tA\n2\tbroken\tB\n"));
    let first = piped(&["run", "--level", "1", "--moves", "2r"], COLLECTION);
    assert_eq!((first.status, first.out.as_str()), (0, "Game 1: complete\n#..wB#\n"));
    assert!(piped(&["run", "--level", "3"], COLLECTION).err.contains("there is no game 3"));
}

#[test]
fn one_level_gets_no_note_about_the_others() {
    let two_inputs = "1 2\nI.\n6\n1 2\n.I\n4\n";
    assert!(piped(&["run"], two_inputs).err.contains("a new input starts here"));
    assert_eq!(piped(&["run", "--level", "1"], two_inputs).err, "");
}

#[test]
fn bad_moves_are_shown_where_they_were_given() {
    piped(&["run", "--moves", "6x"], "I.\n").is_refused_with("--> --moves:1:2");
}

#[test]
fn rules_and_strict() {
    assert_eq!(piped(&["run", "--rules", "sokoban"], "1 2\nI.\n6\n").status, 2);
    assert_eq!(piped(&["run", "--strict", "--rules", "arduino"], "1 2\nI.\n6\n").status, 0);
    let (lenient, strict) =
        (piped(&["run"], "1 2\nI.\n"), piped(&["run", "--strict"], "1 2\nI.\n"));
    assert_eq!((lenient.status, strict.status), (0, 2));
    assert_eq!(lenient.err.replacen("note", "error", 1), strict.err);
}
