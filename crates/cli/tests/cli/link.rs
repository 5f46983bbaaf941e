use gridstep_engine::Link;

use crate::*;

const BASE: &str = "http://localhost/gridstep/";

fn link(args: &[&str], input: &str) -> Link {
    let made = piped(&[&["link", "--base", BASE], args].concat(), input);
    Link::from_fragment(made.out.trim_end().strip_prefix(&format!("{BASE}#")).unwrap()).unwrap()
}

#[test]
fn a_link_holds_the_input_the_game_and_the_move() {
    let text = "#@$.#\n\n#@ $.#\nRR\n";
    let made = link(&["--level", "2", "--at", "1"], text);
    assert_eq!(made, Link { text: text.into(), game: 1, at: 1, ..Link::default() });
    let made = link(&["--level", "1", "--moves", "r"], text);
    assert_eq!(made.text, "#@$.#\nMoves: R\n\n#@ $.#\nRR\n");
    assert_eq!(piped(&["link", "--base", BASE, "--at", "1"], text).status, 2);
}

#[test]
fn a_link_holds_a_program_and_its_language() {
    let path = cases("../programs/right/arduino.cpp");
    let made = link(&["--at", "1", "--program", path.to_str().unwrap()], "1 3\nI.R\n5\n");
    assert_eq!((made.at, &*made.language), (1, "cpp"));
    assert_eq!(made.program, text_of(path));
}

#[test]
fn a_link_holds_any_text_as_another_problems() {
    let made = link(&["--rules", "other"], "예제 입력 1\r\n1 2\r\n예제 출력 1\r\n3\r\n");
    assert_eq!((&*made.text, &*made.expected), ("; problem: other\n1 2\n", "3\n"));

    let path = cases("pasted/arduino_bom.out");
    let path = path.to_str().unwrap();
    let made = link(&["--rules", "other", "--expected", path], "1 2");
    assert_eq!(made.expected, text_of(path));
    assert_eq!(piped(&["link", "--base", BASE, "--expected", path], "1 3\nI.R\n5\n").status, 2);
    assert!(piped(&["run", "--rules", "other"], "1 2").err.contains("no rules"));
}

#[test]
#[ignore = "needs GRIDSTEP_CORPUS"]
fn links_to_the_judges_arduino_samples_are_short() {
    let samples = corpus("samples");
    for number in 1..=3 {
        let made = ran(gridstep(&["link", "--base", BASE])
            .arg(samples.join(format!("arduino_sample{number}.in"))));
        assert!((1..=120).contains(&(made.out.trim_end().len() - BASE.len())), "{made:?}");
    }
}
