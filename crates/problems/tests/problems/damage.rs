//! Everyday damage, in any mixture, never changes an answer.

use gridstep_decode::decode;
use gridstep_engine::Place;
use gridstep_problems::read;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::random::{self, Sample, seeded};

/// Ways to write a game that is otherwise clean.
#[derive(Clone, Debug)]
struct Habits {
    size_line: bool,
    lower_case: bool,
    between_cells: &'static str,
    between_keys: &'static str,
    keys_per_line: usize,
    terminator: bool,
    heading: Option<&'static str>,
    output_heading: Option<&'static str>,
}

prop_compose! {
    fn habits()(
        [size_line, lower_case, terminator] in any::<[bool; 3]>(),
        between_cells in select(&["", " ", "\t"]),
        between_keys in select(&["", " ", ",", ", "]),
        keys_per_line in 1..80_usize,
        heading in option::of(select(&["예제 입력 1 복사", "Sample Input", "## 반례 2", "**Input:**"])),
        output_heading in option::of(select(&["예제 출력 1", "Sample Output", "정답:"])),
    ) -> Habits {
        Habits { size_line, lower_case, between_cells, between_keys, keys_per_line, terminator, heading, output_heading }
    }
}

fn written(sample: &Sample, habits: &Habits) -> String {
    let is_arduino = sample.rows.iter().any(|row| row.contains('I'));
    let spaced = |symbols: &[char], gap: &str, lower: bool| {
        let text = symbols.iter().map(char::to_string).collect::<Vec<_>>().join(gap);
        if lower { text.to_lowercase() } else { text }
    };
    let chars = |text: &str| text.chars().collect::<Vec<_>>();
    let mut lines: Vec<String> = habits.heading.into_iter().map(String::from).collect();
    let size = format!("{} {}", sample.rows.len(), sample.rows[0].len());
    lines.extend(habits.size_line.then_some(size));
    for row in &sample.rows {
        lines.push(spaced(&chars(row), habits.between_cells, habits.lower_case && is_arduino));
    }
    let keys = chars(&sample.keys);
    for keys in keys.chunks(habits.keys_per_line) {
        lines.push(spaced(keys, habits.between_keys, habits.lower_case));
    }
    lines.extend((habits.terminator && !is_arduino).then(|| "0 0".into()));
    let answer = sample.answer(keys.len());
    lines.extend(habits.output_heading.map(|heading| format!("{heading}\n{answer}")));
    lines.join("\n") + "\n"
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn full_width(symbol: char) -> char {
    let offset = if symbol.is_ascii_graphic() { 0xfee0 } else { 0 };
    char::from_u32(u32::from(symbol) + offset).unwrap()
}

/// What happens to a text on its way, whatever its format.
pub const MISHAPS: &[fn(&str) -> String] = &[
    |text| text.replace(' ', "\u{a0}"),
    |text| each_line(text, |line| format!("\u{200b}{line}\u{200b}")),
    |text| each_line(text, |line| format!("    {line}  ")),
    |text| each_line(text, |line| format!("> {line}")),
    |text| format!("```text\n{}\n```\n", text.trim_end()),
    |text| text.replace("...", "…"),
    |text| text.chars().map(full_width).collect(),
    |text| text.trim_end().into(),
    |text| format!("\u{feff}{text}"),
];

pub fn mishaps() -> impl Strategy<Value = Vec<fn(&str) -> String>> {
    proptest::sample::subsequence(MISHAPS, 0..MISHAPS.len()).prop_shuffle()
}

pub fn line_ends() -> impl Strategy<Value = &'static str> {
    select(&["\n", "\r\n", "\r", "\n\n", "\r\n\r\n"])
}

