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
