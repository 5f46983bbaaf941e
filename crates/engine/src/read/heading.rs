//! The labels that a problem's page, or a person, puts above an example or before an answer.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// Says nothing about where an example starts or ends, like "Copy" or "Moves:".
    Label,
    Input,
    Output(Trust),
}

/// How surely a label calls an output the right one. Of several for one input, the surest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It is what the writer's own program printed, and likely to be wrong.
    Own,
    /// "Output", an arrow, or no label at all.
    Output,
    Answer,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Label,
    Moves,
    Sample,
    Input,
    Output,
    Answer,
    Right,
    Own,
    /// An "actual output" is the program's, and an "actual answer" is the right one.
    Actual,
    Wrong,
}

const VOCABULARY: [(Word, &[&str]); 10] = [
    (Word::Label, &["복사", "copy", "값", "보드", "board", "번", "코드", "code", "for"]),
    (Word::Moves, &["이동", "moves", "keys"]),
    (Word::Sample, &["예제", "예시", "샘플", "sample", "example"]),
    (
        Word::Input,
        &["입력", "반례", "테스트", "케이스", "input", "in", "stdin", "test", "tc", "case"],
    ),
    (Word::Output, &["출력", "결과", "output", "out", "stdout", "result"]),
    (Word::Answer, &["답", "answer", "ans"]),
    (Word::Right, &["정답", "예상", "기대", "expected", "correct"]),
    (Word::Own, &["my", "내", "나의"]),
    (Word::Actual, &["actual", "실제"]),
    (Word::Wrong, &["wrong", "오답"]),
];

/// The known words that open a text, with any punctuation and numbering among them.
struct Opening {
    words: Vec<Word>,
    /// The byte at which the last of them ends.
    end: usize,
}

impl Opening {
    fn of(text: &str) -> Option<Self> {
        let mut opening = Self { words: Vec::new(), end: 0 };
        while let Some(gap) = text[opening.end..].find(is_letter)
            && !holds_values(&text[opening.end..][..gap])
            && let Some((word, length)) = word_opening(&text[opening.end + gap..])
        {
            opening.words.push(word);
            opening.end += gap + length;
        }
        (!opening.words.is_empty()).then_some(opening)
    }

    fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    fn heading(&self) -> Heading {
        let is_answer = self.has(Word::Answer) || self.has(Word::Right);
        let is_output = self.has(Word::Output) || is_answer;
        let is_own = self.has(Word::Own) && is_output || self.has(Word::Actual) && !is_answer;
        let is_vouched = [Word::Right, Word::Sample, Word::Actual].iter().any(|&it| self.has(it));
        if is_own || self.has(Word::Wrong) {
            Heading::Output(Trust::Own)
        } else if is_output && is_vouched {
            Heading::Output(Trust::Right)
        } else if is_output {
            Heading::Output(if is_answer { Trust::Answer } else { Trust::Output })
        } else if self.names_a_sample() {
            Heading::Input
        } else {
            Heading::Label
        }
    }

    fn names_a_sample(&self) -> bool {
        self.has(Word::Sample) || self.has(Word::Input)
    }
}

/// A heading is made of known words, with any punctuation and numbering.
pub fn heading(text: &str) -> Option<Heading> {
    let opening = Opening::of(text)?;
    let rest = &text[opening.end..];
    (!rest.contains(is_letter) && !holds_values(rest)).then(|| opening.heading())
}

/// What the text before an answer makes of it, as in `answer: `, `// 답 ` or `--> `.
pub fn label(text: &str) -> Option<Trust> {
    let is_arrow = matches!(text.trim_end().trim_start_matches(['-', '=']), ">" | "→");
    match heading(text) {
        Some(Heading::Output(trust)) => Some(trust),
        _ => is_arrow.then_some(Trust::Output),
    }
}

/// Whether a heading speaks of a sample, so that a number after it is the sample's.
pub fn names_a_sample(text: &str) -> bool {
    Opening::of(text).is_some_and(|opening| opening.names_a_sample())
}

/// Where data begins in a line that opens with a label, as in `입력: 4 5` and `moves 566`.
pub fn data_after_label(text: &str) -> Option<usize> {
    let is_data = |data: &str| data.contains(|it: char| it.is_alphanumeric() || "#.".contains(it));
    // A label that we do not know is noted as prose, and the values after it are read.
    let is_a_name = |label: &str| label.contains(is_letter) && text[label.len()..].starts_with(':');
    let is_values = |data: &str| {
        holds_values(data) && !data.contains([':', '/', '.']) && !data.contains(is_letter)
    };
    if let Some((before, data)) = text.split_once([':', '=', ')', ']'])
        && (heading(before).is_some() || is_a_name(before) && is_values(data))
    {
        let data = data.trim_start_matches([' ', '*', '=', '>']);
        return is_data(data).then_some(text.len() - data.len());
    }
    // With no colon, one number after a label counts the example, unless the label is of moves.
    let opening = Opening::of(text)?;
    let data = text[opening.end..].trim_start_matches([' ', '*', ']', ')', '-', '>']);
    let is_output = matches!(opening.heading(), Heading::Output(_));
    let holds_data = holds_values(data) || opening.has(Word::Moves) && is_data(data);
    (holds_data && !is_output).then_some(text.len() - data.len())
}

/// Whether a text opens with a label and then an output, as `정답 6` does.
pub fn opens_an_output(text: &str) -> bool {
    Opening::of(text).is_some_and(|opening| {
        let after = text[opening.end..].trim_ascii_start();
        matches!(opening.heading(), Heading::Output(_))
            && after.starts_with(|next: char| next.is_ascii_digit() || ":=-".contains(next))
    })
}

/// Two numbers are more than numbering.
fn holds_values(text: &str) -> bool {
    text.split([' ', ',']).filter(|word| word.contains(|it: char| it.is_ascii_digit())).count() > 1
}

/// The kind and the length of the known word with which a text begins.
fn word_opening(text: &str) -> Option<(Word, usize)> {
    let initial = text.as_bytes()[0].to_ascii_lowercase();
    let opens = |word: &&&str| {
        word.as_bytes()[0] == initial
            && text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    VOCABULARY.iter().find_map(|(kind, words)| Some((*kind, words.iter().find(opens)?.len())))
}

pub fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, '가'..='힣')
}
