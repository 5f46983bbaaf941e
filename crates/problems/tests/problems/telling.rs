//! Telling apart problems that share a shape, and reading what people write around an input.

use gridstep_engine::{Input, Message, judge_input};
use gridstep_problems::naming::{implied_problem, with_name, without_name};
use gridstep_problems::{ALL, read, read_as};

use crate::told;

/// A plus of cheese is an iceberg too, a crate of tomatoes, and an office with five cameras.
const PLUS: &str = "5 5\n0 0 0 0 0\n0 0 1 0 0\n0 1 1 1 0\n0 0 1 0 0\n0 0 0 0 0\n";
const SNAKE: &str = "4\n1\n1 2\n1\n2 D\n";

const ONE_VIRUS: &str = "3 3\n2 0 0\n0 0 0\n0 0 0\n";

/// The output, the candidates, or the kind of error.
fn result(reading: Result<Input, Message>) -> String {
    match reading {
        Ok(input) => input.output().unwrap().trim().replace('\n', " "),
        Err(error) if error.candidates.is_empty() => error.cause.code(),
        Err(error) => error.candidates.join(" "),
    }
}

#[test]
fn a_text_that_several_can_play_lists_them_with_the_legal_first() {
    assert_eq!(told(PLUS), ["tomato", "iceberg", "cheese", "cameras", "lab"]);
    assert_eq!(told(&format!("A title\n{PLUS}답 2")), told(PLUS));
    assert_eq!(told(&format!("; problem: 2573\n{PLUS}")), ["iceberg"]);
    let strict = crate::read_strictly(ONE_VIRUS);
    assert_eq!(result(strict), "cameras lab");
}

#[test]
fn no_input_gets_another_problems_answer() {
    let swapped = "4 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 1 0";
    for (problem, text, if_named, if_not) in [
        ("conveyor", "입력: 4 5\n3 1 3 3 1 2 3 3", "10", "10"),
        ("lab", ONE_VIRUS, "5", "cameras lab"),
        ("cheese", "3 4\n1 1 0 0\n0 1 1 0\n0 0 0 0", "cheese-on-the-border", "cameras lab"),
        ("tomato", swapped, "size-swapped", "cameras lab"),
        ("shark", "3\n000\n000\n090", "0", "shark snake"),
        ("tomato", "3 3\n1 –1 0\n0 0 0\n0 0 0", "4", "4"),
        ("tomato", "3 3\n1 －1 0\n0 0 0\n0 0 0", "4", "4"),
        ("tomato", "2 2 1 -1 -1 1", "0", "0"),
        ("tomato", "입력: 2 2 1 -1 -1 1 정답: 0", "0", "0"),
        ("tomato", "3 2\n1 0\n0 -1\n0 0", "size-swapped", "size-swapped"),
        ("lab", "3 3\n[[2, 0, 0], [0, 0, 0], [0, 0, 2]]", "1", "lab cameras"),
    ] {
        assert_eq!(result(read_as(problem, text)), if_named, "{text}");
        assert_eq!(result(read(text)), if_not, "{text}");
    }
}

