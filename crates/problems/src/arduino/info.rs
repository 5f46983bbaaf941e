//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    megabytes: 128,
    title: Text("Crazy Arduino", "미친 아두이노"),
    unit: Unit::MOVE,
    is_numbered: false,
    verdict: "kraj",
    has_player: true,
    emblem: PLAYER,
    outcomes: &[&MOVED, &EXPLODED, &LOST],
    keywords: &["kraj"],
    ..Info::new("arduino", 8972, art::SYMBOLS, &MANUAL)
};

pub static MOVED: Outcome = Outcome::plain("moved");
pub static EXPLODED: Outcome = Outcome::marked("exploded", Tone::Event, Text("explosion", "폭발"));
pub static LOST: Outcome = Outcome::marked("lost", Tone::Failure, Text("lost", "패배"));

manual! {
    input
        "Input: a line R C, then R rows, then a line of digits. A digit’s place on a number pad is its direction, and 5 stays put."
        "입력: R C, 보드 R줄, 숫자 한 줄. 각 숫자의 키패드 위치가 이동 방향이고, 5는 제자리입니다."
    step
        "The player moves. Walking into a robot loses."
        "플레이어(종수)가 움직입니다. 로봇(미친 아두이노)이 있는 칸으로 가면 집니다."
    step
        "All robots move at once, each one step nearer to the player on both axes."
        "모든 로봇이 동시에, 가로와 세로 모두 플레이어에게 가까워지는 쪽으로 한 칸 움직입니다."
    step
        "If a robot lands on the player the game is lost, even if others land there too."
        "로봇이 플레이어의 칸에 오면 집니다. 여러 대가 함께 와도 마찬가지입니다."
    step
        "Wherever two or more robots meet, all of them explode."
        "로봇이 두 대 이상 모인 칸에서는 그 로봇이 모두 폭발합니다."
    output
        "Output: kraj X if move X lost the game, and otherwise the final board."
        "출력: X번째 이동에서 졌다면 kraj X, 아니면 마지막 보드."

    example "Outwitting eight robots" "로봇 여덟 대 따돌리기"
        "7 11\n.........R.\n...........\n.R.........\n.....I.....\n.R.......R.\n\
         .......R.R.\nR.........R\n68974\n"
    example "Three robots, one explosion" "세 대가 만나도 모두 폭발"
        "5 7\n......R\n.I....R\n......R\n.......\n.....R.\n48\n"
    example "A catch comes before an explosion" "폭발보다 잡히는 것이 먼저"
        "4 5\nR...R\n.....\n.....\n..I..\n855\n"
    example "Walking into a robot" "로봇이 있는 칸으로 가면"
        "3 7\n.......\nI..R...\n.......\n664\n"
    example "Staying put counts as a move" "제자리(5)도 이동으로 센다"
        "4 6\n.....R\n......\n......\n.I....\n555555\n"
    example "Robots move all at once" "로봇은 동시에 움직인다"
        "3 8\n........\nRRR....I\n........\n555\n"
}
