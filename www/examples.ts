// Inputs made for Gridstep. Each shows one rule, or one trap that programs fall into.

import type { Phrase } from "./engine";

export interface Example {
  rules: string;
  title: Phrase;
  text: string;
}

/** Each game is its rows and then its moves, with spaces between. */
function example(rules: string, en: string, ko: string, ...games: string[]): Example {
  const lines = games.flatMap((game) => {
    const parts = game.split(" ");
    return [`${parts.length - 1} ${parts[0]?.length}`, ...parts];
  });
  if (rules === "sokoban") lines.push("0 0");
  return { rules, title: { en, ko }, text: `${lines.join("\n")}\n` };
}

export const EXAMPLES: [Example, ...Example[]] = [
  example(
    "arduino",
    "Outwitting eight robots",
    "로봇 여덟 대 따돌리기",
    ".........R. ........... .R......... .....I..... .R.......R. .......R.R. R.........R 68974",
  ),
  example(
    "arduino",
    "Three robots, one explosion",
    "세 대가 만나도 모두 폭발",
    "......R .I....R ......R ....... .....R. 48",
  ),
  example(
    "arduino",
    "A catch comes before an explosion",
    "폭발보다 잡히는 것이 먼저",
    "R...R ..... ..... ..I.. 855",
  ),
  example(
    "arduino",
    "Walking into a robot",
    "로봇이 있는 칸으로 가면",
    "....... I..R... ....... 664",
  ),
  example(
    "arduino",
    "Staying put counts as a move",
    "제자리(5)도 이동 한 번",
    ".....R ...... ...... .I.... 555555",
  ),
  example(
    "arduino",
    "Robots move all at once",
    "로봇은 동시에 움직인다",
    "........ RRR....I ........ 555",
  ),
  example(
    "sokoban",
    "A tidy warehouse",
    "창고 정리",
    "######### #...#...# #.b...b+# #.w.#...# #.b...+.# #+..#...# ######### RULULDDDDRRRRUUR",
  ),
  example(
    "sokoban",
    "Every way to be blocked",
    "막히는 경우 모두 보기",
    "######## #..#..+# #..b..+# #.#wbb.# #..b..+# #..B..+# #......# ######## LURD",
  ),
  example(
    "sokoban",
    "Keys after the win are ignored",
    "완료 뒤의 키는 무시",
    "######## #......# #wb.+..# #......# ######## RRRRUL",
  ),
  example(
    "sokoban",
    "The target under the worker",
    "캐릭터 밑의 목표점",
    "####### #.....# #W.b..# #.....# ####### URRRDLL",
  ),
  example(
    "sokoban",
    "A placed box can leave its target",
    "목표점의 박스도 밀린다",
    "######## #......# #wB..b+# #......# ######## RRR",
  ),
  example(
    "sokoban",
    "Several games in one input",
    "입력 하나에 게임 여러 개",
    "###### #wb.+# #....# ###### RR",
    "##### #.w.# #.b.# #..+# #...# ##### DDLDR",
    "###### #+...# #.bw.# #....# ###### LDLU",
  ),
];
