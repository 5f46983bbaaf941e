//! Snake, the vacuum and the die: their rules against plain implementations, and their readers.

use gridstep_engine::Language;
use gridstep_problems::{ALL, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::random::seeded;
use crate::{damage, plain, read_as, read_strictly, timeline};

/// An input as lines of values, and what the plain implementation prints for it.
#[derive(Clone, Debug)]
struct Sample {
    problem: &'static str,
    lines: Vec<Vec<String>>,
    answer: String,
}

impl Sample {
    fn text(&self, gap: &str) -> String {
        self.lines.iter().map(|line| line.join(gap) + "\n").collect()
    }
}

fn line<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(T::to_string).collect()
}

fn snake() -> impl Strategy<Value = Sample> {
    let turns = vec((1..4_usize, select(&['L', 'D', 'D'])), 0..14);
    (1..8_i32, vec(any::<(Index, Index)>(), 0..25), turns).prop_map(|(side, apples, mut turns)| {
        let place = |index: &Index| 1 + index.index(side as usize) as i32;
        let apples: Vec<_> =
            apples.iter().map(|(row, column)| (place(row), place(column))).collect();
        (1..turns.len()).for_each(|index| turns[index].0 += turns[index - 1].0);
        let mut lines = vec![line(&[side]), line(&[apples.len()])];
        lines.extend(apples.iter().map(|&(row, column)| line(&[row, column])));
        lines.push(line(&[turns.len()]));
        lines.extend(turns.iter().map(|(second, way)| vec![second.to_string(), way.to_string()]));
        Sample { problem: "snake", lines, answer: plain::snake(side, &apples, &turns) }
    })
}

/// Rows of these values, and a cell among them.
fn board(values: &'static [u32]) -> impl Strategy<Value = (Vec<Vec<u32>>, (usize, usize))> {
    (1..9_usize, 1..9_usize).prop_flat_map(move |(rows, columns)| {
        (vec(vec(select(values), columns), rows), (0..rows, 0..columns))
    })
}

fn vacuum() -> impl Strategy<Value = Sample> {
    (board(&[0, 0, 0, 0, 1]), 0..4_usize).prop_map(|((mut room, (row, column)), heading)| {
        room[row][column] = 0;
        let mut lines = vec![line(&[room.len(), room[0].len()]), line(&[row, column, heading])];
        lines.extend(room.iter().map(|row| line(row)));
        let answer = plain::vacuum(&room, (row as i32, column as i32), heading);
        Sample { problem: "vacuum", lines, answer }
    })
}

fn dice() -> impl Strategy<Value = Sample> {
    let boards = board(&[0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 42]);
    (boards, vec(1..5_usize, 0..40)).prop_map(|((board, (row, column)), commands)| {
        let mut lines = vec![line(&[board.len(), board[0].len(), row, column, commands.len()])];
        lines.extend(board.iter().map(|row| line(row)));
        lines.push(line(&commands));
        let answer = plain::dice(&board, (row as i32, column as i32), &commands);
        Sample { problem: "dice", lines, answer }
    })
}

