//! Texts of problems that Gridstep does not know.

use gridstep_engine::read::sample;
use gridstep_engine::read::telling::is_foreign;
use gridstep_problems::{ALL, read};

fn split(text: &str) -> Vec<(String, String)> {
    sample::split(text).into_iter().map(|sample| (sample.input, sample.expected)).collect()
}

#[test]
fn a_sample_is_split_at_its_headings() {
    for text in [
        "예제 입력 1 \n  2 3\n\nab\n예제 출력 1 \nCase #1: 5\n",
        "\u{feff}예제 입력 1 복사\r\n  2 3\r\n\r\nab\r\n\r\n예제\u{a0}출력 1 복사\r\nCase #1: 5",
        "예제 입력 1\n복사\n  2 3\n\nab\n예제 출력 1\n복사\nCase #1: 5\n출처\n누군가\n",
        "  2 3\n\nab\nSample Output 1\nCopy\nCase #1: 5\n",
        "[입력]\n  2 3\n\nab\nsample_input.txt\n[출력]\nCase #1: 5\noutput.txt\n다운로드\n",
        "Input:\n  2 3\n\nab\nExpected output:\nCase #1: 5\n",
        "문제\n더하라.\n입력\n두 수\n출력\n합\n예제 입력 1\n  2 3\n\nab\n예제 출력 1\nCase #1: 5\n",
    ] {
        assert_eq!(split(text), [("  2 3\n\nab\n".into(), "Case #1: 5\n".into())], "{text}");
    }
}

#[test]
fn every_sample_is_kept() {
    let text = "예제 입력 1\n예제 출력 1\nhi\n예제 입력 2\n7\n예제 출력 2\n8\n";
    assert_eq!(split(text), [("".into(), "hi\n".into()), ("7\n".into(), "8\n".into())]);
}

#[test]
fn words_of_an_input_are_no_headings() {
    for text in ["2\ninput\noutput\n", "test\noutput\n", "input 1 2\noutput 3 4\n", "입력\n5\n"] {
        assert_eq!(split(text), [], "{text}");
    }
    assert_eq!(split("input\ncopy\ntest\noutput\nexample\n")[0].0, "copy\ntest\n");
}

#[test]
fn another_problems_input_is_told_from_a_typo() {
    for text in [
        "1 2\n",
        "hello world\n",
        "3 4\nabcd\nabab\ndddc\n",
        "4 2\n0 -7 0 1\n0 0 -9 0\n",
        "3\n-2 2 4\n4 0 -8\n8 8 8\n",
        "4 5\n#####\n#J.F#\n#..O#\n#####\n",
        "10201111\n01111301\n11001110\n",
        "4 3 1\n1 2\n2 3\n3 4\n",
    ] {
        assert!(read(text).is_err() && is_foreign(text, ALL), "{text}");
    }
    for text in [
        "2 3\nl.R\n...\n56\n",
        "2 3\nI.R\n..\n56\n",
        "1 4\nwb.+\nRX\n0 0\n",
        "5\n2\n1 2\n1\n3 D\n",
        "5\n1\n1 2\n1\n3 X\n",
        "3 3\n1 1 0\n1 1 1\n1 0\n1 1 1\n",
        "1 2 0 0 2\n0 9\n1 7\n",
        "; problem: dice\nhello\n",
    ] {
        assert!(read(text).is_err() && !is_foreign(text, ALL), "{text}");
    }
}
