use gridstep_engine::{Cell, Input, Setup};

fn setup(text: &str) -> Setup {
    Input::read(text).unwrap().levels[0].setup().unwrap().clone()
}

fn board(edited: Option<Setup>) -> Option<String> {
    edited.map(|setup| setup.board.to_string())
}

#[test]
fn painting_keeps_one_player() {
    let level = setup("Wb.");
    assert_eq!(board(level.painted(Cell::new(0, 2), b'w')).unwrap(), "+bw\n");
    assert_eq!(board(level.painted(Cell::new(0, 0), b'#')), None);
}

#[test]
fn resizing_keeps_the_wall_and_the_player() {
    let walled = setup("####\n#wb#\n####");
    assert_eq!(board(walled.resized(false, true)).unwrap(), "####\n#wb#\n#..#\n####\n");
    assert_eq!(board(walled.resized(true, false)).unwrap(), "###\n#w#\n###\n");
    assert_eq!(board(walled.resized(false, false)), None);
    assert_eq!(board(setup("IR").resized(true, true)).unwrap(), "IR.\n");
}

/// The text after an edit of its first level, unless the edit is refused.
fn edited(text: &str, edit: impl Fn(Setup) -> Option<Setup>) -> Option<String> {
    let input = Input::read(text).unwrap();
    let level = &input.levels[0];
    let spelling = input.respell(text, 0, &edit(level.as_written().unwrap())?)?;
    Some([&text[..level.extent.start], &spelling, &text[level.extent.end..]].concat())
}

#[test]
fn a_ragged_level_is_resized_by_one_line_and_stays_closed() {
    let level = "  ####\n###  #\n#@$ .##\n##    #\n ######";
    let resized = |across, grow| edited(level, |setup| setup.resized(across, grow)).unwrap();
    assert_eq!(resized(true, false), "  ####\n###  #\n#@$ .#\n##   #\n #####\nMoves: none");
    assert_eq!(resized(true, true), "  #####\n###  ##\n#@$ .###\n##     #\n #######\nMoves: none");
    assert_eq!(resized(false, false), "  ####\n###  #\n#@$ .##\n#######\nMoves: none");
}

#[test]
fn moves_that_leave_the_board_outlast_an_edit() {
    let at_the_top = edited("2 1\n.\nI\n82", |setup| setup.painted(Cell::new(0, 0), b'I')).unwrap();
    let back = edited(&at_the_top, |setup| setup.painted(Cell::new(1, 0), b'I')).unwrap();
    assert_eq!((&*at_the_top, &*back), ("2 1\nI\n.\n82", "2 1\n.\nI\n82"));
}

#[test]
fn a_level_without_boxes_stays_in_its_alphabet() {
    let text = edited("#@ .#", |setup| setup.painted(Cell::new(0, 3), b'W')).unwrap();
    assert_eq!(setup(&text).board.to_string(), "#..W#\n");
}

#[test]
fn an_edit_that_would_read_as_something_else_is_refused() {
    // Without its move, the first board would run on into the second.
    let no_moves = |setup| Some(Setup { keys: Vec::new(), ..setup });
    assert_eq!(edited("I.\n6\n.I\n4\n", no_moves), None);
}

#[test]
fn a_level_is_restarted_above_its_saved_solution() {
    let text = edited("#@$.#\nR\n", |setup| Some(Setup { keys: Vec::new(), ..setup })).unwrap();
    let level = Input::read(&text).unwrap().levels.remove(0);
    assert_eq!((level.setup().unwrap().keys.len(), &*level.solutions[1].keys), (0, &b"R"[..]));
}