fn any_sample() -> impl Strategy<Value = Sample> {
    prop_oneof![snake(), vacuum(), dice()]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn output_is_the_plain_one(sample in any_sample()) {
        let input = read_as(sample.problem, &sample.text(" ")).unwrap();
        prop_assert_eq!(input.output().unwrap(), sample.answer.clone());
        prop_assert_eq!(input.levels[0].case().unwrap().to_string(), sample.text(" "));
    }

    #[test]
    fn seeking_equals_stepping(sample in any_sample(), stop in 0..60_usize) {
        let text = format!("; problem: {}\n{}", sample.problem, sample.text(" "));
        let (mut sought, mut stepped) = (timeline(&text), timeline(&text));
        let played = (0..stop).map_while(|_| stepped.next_story().and(stepped.step())).count();
        sought.seek(stop);
        prop_assert_eq!((sought.position(), sought.state().picture()), (played, stepped.state().picture()));
        prop_assert_eq!(sought.step(), stepped.step());
    }

    #[test]
    fn damage_never_changes_an_answer(
        sample in any_sample(),
        gap in select(&[" ", "  ", "\t", ",", ", "]),
        heading in select(&["", "예제 입력 1 복사\n", "## Sample Input\n", "// from the blog\n"]),
        output_heading in proptest::option::of(select(&["", "예제 출력 1\n", "정답:\n"])),
        examples in 1..3_usize,
        mishaps in damage::mishaps(),
        line_end in damage::line_ends(),
    ) {
        let output = output_heading.map(|heading| format!("{heading}{}", sample.answer));
        let text = format!("{heading}{}{}", sample.text(gap).to_lowercase(), output.as_deref().unwrap_or_default()).repeat(examples);
        let text = mishaps.iter().fold(text, |text, mishap| mishap(&text)).replace('\n', line_end);
        let input = read_as(sample.problem, &text).map_err(|error| format!("{error}\n{text}")).unwrap();
        prop_assert_eq!(input.output().unwrap(), sample.answer.repeat(examples), "{}", text);
        let expected = output.filter(|_| !sample.answer.is_empty()).map(|_| sample.answer.clone());
        prop_assert_eq!(&input.levels[0].expected, &expected, "{}", text);
    }

    #[test]
    fn arbitrary_bytes_never_panic(sample in any_sample(), noise in vec((any::<Index>(), select(&b"0123456789 \n\n#,-LDx\xea"[..])), 0..6)) {
        let mut bytes = sample.text(" ").into_bytes();
        noise.into_iter().for_each(|(at, byte)| bytes.insert(at.index(bytes.len() + 1), byte));
        let text = String::from_utf8_lossy(&bytes);
        if let Err(error) = read(&text).and_then(|input| input.output()) {
            prop_assert!(error.place.line <= text.lines().count());
        }
    }
}

const ROOM: &str = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";

#[test]
fn other_spellings_read_the_same() {
    for (text, answer) in [
        ("3 4\n1 1 0\n1111\n1001\n1111", "2\n"),
        ("3 4 1 1 0 1 1 1 1 1 0 0 1 1 1 1 1", "2\n"),
        ("3 4 // size\n1 1 0 # robot\n[1, 1, 1, 1]\n[1, 0, 0, 1]\n[1, 1, 1, 1]\n답: 2", "2\n"),
        ("[BOJ] 3190 뱀\n4\n1\n(1, 2)\n2\n3D\n6 d", "10\n"),
        ("4 1 1 2 2 3 D 6 D", "10\n"),
        ("1 3 0 0 4\n0 7 0\n1122", "0\n0\n0\n0\n"),
        ("1 4 0 0 5\n0 7 0 0\n1 1\n1 2\n2", "0\n0\n7\n0\n0\n"),
    ] {
        assert_eq!(crate::output(text), answer, "{text}");
    }
}

#[test]
fn an_answer_may_follow_an_arrow_or_stand_on_one_line() {
    const DICE: &str = "1 4 0 0 3\n0 7 0 0\n1 1 1\n";
    for (input, answer, expected) in [
        (ROOM, "-> 2", "2\n"),
        ("4\n0\n1\n2 D\n", "=> 9", "9\n"),
        (DICE, "정답: 0 0 8", "0\n0\n8\n"),
        (DICE, "출력\n0 0 7", "0\n0\n7\n"),
    ] {
        let input = read(&format!("{input}{answer}")).unwrap();
        assert_eq!(input.levels[0].expected.as_deref(), Some(expected), "{answer}");
    }
}

#[test]
fn too_few_rows_in_a_narrow_size_line_are_blamed_there() {
    let error = read("3 2 0 0 4\n0 2\n3 4\n5 6\n7 8\n4 4 4 1").unwrap_err();
    assert_eq!((error.place.line, error.cause.code()), (1, "size-differs".into()));
}

#[test]
fn each_step_has_its_key_outcome_and_counts() {
    for (text, steps) in [
        ("2\n1\n1 2\n2\n1 D\n3 L", "D:ate:2,0 :moved:2,0 :lost:2,0"),
        (ROOM, ":turned:1 :turned:1 :moved:2 :backed:2 :stopped:2"),
        ("1 4 0 0 4\n0 7 0 0\n3 1 1 1", "3:blocked:0 1:moved:0 1:moved:0 1:moved:7"),
    ] {
        let mut timeline = timeline(text);
        let told = std::iter::from_fn(|| timeline.step()).map(|step| {
            let counts: Vec<_> = step.counts.0.iter().map(|(_, count)| count.to_string()).collect();
            format!("{}:{}:{}", step.key, step.outcome.name, counts.join(","))
        });
        assert_eq!(told.collect::<Vec<_>>().join(" "), steps);
    }
}

