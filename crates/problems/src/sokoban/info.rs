//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    megabytes: 128,
    title: Text("Sokoban", "소코반"),
    unit: Unit::MOVE,
    is_numbered: false,
    closing: "0 0\n",
    verdict: "Game",
    has_player: true,
    emblem: b'w',
    outcomes: &[&MOVED, &PUSHED, &BLOCKED, &WON],
    keywords: &["complete"],
    ..Info::new("sokoban", 4577, art::SYMBOLS, &MANUAL)
};

pub static MOVED: Outcome = Outcome::plain("moved");
pub static PUSHED: Outcome = Outcome::marked("pushed", Tone::Progress, Text("push", "밀기"));
pub static BLOCKED: Outcome = Outcome::marked("blocked", Tone::Setback, Text("blocked", "막힘"));
pub static WON: Outcome = Outcome::marked("won", Tone::Success, Text("complete", "완료"));

manual! {
    input
        "Input: any number of games, then 0 0. A game is a line R C, then R rows, then a line of U, D, L and R."
        "입력: 게임 여러 개와 마지막 줄 0 0. 게임 하나는 R C, 보드 R줄, U·D·L·R 한 줄입니다."
    step
        "The worker steps onto the next cell if it is free."
        "앞 칸이 비어 있으면 캐릭터가 그 칸으로 갑니다."
    step
        "If a box is there and the cell behind it is free, the worker pushes it."
        "앞 칸에 박스가 있고 그 뒤가 비어 있으면 박스를 밉니다."
    step
        "Otherwise nothing moves. Walls block, and so does a second box."
        "그렇지 않으면 아무것도 움직이지 않습니다. 벽도, 두 번째 박스도 길을 막습니다."
    step
        "Once every box is on a target the game is complete, and later keys are ignored."
        "모든 박스가 목표점에 놓이는 순간 완료되고, 남은 키는 무시됩니다."
    output
        "Output: Game N: complete or Game N: incomplete, and then the final board."
        "출력: Game N: complete 또는 Game N: incomplete, 이어서 마지막 보드."

    example "A tidy warehouse" "창고 정리"
        "7 9\n#########\n#...#...#\n#.b...b+#\n#.w.#...#\n#.b...+.#\n#+..#...#\n\
         #########\nRULULDDDDRRRRUUR\n0 0\n"
    example "Every way to be blocked" "막히는 경우 모두 보기"
        "8 8\n########\n#..#..+#\n#..b..+#\n#.#wbb.#\n#..b..+#\n#..B..+#\n\
         #......#\n########\nLURD\n0 0\n"
    example "Keys after the win are ignored" "완료 뒤의 키는 무시"
        "5 8\n########\n#......#\n#wb.+..#\n#......#\n########\nRRRRUL\n0 0\n"
    example "The target under the worker" "캐릭터 밑의 목표점"
        "5 7\n#######\n#.....#\n#W.b..#\n#.....#\n#######\nURRRDLL\n0 0\n"
    example "A placed box can leave its target" "목표점의 박스도 밀린다"
        "5 8\n########\n#......#\n#wB..b+#\n#......#\n########\nRRR\n0 0\n"
    example "Several games in one input" "입력 하나에 게임 여러 개"
        "4 6\n######\n#wb.+#\n#....#\n######\nRR\n6 5\n#####\n#.w.#\n#.b.#\n\
         #..+#\n#...#\n#####\nDDLDR\n5 6\n######\n#+...#\n#.bw.#\n#....#\n\
         ######\nLDLU\n0 0\n"
}
