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
    assert_eq!(
        link(&["--level", "2", "--at", "1"], text),
        Link { text: text.into(), game: 1, at: 1 }
    );
    assert_eq!(
        link(&["--level", "1", "--moves", "r"], text).text,
        "#@$.#\nMoves: R\n\n#@ $.#\nRR\n"
    );
    assert_eq!(piped(&["link", "--base", BASE, "--at", "1"], text).status, 2);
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
