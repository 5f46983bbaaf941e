//! One wrong character is reported on its own line, whatever format it is a sign of.

use gridstep_engine::Message;
use gridstep_problems::{ALL, read};

const STRANGERS: &str = "$@*pP-_|()<xX?!;:,.#+wWbBIRlLoO059·";

/// Errors that any of several lines could be blamed for, and which say so.
const SHARED_BLAME: [&str; 6] = [
    "no-purifier",
    "none-on-the-board",
    "two-on-the-board",
    "no-player",
    "second-player",
    "wrong-count",
];

/// Every text that differs from an example in one character, with the number of that line.
fn typos(example: &str) -> impl Iterator<Item = (String, usize)> {
    let written = example.char_indices().filter(|(_, old)| !old.is_whitespace());
    let texts = written.flat_map(move |(byte, old)| {
        // Another digit makes another input, with consequences of its own.
        let strangers =
            STRANGERS.chars().filter(move |new| !(old.is_ascii_digit() && new.is_ascii_digit()));
        let (before, after) = (&example[..byte], &example[byte + 1..]);
        strangers
            .map(move |new| (format!("{before}{new}{after}"), 1 + before.matches('\n').count()))
    });
    // `# 3` is how people number an example.
    let is_numbering =
        |line: &str| line.strip_prefix("# ").is_some_and(|rest| rest.parse::<u8>().is_ok());
    texts.filter(move |(text, _)| !text.lines().any(is_numbering))
}

#[test]
fn a_typo_in_an_example_is_reported_where_it_is() {
    let (mut refused, mut misread) = (0, Vec::new());
    for name in ALL.iter().map(|problem| problem.info.name) {
        // The other problems share one reader, and so one example of each will do.
        let all = crate::examples(name);
        let examples = if crate::UNMISTAKABLE.contains(&name) { &all[..] } else { &all[1..2] };
        for (text, line) in examples.iter().flat_map(|example| typos(example)) {
            let is_to_blame = |error: &Message| {
                error.place.line == line || SHARED_BLAME.contains(&&*error.cause.code())
            };
            let fault = match read(&text) {
                Ok(input) if input.rules() == name && !input.format.is_collection => continue,
                Err(error) if error.candidates.contains(&name) => continue,
                Ok(_) => "read in another format".into(),
                Err(error) if is_to_blame(&error) => {
                    refused += 1;
                    continue;
                }
                Err(error) => error.to_string(),
            };
            misread.push(format!("{fault}, with a typo on line {line}: {text:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    assert!(refused > 20_000, "{refused}");
}

#[test]
fn typos_are_named_as_what_they_are() {
    for (text, expected) in [
        ("2 4\nI.,.\n....\n6", "line 2, column 3: ‘,’ is not a cell"),
        ("I.,R\n6", "line 1, column 3: ‘,’ is not a cell"),
        ("2 3\nI..\n;..\n6", "line 3, column 1: ‘;’ is not a cell"),
        (
            "2 4\nI..\n...\n6",
            "line 1, column 1: the size line does not fit the board, which has 2 rows of 3 cells",
        ),
        (
            "1 3\nwb+\nR\n13\nwb+\nR",
            "line 4, column 1: this looks like the size line, which should be two numbers and a space: 1 3",
        ),
        ("1 5\n#@b+#\nR", "line 2, column 2: ‘@’ is not a cell"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn the_whole_text_decides_and_not_its_opening() {
    let floor = ".".repeat(100) + "\n";
    let late_worker = read(&(floor.repeat(60) + &floor.replacen("...", "wb+", 1) + "R")).unwrap();
    assert_eq!(late_worker.problem.info.name, "sokoban");
    assert!(read("3 5\n#####\n#@$.#\n#####\nR\n0 0").unwrap().format.is_collection);
}

#[test]
fn dotted_lines_in_a_collections_header_are_no_board() {
    let header = format!(":: Wall{0}: #\n{0}\n", ".".repeat(40)).repeat(80);
    assert_eq!(crate::output(&(header + "\n#@$.#\nR")), "Game 1: complete\n#.wB#\n");
}
