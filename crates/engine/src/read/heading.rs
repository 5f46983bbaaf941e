//! The labels that a problem's page, or a person, puts above an example.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    /// Says nothing about where an example starts or ends, like "Copy" or "Moves:".
    Label,
    Input,
    Output,
}

const VOCABULARY: [(Heading, &[&str]); 3] = [
    (
        Heading::Label,
        &[
            "복사", "copy", "이동", "moves", "keys", "보드", "board", "번", "코드", "code", "for",
            "my", "내",
        ],
    ),
    (
        Heading::Input,
        &[
            "예제",
            "예시",
            "입력",
            "반례",
            "테스트",
            "케이스",
            "샘플",
            "sample",
            "example",
            "input",
            "stdin",
            "test",
            "case",
        ],
    ),
    (
        Heading::Output,
        &[
            "출력", "정답", "답", "결과", "예상", "기대", "output", "stdout", "expected", "answer",
            "ans", "result", "actual", "실제",
        ],
    ),
];

/// A heading is made of known words, with any numbers and punctuation.
pub fn heading(text: &str) -> Option<Heading> {
    let mut rest = text;
    let mut strongest = None;
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphabetic() || is_hangul(c)) {
        rest = &rest[start..];
        let initial = rest.as_bytes()[0].to_ascii_lowercase();
        let (kind, word) = VOCABULARY.iter().find_map(|(kind, words)| {
            let opens = |word: &&&str| {
                word.as_bytes()[0] == initial
                    && rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            };
            Some((*kind, words.iter().find(opens)?))
        })?;
        strongest = strongest.max(Some(kind));
        rest = &rest[word.len()..];
    }
    strongest
}

fn is_hangul(symbol: char) -> bool {
    matches!(symbol, '가'..='힣')
}