#[test]
fn what_has_one_clear_meaning_plays_with_a_note() {
    for (text, code, answer) in [
        ("2\n1\n1 1\n4\n1 D\n2 D\n3 D\n4 D", "apple-at-the-start", "6\n"),
        ("3\n0\n0", "no-turns", "3\n"),
        ("3\n2\n1 2\n1 2\n1\n9 L", "repeated-apple", "3\n"),
        ("3 3\n1 1 0\n1 1 1\n0 0 1\n1 1 1", "open-border", "2\n"),
        ("1 4 0 1 4\n0 5 0 0\n2 1 1 1", "number-at-the-start", "0\n0\n0\n5\n"),
        ("1 2 0 0 0\n0 1", "no-commands", ""),
    ] {
        assert_eq!(read(text).unwrap().notes[0].cause.code(), code, "{text}");
        assert_eq!(crate::output(text), answer, "{text}");
        assert_eq!(read_strictly(text).unwrap_err().cause.code(), code);
    }
}

#[test]
fn errors_have_their_place_and_cause() {
    for (text, expected) in [
        ("3\n1\n0 2\n1\n1 D", "3:1 apple-off-the-board"),
        ("3\n1\n2 4\n1\n1 D", "3:3 apple-off-the-board"),
        ("3\n0\n2\n2 D\n2 L", "5:1 seconds-do-not-rise"),
        ("3\n0\n1\n2 R", "4:3 bad-value"),
        ("3\n0\n1\n1000001 D", "4:1 too-many-moves"),
        ("3\n1\n1 2\n2 2\n1\n1 D", "2:1 wrong-count"),
        ("3\n3\n1 2\n2 2\n1\n1 D", "2:1 wrong-count"),
        ("3\n2\n1 2\n22\n1\n1 D", "4:1 field-count"),
        ("1001\n0\n1\n1 D", "1:1 too-many-rows"),
        (&ROOM.replace("1 1 0", "0 1 0"), "2:1 start-in-a-wall"),
        (&ROOM.replace("1 1 0", "1 4 0"), "2:3 start-off-the-board"),
        (&ROOM.replace("1 1 0", "1 1 4"), "2:5 no-such-heading"),
        (&ROOM.replace("0 0", "0 2"), "4:5 bad-value"),
        (&ROOM.replace("0 0", "0"), "4:1 field-count"),
        (&ROOM.replace("3 4", "4 3"), "1:1 size-swapped"),
        (&ROOM.replace("3 4", "3 5"), "1:1 size-differs"),
        (&ROOM.replace("3 4", "2 4"), "1:1 size-differs"),
        ("1 2 0 0\n0 1\n1 2", "1:1 field-count"),
        ("1 2 1 0 1\n0 1\n1", "1:5 start-off-the-board"),
        ("1 2 0 0 3\n0 1\n1 2", "1:9 wrong-count"),
        ("1 2 0 0 3\n0 1\n1 2\n0\n0", "1:9 wrong-count"),
        ("1 2 0 0 2\n0 1\n1 0", "3:3 bad-value"),
        ("1 2 0 0 2\n0 1", "2:1 missing-line"),
    ] {
        let error = read(text).unwrap_err();
        let found = format!("{}:{} {}", error.place.line, error.place.column, error.cause.code());
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn short_texts_cannot_stand_for_endless_work() {
    assert_eq!(read(&"1000\n0\n1\n1 D\n".repeat(17)).unwrap_err().cause.code(), "too-much-text");
}

#[test]
fn an_error_says_which_problem_it_assumed_unless_one_is_named() {
    assert_eq!(read("3 3\n...\n...\n...").unwrap_err().assumed, Some("arduino"));
    let error = read("; problem: 4577\n3 3\n...\n...\n...").unwrap_err();
    assert_eq!(error.cause.say(Language::English), "there is no worker (w) on the board");
    assert_eq!(error.assumed, None);
    assert_eq!(read_as("14499", ROOM).unwrap_err().cause.code(), "field-count");
}

#[test]
fn every_example_is_legal() {
    for problem in ALL {
        assert!(crate::examples(problem.info.name).len() >= 5);
        for example in crate::examples(problem.info.name) {
            assert!(read_as(problem.info.name, example).unwrap().is_legal(), "{}", example);
        }
    }
}
