//! What must hold for any text at all.

use gridstep_engine::{Input, Language, Message, Timeline, judge_input};

pub fn exercise(text: &str) {
    let input = match Input::read(text) {
        Ok(input) => input,
        Err(error) => return check_place(text, &error),
    };
    input.errors().chain(&input.notes).for_each(|message| check_place(text, message));
    for level in input.levels.iter().take(3) {
        let Ok(setup) = level.setup() else { continue };
        if setup.keys.len() + setup.board.symbols().len() > 5_000 {
            continue;
        }
        let mut timeline = Timeline::new(setup);
        timeline.seek(usize::MAX);
        timeline.last_story();
        timeline.game().ground();

        let again = Input::read(&judge_input(std::slice::from_ref(setup))).unwrap();
        assert_eq!(again.levels[0].setup(), Ok(setup));
        input.rewrite(text, level, setup);
    }
}

/// A message must point at a character of the text, or just past the end of a line.
fn check_place(text: &str, message: &Message) {
    message.headline().say(Language::Korean);
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(message.place.line - 1).unwrap();
    assert!((1..=line.chars().count() + 1).contains(&message.place.column), "{message}");
}
