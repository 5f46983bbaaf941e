// Mistake: a cell keeps its number after the die has picked it up.
const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n')
  .map((s) => s.trim().split(/\s+/).map(Number));
let [n, m, x, y] = rows[0];
const map = rows.slice(1, n + 1);
const step = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];
let [u, d, e, w, no, so] = [0, 0, 0, 0, 0, 0];
const out = [];
for (const cmd of rows[n + 1]) {
  const nx = x + step[cmd][0], ny = y + step[cmd][1];
  if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
  x = nx;
  y = ny;
  switch (cmd) {
    case 1: [u, e, d, w] = [w, u, e, d]; break;
    case 2: [u, e, d, w] = [e, d, w, u]; break;
    case 3: [u, no, d, so] = [so, u, no, d]; break;
    case 4: [u, no, d, so] = [no, d, so, u]; break;
  }
  if (map[x][y] === 0) {
    map[x][y] = d;
  } else {
    d = map[x][y];
  }
  out.push(u);
}
if (out.length > 0) console.log(out.join('\n'));
