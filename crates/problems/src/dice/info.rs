//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    seconds: 2,
    title: Text("Dice Rolling", "주사위 굴리기"),
    unit: Unit::COMMAND,
    is_numbered: false,
    first_index: Some(0),
    has_player: true,
    emblem: DIE,
    has_panel: true,
    outcomes: &[&MOVED, &BLOCKED],
    keywords: &["주사위"],
    ..Info::new("dice", 14499, art::SYMBOLS, &MANUAL)
};

pub static MOVED: Outcome = Outcome { prints: true, ..Outcome::plain("moved") };
pub static BLOCKED: Outcome =
    Outcome::marked("blocked", Tone::Setback, Text("off the board", "보드 밖"));

manual! {
    input
        "Input: N M x y K, where x is the die’s row and y its column, counted from 0; N rows of numbers; and K commands: 1 east, 2 west, 3 north, 4 south. All six faces start as 0."
        "입력: N M x y K(x는 행, y는 열, 0부터), 지도 N줄, 명령 K개(1 동, 2 서, 3 북, 4 남). 주사위의 여섯 면은 처음에 모두 0입니다."
    step
        "A roll off the board is ignored, and prints nothing."
        "보드 밖으로 나가는 명령은 무시하고, 출력도 하지 않습니다."
    step
        "Otherwise the die tips over into the next cell."
        "그렇지 않으면 주사위가 옆 칸으로 구릅니다."
    step
        "A cell with 0 takes a copy of the bottom face. Any other number goes to the bottom face, and its cell becomes 0."
        "칸의 수가 0이면 바닥면의 수가 칸에 복사됩니다. 0이 아니면 칸의 수가 바닥면에 복사되고 칸은 0이 됩니다."
    output
        "Output: the top face after each roll, one to a line."
        "출력: 구를 때마다 윗면의 수를 한 줄에 하나씩."

    example "Taking and leaving numbers" "수를 줍고 남기며 한 바퀴"
        "3 5 0 0 14\n0 7 3 9 0\n4 0 5 0 2\n0 8 0 6 1\n1 1 1 1 4 2 2 4 2 2 3 1 1 3\n"
    example "From bottom to top in two rolls" "두 번 구르면 바닥이 위로"
        "1 6 0 0 5\n0 1 2 3 4 0\n1 1 1 1 1\n"
    example "A roll off the board prints nothing" "보드를 벗어나는 명령은 출력도 없다"
        "2 2 0 0 7\n0 5\n6 7\n3 2 1 1 4 4 2\n"
    example "x is the row" "x가 행이다"
        "2 4 0 3 5\n1 2 3 0\n5 6 7 8\n2 2 2 4 1\n"
    example "A cell is emptied, and filled again" "비운 칸이 다시 채워진다"
        "1 4 0 0 8\n0 9 0 0\n1 2 1 1 1 2 2 2\n"
    example "An output can be empty" "출력이 없을 수도 있다"
        "1 1 0 0 4\n0\n1 2 3 4\n"
}