#[test]
fn ordinary_spellings_read_as_the_clean_input() {
    let spellings: [fn(&str) -> String; 8] = [
        |text| format!("입력: {text}"),
        |text| format!("반례1) {text}"),
        |text| format!("**예제 입력 1:** {text}"),
        |text| format!("Ｉｎｐｕｔ： {text}"),
        |text| text.replace('\n', " "),
        |text| format!("input = {}", text.replace('\n', " ")),
        |text| text.replace('-', "–"),
        |text| {
            let rows = text.lines().map(|row| format!("[{}]", row.replace(' ', ", ")));
            format!("[{}]", Vec::from_iter(rows).join(", "))
        },
    ];
    for name in ALL.iter().map(|problem| problem.info.name) {
        for example in crate::examples(name) {
            let clean = judge_input(&read_as(name, example).unwrap().cases());
            let has_letters = clean.contains(['.', '#']);
            for spell in &spellings[..8 - usize::from(has_letters)] {
                let text = spell(&clean);
                let input = read_as(name, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(judge_input(&input.cases()), clean, "{text}");
                assert_eq!(input.notes, [], "{text}");
            }
        }
    }
    for (problem, text, clean) in [
        ("tomato", "3 2\n10-1\n000", "3 2\n1 0 -1\n0 0 0\n"),
        ("shark", "2 90 01", "2\n9 0\n0 1\n"),
        ("iceberg", "반례 3 3\n000\n050\n000", "3 3\n0 0 0\n0 5 0\n0 0 0\n"),
        ("merge", "2\n{{2, 2}, {16, 0}}", "2\n2 2\n16 0\n"),
        ("arduino", "보드: ['I..', '..R']\n이동 66", "2 3\nI..\n..R\n66\n"),
        ("arduino", "[['I', '.'], ['.', '.']]\nmoves: 6", "2 2\nI.\n..\n6\n"),
    ] {
        assert_eq!(judge_input(&read_as(problem, text).unwrap().cases()), clean);
    }
    // One row with no gaps may as well lack a value.
    assert_eq!(result(read_as("merge", "2\n24\n4 8")), "field-count");
}

#[test]
fn no_line_of_values_passes_for_a_heading() {
    let input = read(&format!("4 5 입력\n{SNAKE}")).unwrap();
    assert_eq!(input.notes[0].cause.code(), "ignored-text");
    assert!(read(&format!("예제 3 1 입력\n{SNAKE}")).is_ok_and(|input| !input.notes.is_empty()));
    for (label, answer) in [("my try:", "10"), ("// 입력:", "4")] {
        let input = read_as("conveyor", &format!("{label} 4 5\n3 1 3 3 1 2 3 3")).unwrap();
        assert_eq!((input.output().unwrap().trim(), input.notes[0].place.line), (answer, 1));
    }
    assert!(read(&format!("3190번 예제 입력 1-2\n{SNAKE}")).unwrap().is_legal());
}

#[test]
fn a_link_holds_its_problem_and_an_old_one_keeps_its_meaning() {
    for (text, problem, is_named) in [
        (SNAKE, "snake", false),
        (SNAKE, "dice", true),
        (ONE_VIRUS, "cameras", true),
        ("; problem: snake\n3\n0", "snake", true),
        ("1 2", "other", true),
    ] {
        let expected = is_named.then(|| (Some(problem), text.into()));
        assert_eq!(without_name(&with_name(text, problem)), expected, "{text}");
    }
    let old = [SNAKE, "3\n000\n000\n090", ONE_VIRUS, PLUS].map(implied_problem);
    assert_eq!(old, [Some("snake"), Some("snake"), Some("cameras"), None]);
}

#[test]
fn a_text_that_fits_one_is_that_one() {
    for (text, problem) in [
        ("3 2\n1 0 -1\n0 0 0", "tomato"),
        ("3 2\n1 0 −1\n0 0 0", "tomato"),
        ("3 2 1 0 -1 0 0 0", "tomato"),
        ("2\n9 1\n0 0", "shark"),
        ("2\n2 2\n4 0", "merge"),
        ("3 5\n#####\n#ORB#\n#####", "marbles"),
        ("3 5\n# # # # #\n# o r b #\n# # # # #", "marbles"),
        ("1 0 1 0 1 1 1 1\n01111101\n11001110\n00000010\n1\n3 -1", "gears"),
        ("3 2\n1 2 1\n2 1 20", "conveyor"),
    ] {
        assert_eq!(told(text), [problem], "{text}");
    }
}

#[test]
fn a_stated_answer_is_read_as_people_write_it() {
    for (before, after, expected, note) in [
        ("", "답 5", "5", "expected-differs"),
        ("", "\n---> 6", "6", ""),
        ("", "// 정답: 6", "6", ""),
        ("", "출력 1\n6", "6", ""),
        ("", "answer = -1", "-1", "expected-differs"),
        ("", "내 답 : 5\n정답 : 6", "6", "own-output"),
        ("", "My output\n5\nExpected\n6", "6", "own-output"),
        ("", "출력: 5\n정답: 6", "6", "own-output"),
        ("", "정답\n6\n출력\n5", "6", "own-output"),
        ("", "5\n답 6", "6", "own-output"),
        ("", "출력: 5, 정답: 6", "6", "own-output"),
        ("", "output 5 (expected 6)", "6", "own-output"),
        ("", "답: 6\n답: 7", "6", "ignored-text"),
        ("", "6\n// and 7 with another turn", "6", "ignored-text"),
        ("/*\n", "\n6\n*/", "6", ""),
        ("Input:(\n", ")\n\nOutput:(\n6\n)", "6", ""),
    ] {
        let input = read(&format!("{before}{SNAKE}{after}")).unwrap();
        let notes: String = input.notes.iter().map(|note| note.cause.code()).collect();
        let stated = input.levels[0].expected.as_deref().map(str::trim);
        assert_eq!((stated, &*notes), (Some(expected), note), "{after}");
    }
    for below in
        ["내 답: kraj 2\n답 kraj 1", "출력: kraj 2\n정답: kraj 1", "결과\n.I.\n정답\nkraj 1"]
    {
        let input = read(&format!("1 3\nI.R\n6\n{below}")).unwrap();
        assert_eq!((input.levels[0].expected.as_deref(), input.notes.len()), (Some("kraj 1\n"), 1));
    }
}

#[test]
fn a_typo_in_a_first_line_is_blamed_there() {
    for (text, place) in [
        ("1ㅇ\n1\n1 2\n1\n2 D", (1, 2)),
        ("3 4\n1 1 oo\n1 1 1 1\n1 0 0 1\n1 1 1 1", (2, 5)),
        ("3 ㄷ\n1 0 -1\n0 0 0\n0 0 0", (1, 3)),
        ("2 1o 20\n10 20\n50 70", (1, 4)),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.place.line, error.place.column), place, "{text}: {error}");
    }
}

#[test]
fn work_past_the_limit_is_refused() {
    let rows = |side: usize, value: &str| format!("{}\n", value.repeat(side)).repeat(side);
    let mut dusty = Vec::from_iter(rows(200, "5 ").lines().map(String::from));
    for row in &mut dusty[50..52] {
        row.replace_range(..1, "-1");
    }
    for (problem, text, code) in [
        ("dust", format!("200 200 1000\n{}", dusty.join("\n")), "too-much-work"),
        ("cameras", format!("8 8\n{}", rows(8, "1 ")), "too-much-work"),
        ("lab", format!("8 8\n{}", rows(8, "0 ")).repeat(7), "too-much-work"),
        ("lab", format!("9 9\n{}", rows(9, "0 ")), "out-of-bounds"),
        ("conveyor", "2 5\n1 1 1 1".into(), "never-ends"),
        ("population", "2 0 5\n1 1\n1 1".into(), "out-of-bounds"),
    ] {
        assert_eq!(read_as(problem, &text).unwrap_err().cause.code(), code, "{problem}");
    }
}

#[test]
fn a_board_with_a_row_too_many_is_blamed_as_its_own_problems() {
    let error = read("3\n0 0 1\n0 0 0\n0 9 0\n0 0 0\n").err().unwrap();
    assert_eq!(error.cause.code(), "size-differs");
    assert_eq!(error.fix.as_ref().unwrap().code(), "fix-square");
}
