//! The Sokoban community's formats, and writing levels back.

use gridstep_engine::keyed::{KeyedGame, Playable, Setup};
use gridstep_engine::{AnyCase, Level, Problem, State, judge_input};
use gridstep_problems::read;
use gridstep_problems::sokoban::Sokoban;
use proptest::prelude::*;

use crate::random::{self, seeded};
use crate::{cases, damage, setups};

fn export(setup: &Setup) -> String {
    (Sokoban::COMMUNITY.unwrap().export)(setup)
}

fn walled() -> impl Strategy<Value = Setup> {
    random::sokoban((1..9_usize, 1..9_usize), 0..200).prop_map(|sample| {
        let wall = "#".repeat(sample.rows[0].len() + 2);
        setups(&format!("{wall}\n#{}#\n{wall}\n{}", sample.rows.join("#\n#"), sample.keys))
            .remove(0)
    })
}

const SOK: &str = "; one\n#####\n#@$.#\n#####\n\nSolution\nR\n\n; two\n4#|#+$#|4#\n";
const SLC: &str = r#"<?xml version="1.0"?>
<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels><LevelCollection Copyright="Kim &amp; Lee">
<Level Id="one"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
<Level Id="two" Copyright="Park"><L>####</L><L>#+$#</L><L>####</L></Level>
</LevelCollection></SokobanLevels>"#;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_judges_format_reads_back(sample in random::any_game()) {
        prop_assert_eq!(setups(&judge_input(&cases(&sample.text()))), setups(&sample.text()));
    }

    #[test]
    fn a_rewritten_level_reads_back_in_each_format(setup in walled(), index in 0..2_usize) {
        for text in [SOK, SLC, "1 3\nwb+\nR\n1 3\n+bw\n0 0\n"] {
            let mut wanted = setups(text);
            wanted[index] = setup.clone();
            let mut text = text.to_string();
            for _ in 0..2 {
                let input = read(&text).unwrap();
                text = input.rewrite(&text, &input.levels[index], &AnyCase::new::<Sokoban>(setup.clone()));
                prop_assert_eq!(&setups(&text), &wanted, "{}", text);
                prop_assert_eq!(&read(&text).unwrap().levels[1].title, &input.levels[1].title);
            }
        }
    }

    /// An export leaves out the keys that do nothing, so it is the identity from there on.
    #[test]
    fn an_export_reads_back_through_any_mishap(
        setup in walled(),
        mishaps in damage::mishaps(),
        line_end in damage::line_ends(),
    ) {
        let text = mishaps.iter().fold(export(&setup), |text, mishap| mishap(&text));
        let again = setups(&text.replace('\n', line_end)).remove(0);
        prop_assert_eq!(&again.board, &setup.board);
        prop_assert_eq!(Sokoban::finish(&again).board(), Sokoban::finish(&setup).board());
        prop_assert_eq!(export(&again), export(&setup));
    }

    #[test]
    fn an_open_board_is_exported_as_one_that_plays_alike(sample in random::sokoban((1..6_usize, 1..6_usize), 0..40)) {
        let setup = setups(&sample.text()).remove(0);
        prop_assume!(setup.board.count(b'b') > 0);
        prop_assert_eq!(Sokoban::finish(&setups(&export(&setup))[0]).counts(), Sokoban::finish(&setup).counts());
    }
}

#[test]
fn an_export_has_the_right_case() {
    let setup = setups("######\n#w.b+#\n######\nURRL").remove(0);
    assert_eq!(export(&setup), "######\n#@ $.#\n######\n\nSolution\nrR\n");
}

#[test]
fn titles_and_authors() {
    let board = "#####\n#@$.#\n#####";
    for (text, credits) in [
        (
            format!("Author: Kim\n\n#1 First\n\n{board}\n\nD\n\n{board}\nAuthor: Lee"),
            "#1 First/Kim D/Lee",
        ),
        (format!("Title: Set\n\n{board}\nTitle: A…\n\n{board}\nTitle: B"), "A…/ B/"),
        (format!("Title: A\n{board}\n\nTitle: B\n{board}\n"), "A/ B/"),
        (format!("; Set\n\n{board}\n; 1\n\n{board}\n; 2\n"), "1/ 2/"),
        (format!("; 1\n{board}\n:: #@$.#\n; 2\n{board}\n"), "1/ 2/"),
        (SLC.into(), "one/Kim & Lee two/Park"),
    ] {
        let levels = read(&text).unwrap().levels;
        let credit =
            |it: &Level| format!("{}/{}", it.title, it.author.as_deref().unwrap_or_default());
        let found: Vec<_> = levels.iter().map(credit).collect();
        assert_eq!(found.join(" "), credits, "{text}");
    }
}

