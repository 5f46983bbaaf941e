import { n } from "./number";

export const en = {
  pageTitle: "Gridstep: Crazy Arduino and Sokoban, move by move",
  tagline: "Paste an input. Watch every move.",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  examples: "Examples",
  earlierInputs: "Your earlier inputs",
  rules: "Rules",
  close: "Close",

  input: "Input",
  placeholder: "Paste an input here, or drop a file.",
  open: "Open file",
  restore: "Back to my input",
  error: "Error",
  note: "Note",
  place: (line: number, column: number) => `line ${line}, column ${column}`,
  repeats: (count: number) => `and in ${n(count)} more ${count === 1 ? "place" : "places"}`,
  notSaved: "This browser could not save the text, so it will not survive a reload.",
  restarted: "Gridstep hit a fault of its own and has restarted. Your text is safe.",
  cannotStart: "Gridstep could not start. Check the connection, and reload the page.",
  stale: "Out of date: this is the last input that could be read",

  output: "Judge output",
  noOutput: "No output, because a move cannot be played.",
  boardNow: "Board now",
  copy: "Copy",
  copied: "Copied",
  cannotCopy: "This browser refused to copy. Please select the text and copy it yourself.",

  gameOf: (game: number, games: number) => `Game ${n(game)} of ${n(games)}`,
  game: (game: number) => `Game ${n(game)}`,
  games: "Games",
  findGame: "Find by number or title",
  previousGame: "Previous game",
  nextGame: "Next game",
  rulers: (first: string | false) =>
    first ? `Rows and columns count from ${first}. Press to change` : "No rulers. Press to change",
  rulersFrom: (first: string) => `from ${first}`,
  cell: (row: number, column: number) => `row ${row}, column ${column}`,
  board: (rows: number, columns: number) =>
    `A board of ${rows} by ${columns} cells. “Board now” gives it as text.`,

  moves: "Moves",
  moveOf: (move: number, end: number) => `Move ${n(move)} of ${n(end)}`,
  move: (move: number, key: string) => `Move ${n(move)}: ${key}`,
  ignored: "ignored, as the game is over",
  ignoredKeys: (count: number) =>
    count === 1 ? "The move after it is ignored." : `The ${n(count)} moves after it are ignored.`,
  earlierMoves: "Earlier moves",
  laterMoves: "Later moves",
  atStart: "Start",
  movesAhead: (count: number) =>
    count === 0
      ? "No move can be played."
      : `${n(count)} ${count === 1 ? "move" : "moves"} to go. Press play, or step through.`,
  first: "To the start (Home)",
  back: "Back one move (←)",
  play: "Play (Space)",
  pause: "Pause (Space)",
  step: "Forward one move (→)",
  last: "To the end (End)",
  timeline: "Moves played",
  speed: "Speed",
  hintStep: "step",
  hintPlay: "play",

  rulesOf: {
    arduino: {
      source: "Baekjoon problem 8972",
      format:
        "Input: a line R C, then R rows, then a line of digits. A digit’s place on a number pad is its direction, and 5 stays put.",
      steps: [
        "The player moves. Walking into a robot loses.",
        "All robots move at once, each one step nearer to the player on both axes.",
        "If a robot lands on the player the game is lost, even if others land there too.",
        "Wherever two or more robots meet, all of them explode.",
      ],
      answer: "Output: kraj X if move X lost the game, and otherwise the final board.",
    },
    sokoban: {
      source: "Baekjoon problem 4577",
      format:
        "Input: any number of games, then 0 0. A game is a line R C, then R rows, then a line of U, D, L and R.",
      steps: [
        "The worker steps onto the next cell if it is free.",
        "If a box is there and the cell behind it is free, the worker pushes it.",
        "Otherwise nothing moves. Walls block, and so does a second box.",
        "Once every box is on a target the game is complete, and later keys are ignored.",
      ],
      answer: "Output: Game N: complete or Game N: incomplete, and then the final board.",
    },
  },
  marksTitle: "Marks on the timeline",
  marks: { p: "push", b: "blocked", e: "explosion", w: "complete", l: "lost" },
  keysTitle: "Keys",
  keys: [
    ["← →", "One move back or forward"],
    ["Space", "Play or pause"],
    ["Home End", "To the start or the end"],
    ["[ ]", "Previous or next game"],
    ["Esc", "From the input to the board"],
  ] as [string, string][],
  privacy: "Everything runs in your browser. Nothing is sent anywhere.",
};
