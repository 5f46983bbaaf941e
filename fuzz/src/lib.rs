//! What must hold for any text at all.

use gridstep_engine::{Language, Message, Timeline, judge_input};
use gridstep_problems::{read, read_as};

pub fn exercise(text: &str) {
    let input = match read(text) {
        Ok(input) => input,
        Err(error) => return check_place(text, &error),
    };
    input.errors().chain(&input.notes).for_each(|message| check_place(text, message));
    for level in input.levels.iter().take(3) {
        let Ok(case) = level.case() else { continue };
        if case.size().moves + case.size().cells() > 5_000 {
            continue;
        }
        let mut timeline = Timeline::new(case);
        timeline.seek(usize::MAX);
        timeline.last_story();
        timeline.state().ground();

        let again = read_as(input.rules(), &judge_input(std::slice::from_ref(case))).unwrap();
        assert_eq!(again.levels[0].case().unwrap().to_string(), case.to_string());
        input.rewrite(text, level, case);
    }
}

/// A message must point at a character of the text, or just past the end of a line.
fn check_place(text: &str, message: &Message) {
    message.headline().say(Language::Korean);
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(message.place.line - 1).unwrap();
    assert!((1..=line.chars().count() + 1).contains(&message.place.column), "{message}");
}
