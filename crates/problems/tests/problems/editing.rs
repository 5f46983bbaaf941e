use gridstep_engine::Cell;
use gridstep_engine::keyed::{Letters, Setup};
use gridstep_problems::{controls, read};

use crate::{setup_of, setups};

/// The text after an edit of its first level, unless the edit is refused.
fn edited(text: &str, edit: impl Fn(&Letters, Setup) -> Option<Setup>) -> Option<String> {
    let input = read(text).unwrap();
    let (level, controls) = (&input.levels[0], controls(input.problem.info).unwrap());
    let setup = edit(controls.letters, setup_of(level.as_written().unwrap()))?;
    let spelling = input.respell(text, 0, &(controls.case)(setup))?;
    Some([&text[..level.extent.start], &spelling, &text[level.extent.end..]].concat())
}

fn painted(text: &str, cell: Cell, symbol: u8) -> Option<String> {
    edited(text, |letters, setup| {
        Some(Setup { board: letters.painted(&setup.board, cell, symbol)?, ..setup })
    })
}

fn resized(text: &str, across: bool, grow: bool) -> Option<String> {
    edited(text, |letters, setup| {
        Some(Setup { board: letters.resized(&setup.board, across, grow)?, ..setup })
    })
}

fn without_moves(text: &str) -> Option<String> {
    edited(text, |_, setup| Some(setup.with_keys(Vec::new())))
}

#[test]
fn painting_keeps_one_player() {
    assert_eq!(painted("Wb.", Cell::new(0, 2), b'w').unwrap(), "1 3\n+bw");
    assert_eq!(painted("Wb.", Cell::new(0, 0), b'#'), None);
}

#[test]
fn resizing_keeps_the_wall_and_the_player() {
    let walled = "####\n#wb#\n####";
    assert_eq!(resized(walled, false, true).unwrap(), "4 4\n####\n#wb#\n#..#\n####");
    assert_eq!(resized(walled, true, false).unwrap(), "3 3\n###\n#w#\n###");
    assert_eq!(resized(walled, false, false), None);
    assert_eq!(resized("IR", true, true).unwrap(), "1 3\nIR.");
}

#[test]
fn a_ragged_level_is_resized_by_one_line_and_stays_closed() {
    let level = "  ####\n###  #\n#@$ .##\n##    #\n ######";
    let resized = |across, grow| resized(level, across, grow).unwrap();
    assert_eq!(resized(true, false), "  ####\n###  #\n#@$ .#\n##   #\n #####\nMoves: none");
    assert_eq!(resized(true, true), "  #####\n###  ##\n#@$ .###\n##     #\n #######\nMoves: none");
    assert_eq!(resized(false, false), "  ####\n###  #\n#@$ .##\n#######\nMoves: none");
}

#[test]
fn moves_that_leave_the_board_outlast_an_edit() {
    let at_the_top = painted("2 1\n.\nI\n82", Cell::new(0, 0), b'I').unwrap();
    let back = painted(&at_the_top, Cell::new(1, 0), b'I').unwrap();
    assert_eq!((&*at_the_top, &*back), ("2 1\nI\n.\n82", "2 1\n.\nI\n82"));
}

#[test]
fn a_level_without_boxes_stays_in_its_alphabet() {
    let text = painted("#@ .#", Cell::new(0, 3), b'W').unwrap();
    assert_eq!(setups(&text)[0].board.to_string(), "#..W#\n");
}

#[test]
fn an_edit_that_would_read_as_something_else_is_refused() {
    // Without its move, the first board would run on into the second.
    assert_eq!(without_moves("I.\n6\n.I\n4\n"), None);
}

#[test]
fn a_level_is_restarted_above_its_saved_solution() {
    let text = without_moves("#@$.#\nR\n").unwrap();
    let level = read(&text).unwrap().levels.remove(0);
    assert_eq!((level.case().unwrap().size().moves, &*level.solutions[1].keys), (0, &b"R"[..]));
}
