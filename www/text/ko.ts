import type { en } from "./en";
import { n } from "./number";

export const ko: typeof en = {
  pageTitle: "Gridstep: 미친 아두이노와 소코반을 한 수씩",
  tagline: "입력을 붙여 넣고, 한 수씩 따라가 보세요.",
  otherLanguage: "English",
  darkTheme: "어두운 테마",
  examples: "예제",
  earlierInputs: "이전에 쓴 입력",
  rules: "규칙",
  close: "닫기",

  input: "입력",
  placeholder: "입력을 붙여 넣거나 파일을 끌어다 놓으세요.",
  open: "파일 열기",
  restore: "내 입력으로",
  error: "오류",
  note: "참고",
  place: (line, column) => `${line}번째 줄 ${column}번째 글자`,
  repeats: (count) => `${n(count)}곳 더 있음`,
  notSaved: "브라우저에 저장하지 못했습니다. 새로 고치면 이 내용은 사라집니다.",
  restarted: "Gridstep에 문제가 생겨 다시 시작했습니다. 입력은 그대로 있습니다.",
  cannotStart: "Gridstep을 시작하지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.",
  stale: "지금 입력과 다릅니다. 마지막으로 읽은 입력입니다",

  output: "정답 출력",
  noOutput: "실행할 수 없는 이동이 있어 출력이 없습니다.",
  boardNow: "현재 보드",
  copy: "복사",
  copied: "복사했습니다",
  cannotCopy: "브라우저가 복사를 막았습니다. 직접 선택해서 복사해 주세요.",

  gameOf: (game, games) => `게임 ${n(game)} / ${n(games)}`,
  game: (game) => `게임 ${n(game)}`,
  games: "게임 목록",
  findGame: "번호나 제목으로 찾기",
  previousGame: "이전 게임",
  nextGame: "다음 게임",
  rulers: (first) =>
    first ? `행과 열 번호: ${first}부터. 눌러서 바꾸기` : "번호 없음. 눌러서 바꾸기",
  rulersFrom: (first) => `${first}부터`,
  cell: (row, column) => `${row}행 ${column}열`,
  board: (rows, columns) => `${rows}행 ${columns}열 보드. ‘현재 보드’에서 글자로 볼 수 있습니다.`,

  moves: "이동 목록",
  moveOf: (move, end) => `이동 ${n(move)} / ${n(end)}`,
  move: (move, key) => `${n(move)}번째 이동: ${key}`,
  ignored: "게임이 끝나 무시됨",
  ignoredKeys: (count) => `남은 이동 ${n(count)}번은 무시됩니다.`,
  earlierMoves: "앞쪽 이동",
  laterMoves: "뒤쪽 이동",
  atStart: "시작",
  movesAhead: (count) =>
    count === 0
      ? "실행할 이동이 없습니다."
      : `이동은 ${n(count)}번입니다. 재생하거나 한 수씩 넘겨 보세요.`,
  first: "처음으로 (Home)",
  back: "한 수 뒤로 (←)",
  play: "재생 (Space)",
  pause: "일시 정지 (Space)",
  step: "한 수 앞으로 (→)",
  last: "끝으로 (End)",
  timeline: "진행한 이동 수",
  speed: "속도",
  hintStep: "한 수씩",
  hintPlay: "재생",

  rulesOf: {
    arduino: {
      source: "백준 8972번",
      format:
        "입력: R C, 보드 R줄, 숫자 한 줄. 숫자는 숫자 키패드에서의 위치가 곧 방향이고, 5는 제자리입니다.",
      steps: [
        "플레이어(종수)가 움직입니다. 로봇(미친 아두이노)이 있는 칸으로 가면 집니다.",
        "모든 로봇이 동시에, 가로와 세로 모두 플레이어에게 가까워지는 쪽으로 한 칸 움직입니다.",
        "로봇이 플레이어의 칸에 오면 집니다. 여러 대가 함께 와도 마찬가지입니다.",
        "로봇이 두 대 이상 모인 칸에서는 그 로봇이 모두 폭발합니다.",
      ],
      answer: "출력: X번째 이동에서 졌다면 kraj X, 아니면 마지막 보드.",
    },
    sokoban: {
      source: "백준 4577번",
      format: "입력: 게임 여러 개와 마지막 줄 0 0. 게임 하나는 R C, 보드 R줄, U·D·L·R 한 줄입니다.",
      steps: [
        "앞 칸이 비어 있으면 캐릭터가 그 칸으로 갑니다.",
        "앞 칸에 박스가 있고 그 뒤가 비어 있으면 박스를 밉니다.",
        "그 밖에는 아무것도 움직이지 않습니다. 벽도, 두 번째 박스도 길을 막습니다.",
        "모든 박스가 목표점에 놓이는 순간 완료되고, 남은 키는 무시됩니다.",
      ],
      answer: "출력: Game N: complete 또는 Game N: incomplete, 이어서 마지막 보드.",
    },
  },
  marksTitle: "타임라인의 표시",
  marks: { p: "밀기", b: "막힘", e: "폭발", w: "완료", l: "패배" },
  keysTitle: "단축키",
  keys: [
    ["← →", "한 수 뒤로, 앞으로"],
    ["Space", "재생, 일시 정지"],
    ["Home End", "처음으로, 끝으로"],
    ["[ ]", "이전 게임, 다음 게임"],
    ["Esc", "입력 칸에서 보드로"],
  ],
  privacy: "모든 계산은 브라우저 안에서 이루어지며, 아무것도 밖으로 보내지 않습니다.",
};
