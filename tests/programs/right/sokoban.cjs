const readline = require("node:readline");

const STEP = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

function play(grid, keys) {
  let y = grid.findIndex((row) => row.includes("w") || row.includes("W"));
  let x = grid[y].findIndex((cell) => cell === "w" || cell === "W");
  let done = false;
  grid[y][x] = grid[y][x] === "W" ? "+" : ".";
  for (const key of keys) {
    const [dy, dx] = STEP[key];
    const ahead = grid[y + dy][x + dx];
    if (ahead === "#") continue;
    if (ahead === "b" || ahead === "B") {
      const beyond = grid[y + 2 * dy][x + 2 * dx];
      if (beyond !== "." && beyond !== "+") continue;
      grid[y + 2 * dy][x + 2 * dx] = beyond === "+" ? "B" : "b";
      grid[y + dy][x + dx] = ahead === "B" ? "+" : ".";
    }
    y += dy;
    x += dx;
    done = !grid.some((row) => row.includes("b"));
    if (done) break;
  }
  grid[y][x] = grid[y][x] === "+" ? "W" : "w";
  return done;
}

const lines = [];
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim()))
  .on("close", () => {
    const out = [];
    let at = 0;
    for (let game = 1; at < lines.length; game++) {
      const [rows] = lines[at].split(" ").map(Number);
      if (rows === 0) break;
      const grid = lines.slice(at + 1, at + 1 + rows).map((row) => [...row]);
      const done = play(grid, lines[at + 1 + rows]);
      at += rows + 2;
      out.push(`Game ${game}: ${done ? "complete" : "incomplete"}`);
      for (const row of grid) out.push(row.join(""));
    }
    console.log(out.join("\n"));
  });
