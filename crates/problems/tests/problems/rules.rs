//! The keyed games against the plain implementations, and the timeline against itself.

use gridstep_engine::keyed::{Event, KeyedGame, Setup};
use gridstep_engine::{Cell, Language, Tone};
use gridstep_problems::arduino::Arduino;
use gridstep_problems::sokoban::Sokoban;
use gridstep_problems::{controls, read};
use proptest::prelude::*;

use crate::random::{self, seeded};
use crate::{cases, setups, timeline};

/// What the painter is told must lead from the board before to the board after.
fn check_scripts<G: KeyedGame>(setup: &Setup) {
    let mut game = G::new(&setup.board);
    for &key in &setup.keys {
        if game.ending().is_some() {
            break;
        }
        let (before, events) = (game.board(), game.script(key).phases.concat());
        let slid = |cell| {
            events.iter().find_map(|event| match event {
                Event::Slide { from, by } if from.contains(cell) => before.neighbour(cell, *by),
                _ => None,
            })
        };
        let mut pieces: Vec<Cell> = before.find(b"RbB").map(|at| slid(at).unwrap_or(at)).collect();
        for event in &events {
            if let Event::Explode { at, pieces: count } = event {
                assert_eq!(pieces.iter().filter(|&cell| cell == at).count(), *count);
                pieces.retain(|cell| cell != at);
            }
        }
        let tone = game.advance(key).tone();
        assert_eq!(game.counts().0[0].1, pieces.len());
        assert_eq!(events.contains(&Event::Lose), tone == Some(Tone::Failure));
        assert_eq!(events.contains(&Event::Win), tone == Some(Tone::Success));
        pieces.sort();
        pieces.dedup();
        assert_eq!(pieces, game.board().find(b"RbB").collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn output_is_the_plain_one(sample in random::any_game(), at: prop::sample::Index) {
        let output = read(&sample.text()).unwrap().output().unwrap();
        prop_assert_eq!(output, sample.answer(sample.keys.len()));

        let moves = at.index(sample.keys.len() + 1);
        prop_assert_eq!(cases(&sample.text())[0].prefix(moves).output(1), sample.answer(moves));
    }

    #[test]
    fn seeking_equals_stepping(
        sample in prop_oneof![random::any_game(), random::sokoban((3..9_usize, 3..9_usize), 200..900)],
        stops in prop::collection::vec(0..1000_usize, 1..6),
    ) {
        let mut sought = timeline(&sample.text());
        for stop in stops {
            let moves = stop % (sample.keys.len() + 3);
            let mut stepped = timeline(&sample.text());
            let played = (0..moves).map_while(|_| stepped.step()).count();
            sought.seek(moves);
            prop_assert_eq!(sought.position(), played);
            prop_assert_eq!(sought.state().board(), stepped.state().board());
            prop_assert_eq!(sought.step(), stepped.step());
        }
    }

    /// The page's hint tries each key on a copy of the position.
    #[test]
    fn the_keys_that_lose_at_once_are_the_plain_ones(
        mut sample in random::arduino((1..9_usize, 1..9_usize)),
        at: prop::sample::Index,
    ) {
        let mut timeline = timeline(&sample.text());
        let moves = at.index(timeline.end().max(1));
        timeline.seek(moves);
        let choices = (controls(timeline.case().info()).unwrap().choices)(&timeline.state().board());
        for choice in choices.iter().filter(|choice| choice.to.is_some()) {
            sample.keys.truncate(moves);
            sample.keys.push(choice.key);
            prop_assert_eq!(choice.loses, sample.answer(moves + 1).starts_with("kraj"));
        }
    }

    #[test]
    fn a_script_accounts_for_every_piece(arduino in random::arduino(random::any_size()), sokoban in random::sokoban(random::any_size(), 0..60)) {
        check_scripts::<Arduino>(&setups(&arduino.text())[0]);
        check_scripts::<Sokoban>(&setups(&sokoban.text())[0]);
    }
}

#[test]
fn a_sentence_gives_the_reason() {
    for (text, sentence) in [
        ("wb#\nR", "R: blocked, there is a wall behind the box."),
        ("wbB+\nR", "R: blocked, there is a box on a target behind the box."),
        ("wb+\nL", "L: blocked, there is the board's edge ahead."),
        ("I...R\n6", "6: the player moves right. 1 robot follows."),
        (
            "...R\n.I.R\n...R\n4",
            "4: the player moves left. 3 robots meet in one cell and explode (0 robots left).",
        ),
    ] {
        assert_eq!(timeline(text).next_story().unwrap().sentence.say(Language::English), sentence);
    }
}

#[test]
fn a_move_off_the_board_is_an_error_only_if_it_is_played() {
    assert_eq!(crate::output("1 3\nI.R\n68\n"), "kraj 1\n");

    let text = "1 5\nI...R\n58\n";
    let error = read(text).unwrap().output().unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 2: move 2 leaves the board, going up");
    assert_eq!(timeline(text).end(), 1);
}
