//! Which lines of an output are its answer.

use gridstep_engine::align::{Agreement, Alignment, share_out};
use gridstep_problems::read;

use crate::cases;

/// The answer is 4.
const SNAKE: &str = "4\n0\n1\n9 D\n";
/// The answer is `.I` above `..`.
const ARDUINO: &str = "2 2\nI.\n..\n6\n";
/// Commands 3, 5 and 7 each print 0, and the others are ignored.
const DICE: &str = "2 2 0 0 7\n0 5\n6 7\n3 2 1 1 4 4 2\n";
const SOKOBAN: &str = "1 3\nwb+\nR\n1 4\nwb.+\nR\n0 0\n";

fn align(input: &str, given: &str) -> Alignment {
    Alignment::new(&cases(input), &crate::output(input), given)
}

#[test]
fn shape_and_position_decide_and_the_right_values_do_not() {
    use Agreement::*;
    for (input, given, agreement, answer) in [
        (SNAKE, "time: 4\ntime: 5\n5\n", Wrong, "5\n"),
        (SNAKE, "time: 5\n4\n\ndone\n", ButForExtraLines, "4\n"),
        (SNAKE, "3\n4\n", ByPosition, "4\n"),
        (SNAKE, "4\n5\n", Unclear, "5\n"),
        (SNAKE, "2\n5\n", Wrong, "5\n"),
        (SNAKE, "n? k? 4\n", ButForExtraLines, "4\n"),
        (SNAKE, "n? k? 5\n", Wrong, "5\n"),
        (SNAKE, "14\n", Wrong, "14\n"),
        (SNAKE, "4.0\n", Wrong, "4.0\n"),
        (ARDUINO, "move 1\n.I\n\n..\n", ButForExtraLines, ".I\n..\n"),
        (ARDUINO, ".I\n..\nI.\n..\n", Unclear, "I.\n..\n"),
        (ARDUINO, "move 1\nkraj 1\n", Wrong, "kraj 1\n"),
        ("2 1\nI\nR\n2\n", "kraj 1\n.\nR\n", ByPosition, "kraj 1\n"),
        (ARDUINO, ". I\n. .\n", Wrong, ". I\n. .\n"),
        (DICE, "[3, 2, 1]\n0\n0\n0\n", ButForExtraLines, "0\n0\n0\n"),
        (DICE, "1\n2\n0\n4\n0\n6\n0\n", ByPosition, "0\n0\n0\n"),
        (DICE, "0\n1\n0\n2\n0\n3\n", Unclear, "2\n0\n3\n"),
    ] {
        let found = align(input, given);
        assert_eq!((found.agreement, &*found.answer), (agreement, answer), "{given:?}");
    }
}

#[test]
fn the_place_of_a_difference_is_a_step_that_is_wrong() {
    for (given, step) in [
        ("0\n0\n0\n0\n0\n0\n0\n", 1),
        ("debug\n0\n9\n0\n", 5),
        ("0\n0\n", 7),
        // No step is known to be wrong.
        ("debug\n0\n0\n0\n", 0),
        ("0\n0\n0\n0\n", 0),
    ] {
        let found = align(DICE, given).first_wrong_step(&cases(DICE)[0], "0\n0\n0\n");
        assert_eq!(found, Some(step), "{given:?}");
    }
}

#[test]
fn an_extra_line_spoils_one_game_only() {
    for extra in ["debug\n", "wb+\n"] {
        let mut input = read(SOKOBAN).unwrap();
        share_out(&format!("{extra}{}", input.output().unwrap()), &mut input.levels);
        let [first, second] = &input.levels[..] else { panic!() };
        assert_eq!(first.expected, Some(format!("{extra}{}", first.output())));
        assert_eq!(second.expected, Some(second.output()));
    }
}
