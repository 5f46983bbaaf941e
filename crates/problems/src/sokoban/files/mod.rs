//! The Sokoban community's formats: XSB and .sok, .slc, and LURD moves.

pub mod lurd;
mod notes;
mod runs;
mod slc;
mod sok;
mod words;
mod xsb;

use gridstep_engine::AnyCase;
use gridstep_engine::keyed::{Community, Setup};
use gridstep_engine::read::{Format, Reach};

use super::Sokoban;

const SOK: Format = Format {
    claims: sok::claims,
    reach: |_| Reach::WHOLE,
    read: sok::read,
    spell: |case| spelled(case, sok::spell),
    is_collection: true,
    form: None,
};
const SLC: Format =
    Format { claims: slc::claims, read: slc::read, spell: |case| spelled(case, slc::spell), ..SOK };
pub const FORMATS: &[Format] = &[SOK, SLC];

fn spelled(case: &AnyCase, spell: fn(&Setup) -> String) -> String {
    case.of::<Sokoban>().map(spell).unwrap_or_default()
}

pub static COMMUNITY: Community = Community {
    name: "XSB + LURD",
    export,
    excerpt: |level, setup| {
        let credits =
            [("Title", &*level.title), ("Author", level.author.as_deref().unwrap_or_default())];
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
