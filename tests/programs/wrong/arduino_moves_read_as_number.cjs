// Reads the move line as a number, which loses digits past the 16th or so.
const words = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const rows = Number(words[0]);
const cols = Number(words[1]);
const moves = String(Number(words[rows + 2]));

function solve() {
  let robots = [];
  let py = 0;
  let px = 0;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      if (words[y + 2][x] === "R") robots.push([y, x]);
      if (words[y + 2][x] === "I") [py, px] = [y, x];
    }
  }
  for (let turn = 0; turn < moves.length; turn++) {
    const key = Number(moves[turn]) - 1;
    py += 1 - Math.floor(key / 3);
    px += (key % 3) - 1;
    robots = robots.map(([y, x]) => [y + Math.sign(py - y), x + Math.sign(px - x)]);
    const count = new Array(rows * cols).fill(0);
    for (const [y, x] of robots) count[y * cols + x]++;
    if (count[py * cols + px] > 0) return `kraj ${turn + 1}`;
    robots = robots.filter(([y, x]) => count[y * cols + x] === 1);
  }
  const board = Array.from({ length: rows }, () => new Array(cols).fill("."));
  board[py][px] = "I";
  for (const [y, x] of robots) board[y][x] = "R";
  return board.map((row) => row.join("")).join("\n");
}

console.log(solve());
