//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    title: Text("Robots on a Conveyor", "컨베이어 벨트 위의 로봇"),
    has_rulers: false,
    emblem: art::ROBOT,
    outcomes: &[&TURNED, &WALKED, &LOADED, &DONE],
    keywords: &["belt", "durab", "내구도"],
    ..Info::new("conveyor", 20055, art::SYMBOLS, &MANUAL)
};

pub static TURNED: Outcome = Outcome::plain("turned");
pub static WALKED: Outcome = Outcome::plain("walked");
pub static LOADED: Outcome =
    Outcome::marked("loaded", Tone::Progress, Text("a round ends", "한 차례 끝"));
pub static DONE: Outcome =
    Outcome::marked("done", Tone::Success, Text("enough plates are worn out", "종료"));

manual! {
    input
        "Input: N K, then the durabilities of the 2N plates of a ring, from place 1 on. Robots get on at place 1, and off at once whenever they reach place N."
        "입력: N K, 1번 자리부터 차례로 칸 2N개의 내구도. 로봇은 1번 자리에서 올라가고, N번 자리에 닿으면 즉시 내립니다."
    step
        "Each round, every plate moves on one place with its robot, and the last comes round to place 1."
        "한 차례마다, 먼저 모든 칸이 로봇을 실은 채 한 자리씩 돕니다. 마지막 칸은 1번 자리로 옵니다."
    step
        "From the foremost robot back, each walks to the next plate if that has no robot and at least 1 durability. The plate loses 1."
        "맨 앞 로봇부터, 다음 칸에 로봇이 없고 내구도가 1 이상이면 그리로 걸어갑니다. 그 칸의 내구도가 1 줄어듭니다."
    step
        "A robot is put on place 1, unless that plate is at 0. The plate loses 1."
        "1번 자리의 내구도가 0이 아니면 로봇을 올리고, 내구도가 1 줄어듭니다."
    output
        "Output: the first round, counted from 1, after which at least K plates are at 0."
        "출력: 내구도 0인 칸이 처음으로 K개 이상이 된 차례(1부터)."
    work "6 × N × the greatest durability"

    example "A shift on the belt" "벨트 위의 하루"
        "6 4\n3 2 4 1 3 5 2 4 3 1 2 3\n"
    example "A robot gets off after the turn" "회전 직후에도 내린다"
        "2 2\n2 3 2 3\n"
    example "And after its walk" "걸어간 직후에도 내린다"
        "3 3\n4 4 4 4 4 4\n"
    example "A worn plate holds up the queue" "닳은 칸이 줄을 막는다"
        "7 6\n5 5 5 5 5 5 5 5 5 5 1 4 4 1\n"
    example "Two plates wear out in one round" "한 차례에 두 칸이 닳는다"
        "4 2\n1 5 5 5 5 5 1 5\n"
}
