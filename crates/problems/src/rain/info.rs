//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    megabytes: 1024,
    title: Text("Wizard Shark and Rain", "마법사 상어와 비바라기"),
    emblem: art::CLOUDY,
    outcomes: &[&RAINED, &COPIED, &ROSE],
    keywords: &["cloud", "구름"],
    ..Info::new("rain", 21610, art::SYMBOLS, &MANUAL)
};

pub static RAINED: Outcome =
    Outcome::marked("rained", Tone::Progress, Text("clouds move and rain", "구름 이동과 비"));
pub static COPIED: Outcome = Outcome::plain("copied");
pub static ROSE: Outcome = Outcome::plain("rose");

manual! {
    input
        "Input: N M; N rows of amounts of water; and M commands, each a direction and a distance. Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙."
        "입력: N M, 물의 양 N줄, 이동 M줄(방향과 거리). 방향 1부터 8은 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다."
    step
        "Clouds start on the 2 × 2 cells at the bottom left. For each command they move, wrapping round the edges. Each adds 1 to its cell, and vanishes."
        "구름은 왼쪽 아래 2 × 2 칸에서 시작합니다. 명령마다 이동하되 끝과 끝은 이어져 있고, 도착한 칸에 물을 1 더한 뒤 사라집니다."
    step
        "Each of those cells gains 1 for each diagonal neighbour that holds water. This does not wrap."
        "비가 내린 칸은 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다. 이때는 끝과 끝이 이어지지 않습니다."
    step
        "Each cell that was not rained on and holds at least 2 loses 2, and gets a cloud."
        "비가 내리지 않은 칸 중 물이 2 이상인 칸은 2가 줄고 구름이 생깁니다."
    output
        "Output: the total water at the end."
        "출력: 마지막에 남은 물의 합."
    work "5 × N² × M"

    example "A rainy season" "장마철"
        "5 4\n0 3 1 0 6\n2 0 0 9 1\n0 5 1 0 0\n7 0 0 2 4\n1 0 8 0 0\n4 2\n5 1\n7 3\n2 1\n"
    example "Clouds wrap round the edges" "구름은 반대편으로 넘어간다"
        "4 1\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n8 1\n"
    example "The copying does not wrap" "물 복사는 넘어가지 않는다"
        "4 1\n1 1 1 1\n0 0 0 0\n0 0 0 1\n0 0 0 1\n5 4\n"
    example "No new cloud where it has just rained" "비 내린 칸에는 구름이 생기지 않는다"
        "3 2\n5 5 5\n5 5 5\n5 5 5\n3 1\n1 1\n"
    example "Further than the board is wide" "보드보다 먼 이동"
        "3 2\n2 0 1\n0 3 0\n1 0 2\n2 50\n6 7\n"
}
