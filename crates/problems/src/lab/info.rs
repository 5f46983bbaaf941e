//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    seconds: 2,
    title: Text("Laboratory", "연구소"),
    aim: Some(Aim::Most),
    emblem: VIRUS,
    outcomes: &[&BUILT, &SPREAD],
    keywords: &["virus", "바이러스"],
    ..Info::new("lab", 14502, art::SYMBOLS, &MANUAL)
};

pub static BUILT: Outcome = Outcome::marked("built", Tone::Event, Text("walls go up", "벽 세우기"));
pub static SPREAD: Outcome = Outcome::plain("spread");

manual! {
    input
        "Input: N M, then N rows of M cells: 0 is empty, 1 a wall, and 2 a virus."
        "입력: N M, 지도 N줄. 0은 빈 칸, 1은 벽, 2는 바이러스입니다."
    step
        "Exactly three new walls go on empty cells. The steps show one best choice of them."
        "빈 칸에 새 벽을 정확히 세 개 세웁니다. 보드에는 가장 좋은 방법 하나를 보여 줍니다."
    step
        "The virus then spreads up, down, left and right, to every empty cell that it can reach."
        "그다음 바이러스가 상하좌우로, 갈 수 있는 모든 빈 칸에 퍼집니다."
    output
        "Output: the most empty cells that can stay free of it."
        "출력: 바이러스가 닿지 않는 빈 칸 수의 최댓값."
    work "N × M for each way to choose three empty cells"

    example "Sealing the west wing" "서쪽 복도 막기"
        "6 7\n2 0 0 1 0 0 0\n0 0 0 0 0 1 0\n0 1 0 1 0 0 0\n0 0 0 1 0 1 1\n0 2 0 0 0 0 0\n\
         0 0 0 1 0 0 0\n"
    example "All three walls must be built" "벽은 꼭 세 개"
        "3 4\n2 1 0 0\n2 1 0 0\n1 1 0 0\n"
    example "A diagonal wall holds" "대각선 벽도 막는다"
        "4 4\n2 2 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 0\n"
    example "Better to wall off a corner" "바이러스 대신 구석을 막기"
        "5 5\n0 0 0 0 0\n0 0 0 2 0\n0 0 2 0 0\n0 2 0 0 0\n0 0 0 0 2\n"
    example "Nothing can be saved" "지킬 칸이 없는 경우"
        "3 3\n2 0 2\n0 2 0\n2 0 2\n"
}
