//! What only the terminal says, and the language to say it in.

use std::sync::LazyLock;

use gridstep_engine::{Language, Phrase, Text};

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let settings = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    match settings.into_iter().flatten().find(|locale| !locale.is_empty()) {
        Some(locale) if locale.starts_with("ko") => Language::Korean,
        _ => Language::English,
    }
});

pub fn say(phrase: &Phrase) -> String {
    phrase.say(*LANGUAGE)
}

pub fn in_language(text: Text) -> &'static str {
    text.say(*LANGUAGE)
}

gridstep_engine::phrases! {
    error() "error" "오류"
    note() "note" "참고"
    help() "help" "도움말"
    repeats(count) "and in {count|more place|more places}" "{count}곳 더 있습니다"
    more_errors(count) "{count|more game has|more games have} an error" "오류가 있는 게임이 {count}개 더 있습니다"
    cannot_read(path, reason) "cannot read {path}: {reason}" "{path} 파일을 읽을 수 없습니다: {reason}"
    past_the_end(at, end)
        "--at {at} is past the end: the game has {end|move|moves}"
        "--at {at}: 이 게임의 이동은 {end}번뿐입니다"
    nothing_to_solve(title)
        "{title} has no moves to choose, and so nothing to solve"
        "{title} 문제는 이동을 고르는 퍼즐이 아니어서 풀 것이 없습니다"
    long_link(length, most)
        "This link has {length} characters, and some chat apps cut at {most}. A file may be safer."
        "링크가 {length}자입니다. 일부 메신저는 {most}자에서 자르므로 파일로 보내는 편이 안전합니다."
    waiting_for_input()
        "Paste an input, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
        "입력을 붙여 넣고 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z 다음 Enter)."

    game_start(number, title) "Game {number} ({title}), at the start" "{number}번 게임({title}) 시작"
    game_step(step, number, sentence) "{step} {number}. {sentence}" "{step} {number}. {sentence}"
    game_end(standing) "Result: {standing}." "결과: {standing}."
    ignored_moves(count)
        "{count|later move is|later moves are} ignored."
        "남은 이동 {count}번은 무시됩니다."

    cannot_write(path, reason) "cannot write to {path}: {reason}" "{path}에 쓸 수 없습니다: {reason}"
    cannot_start(name, reason) "cannot start {name}: {reason}" "{name} 실행 실패: {reason}"
    not_a_command(name)
        "cannot start {name}: compile source code first, and give a command such as ./a.out or python3 main.py"
        "{name} 실행 실패: 소스 코드는 먼저 컴파일하고, ./a.out이나 python3 main.py 같은 명령을 지정하세요"
    testing() "testing" "테스트 중"
    shrinking() "found a fault, making it smaller" "반례를 찾아 줄이는 중"
    seed(seed) "seed {seed}" "시드 {seed}"
    input() "Input:" "입력:"
    more_input(lines)
        "… and {lines} more lines. --out DIR saves the whole input."
        "… 이하 {lines}줄 생략. --out DIR로 전체 입력을 저장할 수 있습니다."
    expected() "Expected:" "정답:"
    actual() "Your program:" "내 프로그램:"
    no_line() "(no line)" "(줄 없음)"
    error_output() "The end of its error output:" "오류 출력의 끝부분:"
}