fn saved(text: &str, encoding: usize) -> Vec<u8> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    match encoding {
        0 => units.flat_map(u16::to_le_bytes).collect(),
        1 => units.flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

const PARTS: &[&str] = &[
    "입력", "정답", "출력", "이동", "kraj ", ":", " ", " ", "\n", "\n", "[", "], ", "'", ")", "–",
    "…", "I.", "#@$.#", "0", "1", "2 ", "3 ", "9", "D",
];

fn small_game() -> impl Strategy<Value = Sample> {
    let size = (1..9_usize, 1..9_usize);
    prop_oneof![random::arduino(size.clone()), random::sokoban(size, 0..30)]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn damage_never_changes_an_answer(
        sample in small_game(),
        habits in habits(),
        examples in 1..3_usize,
        mishaps in mishaps(),
        line_end in line_ends(),
        encoding in 0..4_usize,
    ) {
        let examples = if habits.heading.is_some() { examples } else { 1 };
        let text = mishaps.iter().fold(written(&sample, &habits).repeat(examples), |text, mishap| mishap(&text));
        let text = decode(saved(&text.replace('\n', line_end), encoding));
        let input = read(&text).map_err(|error| format!("{error}\n{text}")).unwrap();
        let answer = sample.answer(sample.keys.len());
        prop_assert_eq!(input.output().unwrap(), answer.repeat(examples), "{}", text);
        prop_assert_eq!(input.levels[0].expected.as_ref(), habits.output_heading.map(|_| &answer));
    }

    #[test]
    fn no_mixture_of_labels_and_lists_panics(parts in prop::collection::vec(prop::sample::select(PARTS), 0..30)) {
        let text = parts.concat();
        if let Err(error) = read(&text).and_then(|input| input.output()) {
            prop_assert!(error.place.line <= text.lines().count().max(1), "{}", text);
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        sample in small_game(),
        noise in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..40),
        opening in select(&["", "#@$.#\n", "<Level Id='1'><L>"]),
    ) {
        let mut bytes = format!("{opening}{}", sample.text()).into_bytes();
        for (at, byte) in noise {
            bytes.insert(at.index(bytes.len() + 1), byte);
        }
        let text = decode(bytes);
        if let Err(error) = read(&text).and_then(|input| input.output()) {
            prop_assert!(error.place.line <= text.split(['\n', '\r']).count());
        }
    }
}

#[test]
fn a_place_is_in_the_text_as_it_came() {
    let error = read("예제 입력\r\n> 1 6\r\n> \u{200b}…Ｉ가.\r\n5").unwrap_err();
    assert_eq!(error.place, Place { line: 3, column: 6, length: 1 });
}

fn codes(text: &str) -> Vec<(String, usize)> {
    let notes = read(text).unwrap().notes;
    notes.iter().map(|note| (note.cause.code(), note.repeats)).collect()
}

#[test]
fn equal_notes_fold_and_strict_refuses_them() {
    let text = "4 5\n#####\n#wb+#\n#...#\n#####\n".repeat(30) + "0 0\n";
    assert_eq!(codes(&text), [("no-moves".into(), 29)]);
    assert_eq!(crate::read_strictly(&text).unwrap_err().cause.code(), "no-moves");
}

#[test]
fn nothing_is_dropped_in_silence() {
    assert_eq!(codes("why is this wrong?\n1 2\nI.\n6\n"), [("ignored-text".into(), 0)]);
    assert_eq!(codes("I..\n6\n\n6\n1 1\nI\n5")[0].0, "number-or-moves");
    assert_eq!(crate::output("I.\n6\n내 출력\nkraj 1\n정답\n.I"), ".I\n");
    for (text, code) in [
        ("1 2\nI.\nright\n", "bad-move"),
        ("1 2\nI.\n6\n4x4\n", "bad-move"),
        ("1 2\nI.\n..\n6\n", "row-count"),
        ("I.\n...\n6\n", "uneven-row"),
        ("1 2\nI.\n64\n2 2\n", "cut-short"),
    ] {
        assert_eq!(read(text).unwrap_err().cause.code(), code, "{text}");
    }
}

#[test]
fn an_output_without_a_heading_is_compared_too() {
    for (text, expected, differs) in [
        ("1 2\nI.\n6\n.I\n", ".I\n", false),
        ("1 2\nIR\n5\nkraj 2\n", "kraj 2\n", true),
        ("1 2\nIR\n5\n답: kraj 1\n", "kraj 1\n", false),
        ("1 3\nwb+\nR\n0 0\nGame 1: complete\n.wb\n", "Game 1: complete\n.wb\n", true),
    ] {
        assert_eq!(read(text).unwrap().levels[0].expected.as_deref(), Some(expected));
        assert_eq!(codes(text).iter().any(|(code, _)| code == "expected-differs"), differs);
    }
}

#[test]
fn python_lists_are_rows_and_moves() {
    assert_eq!(crate::output("['I', '.']\n['.', '.']\n[6, 2]\n"), "..\n.I\n");
}

#[test]
fn utf16_needs_its_mark_and_cp949_needs_nothing() {
    let text = "예제 입력 1\n1 2\nI.\n6\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let decoded = decode(text.encode_utf16().flat_map(order).collect());
        assert_eq!(read(&decoded).unwrap_err().cause.code(), "unmarked-utf16");
    }
    assert_eq!(decode(b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n1 2\nI.\n6\n".into()), text);
}
