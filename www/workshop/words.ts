import { computed } from "@preact/signals-core";
import { language } from "../settings";
import { n } from "../text/number";

const en = {
  modes: { play: "Play", edit: "Edit" },
  redo: "Redo (Ctrl+Y)",
  restart: "Restart",
  puzzles: "Puzzles…",
  puzzle: (number: number) => `Puzzle ${number}`,
  move: (key: string, loses: boolean) => `Play ${key}${loses ? ", which loses" : ""}`,
  hints: "Hints",
  nextPuzzle: "Next puzzle",
  newBoard: "New board",
  unwinnable: "This can no longer be won.",
  won: "Won! Try another puzzle.",
  alreadyLost: "The game is already lost here. Undo, or solve from the start.",
  noRoute: "There is no way to get there.",
  solveHere: "Solve from here",
  solveStart: "Solve from the start",
  searching: (positions: number) => `Searching: ${n(positions)} positions`,
  solved: (moves: number) =>
    moves ? `Solved in ${n(moves)} ${moves === 1 ? "move" : "moves"}.` : "This is already won.",
  unsolvable: (reason = "it is proved that no moves can win") => `Unsolvable: ${reason}.`,
  gaveUp: (reason = "") => `Gave up: ${reason}. There may still be a solution.`,
  rows: "Rows",
  columns: "Columns",
  fewer: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
  cannotResize:
    "The board cannot take that size. The player must stay on it, and a side is at most 1,000.",
  accepted: "✓ The judge could send this game.",
};

const ko: typeof en = {
  modes: { play: "플레이", edit: "편집" },
  redo: "다시 실행 (Ctrl+Y)",
  restart: "처음부터 다시",
  puzzles: "퍼즐 고르기…",
  puzzle: (number) => `퍼즐 ${number}`,
  move: (key, loses) => `${key} 입력${loses ? "(바로 집니다)" : ""}`,
  hints: "힌트",
  nextPuzzle: "다음 퍼즐",
  newBoard: "새 보드",
  unwinnable: "이제는 이길 수 없습니다.",
  won: "이겼습니다! 다른 퍼즐도 골라 보세요.",
  alreadyLost: "이미 진 상태입니다. 실행 취소하거나 처음부터 풀어 보세요.",
  noRoute: "그 칸으로 가는 길이 없습니다.",
  solveHere: "여기서부터 풀기",
  solveStart: "처음부터 풀기",
  searching: (positions) => `탐색 중: 상태 ${n(positions)}개`,
  solved: (moves) => (moves ? `${n(moves)}수로 풀었습니다.` : "이미 이긴 상태입니다."),
  unsolvable: (reason = "이기는 수가 없음을 증명했습니다") => `풀 수 없습니다. ${reason}.`,
  gaveUp: (reason = "") => `포기했습니다. ${reason}. 풀이가 있을 수도 있습니다.`,
  rows: "행",
  columns: "열",
  fewer: (what) => `${what} 줄이기`,
  more: (what) => `${what} 늘리기`,
  cannotResize:
    "그 크기로는 바꿀 수 없습니다. 플레이어가 보드에 남아 있어야 하고, 한 변은 1,000칸까지입니다.",
  accepted: "✓ 문제의 조건을 모두 만족합니다.",
};

export const words = computed(() => ({ en, ko })[language.value]);