#[test]
fn boards_in_every_spelling() {
    for (text, board) in [
        ("2(3#)|#p-b.#|6#", "######\n#w.b+#\n######\n"),
        ("  ###\n -\n #@$.#\n ##\n---", ".###.\n.....\n#wb+#\n##...\n"),
        ("#@B.B.#", "#wb+b+#\n"),
        ("#@B$.#", "#wBb+#\n"),
    ] {
        assert_eq!(setups(text)[0].board.to_string(), board);
    }
}

#[test]
fn every_saved_solution_is_kept() {
    let input = read("#@ $.#\n\nBest\n1\n\nrR\n\nOther\nl1\n0r 2(u)*d\n\nSolution\nrrxrr").unwrap();
    let solutions = &input.levels[0].solutions;
    assert_eq!(solutions.len(), 2);
    assert_eq!((&*solutions[1].title, &*solutions[1].keys), ("Other", &b"LRRRRRRRRRRUUD"[..]));
    assert!(input.notes.iter().any(|note| note.cause.code() == "unreadable-solution"));
}

#[test]
fn a_broken_level_leaves_the_rest() {
    let input = read("#@$.#\n\n#####\n#@x.#\n#####\n\n#@@#\n\n#.$@#\nL\n").unwrap();
    let errors: Vec<_> = input.errors().map(ToString::to_string).collect();
    assert_eq!(
        errors,
        [
            "line 4, column 3: level 2 is broken: ‘x’ is not a cell",
            "line 7, column 3: level 3 is broken: a second worker (@); the first is on line 7",
        ]
    );
    assert_eq!(input.output().unwrap(), "Game 1: incomplete\n#wb+#\nGame 4: complete\n#Bw.#\n");
}

#[test]
fn bad_run_lengths_are_named() {
    for (moves, code) in [
        ("r)", "unopened-group"),
        ("2(r", "unclosed-group"),
        ("r2", "lone-count"),
        ("0r", "zero-count"),
    ] {
        assert_eq!(Sokoban::read_keys(moves).unwrap_err().cause.code(), code);
    }
}

/// Found by fuzzing.
#[test]
fn columns_hold_after_tabs_and_escapes() {
    for (text, column) in [
        ("#@$.#\n##\t#.", 5),
        ("<Level Id='1'><L>#&#36;&lt;#</L></Level>", 18),
        ("<Level Id='1'><L></L><L>  #$#</L><L>  ###</L></Level>", 18),
    ] {
        assert_eq!(read(text).unwrap().errors().next().unwrap().place.column, column);
    }
}

#[test]
fn a_solution_is_never_cut_short_in_silence() {
    for moves in ["R\nRR (3 pushes)", "R\nRR.", "R\nRx\nR", "RR\n; last\nR", "Solution\nrr\n\nr"] {
        let notes = read(&format!("#@$  .#\n{moves}")).unwrap().notes;
        assert!(notes.iter().any(|note| note.cause.code().ends_with("-solution")), "{moves}");
    }
    for (below, keys) in
        [("Solution (3 moves): rrr", "RRR"), ("풀이: 2r", "RR"), ("\nRudd\n#@$.#", "")]
    {
        assert_eq!(setups(&format!("#@$  .#\n{below}"))[0].keys, keys.as_bytes());
    }
}

#[test]
fn an_output_below_a_level_is_kept_for_comparison() {
    let levels = read("#@$.#\nR\nGame 1: complete\n#.wB#\n").unwrap().levels;
    assert_eq!((levels.len(), levels[0].expected.clone()), (1, Some(levels[0].output())));
}
