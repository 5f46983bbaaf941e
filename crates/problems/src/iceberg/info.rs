//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    megabytes: 256,
    title: Text("Iceberg", "빙산"),
    unit: Unit::YEAR,
    emblem: art::ICE,
    outcomes: &[&MELTED, &SPLIT, &GONE],
    keywords: &["ice", "year", "빙산"],
    ..Info::new("iceberg", 2573, art::SYMBOLS, &MANUAL)
};

pub static MELTED: Outcome = Outcome::plain("melted");
pub static SPLIT: Outcome = Outcome::marked("split", Tone::Success, Text("breaks apart", "분리"));
pub static GONE: Outcome =
    Outcome::marked("gone", Tone::Failure, Text("melts away whole", "모두 녹음"));

manual! {
    input
        "Input: N M, then N rows of M heights. 0 is water, which lies all round the border."
        "입력: N M, 높이 N줄. 0은 바다이고, 가장자리는 모두 바다입니다."
    step
        "Each year, all cells at once lose 1 for each of their four neighbours that is water, and stop at 0. A lake counts as water."
        "해마다 모든 칸이 동시에, 상하좌우의 바다 칸 수만큼 낮아집니다. 0 아래로는 내려가지 않고, 빙산에 둘러싸인 물도 바다로 칩니다."
    step
        "Cells belong to one piece if they are joined side to side."
        "상하좌우로 이어진 칸들이 한 덩어리입니다."
    output
        "Output: the first year after which there are two or more pieces, or 0 if it all melts before that."
        "출력: 처음으로 두 덩어리 이상이 되는 해. 그 전에 모두 녹으면 0입니다."
    work "80 × the sum of all heights"

    example "A berg with a waist" "허리가 가는 빙산"
        "7 9\n0 0 0 0 0 0 0 0 0\n0 3 8 9 2 0 7 5 0\n0 9 10 10 4 3 10 9 0\n\
         0 7 10 10 3 4 10 10 0\n0 4 9 10 5 2 10 8 0\n0 0 6 7 0 0 6 3 0\n0 0 0 0 0 0 0 0 0\n"
    example "All cells melt at once" "모든 칸이 동시에 녹는다"
        "3 7\n0 0 0 0 0 0 0\n0 1 3 9 3 9 0\n0 0 0 0 0 0 0\n"
    example "A lake melts ice too" "호수도 얼음을 녹인다"
        "5 5\n0 0 0 0 0\n0 9 4 9 0\n0 9 0 9 0\n0 9 4 9 0\n0 0 0 0 0\n"
    example "Corners do not join" "대각선은 이어지지 않는다"
        "4 4\n0 0 0 0\n0 9 1 0\n0 1 9 0\n0 0 0 0\n"
    example "It melts without breaking" "갈라지지 않고 다 녹는 경우"
        "4 5\n0 0 0 0 0\n0 4 6 4 0\n0 4 6 4 0\n0 0 0 0 0\n"
}
