//! The Sokoban community's formats: XSB and .sok, .slc, and LURD moves.

mod lurd;
mod notes;
mod runs;
mod slc;
mod sok;
mod words;
mod xsb;

use crate::Setup;
use crate::read::Community;
use crate::read::clean::Lines;

pub static COMMUNITY: Community = Community {
    name: "XSB + LURD",
    is_marked_by: |line| slc::is_marked_by(line) || xsb::is_marked_by(line),
    read: |text, into| {
        let marked = Lines::new(text).find(|line| (COMMUNITY.is_marked_by)(line));
        match marked.filter(slc::is_marked_by) {
            Some(line) => slc::read(text, &line, into),
            None => sok::read(text, into),
        }
    },
    read_moves: |text| {
        let mut keys = Vec::new();
        lurd::read(Lines::new(text).map(|line| (line, 0)), &mut keys).map(|()| keys)
    },
    export,
    excerpt: |level, setup| {
        let credits = [("Title", &level.title), ("Author", &level.author)];
        let known = credits.iter().filter(|(_, value)| !value.is_empty());
        let lines =
            known.map(|(key, value)| format!("{key}: {}\n", value.replace(['\n', '\r'], " ")));
        format!("{}\n{}", sok::spell(setup), lines.collect::<String>())
    },
};

fn export(setup: &Setup) -> String {
    let board = xsb::write(&setup.board);
    let moves = lurd::write_played(setup);
    let lines = moves.as_bytes().chunks(70).map(|line| String::from_utf8_lossy(line) + "\n");
    if moves.is_empty() {
        board
    } else {
        format!("{board}\nSolution\n{}", lines.collect::<String>())
    }
}
