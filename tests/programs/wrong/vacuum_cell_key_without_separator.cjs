// Mistake: cell keys have no separator, so (1, 11) and (11, 1) are the same cell.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const nums = (s) => s.trim().split(/\s+/).map(Number);
let [r, c, d] = nums(lines[1]);
const room = lines.slice(2).map(nums);
const dr = [-1, 0, 1, 0], dc = [0, 1, 0, -1];
const cleaned = new Set();
const key = (y, x) => `${y}${x}`;
const dirty = (y, x) => room[y][x] === 0 && !cleaned.has(key(y, x));
while (true) {
  cleaned.add(key(r, c));
  if ([0, 1, 2, 3].some((i) => dirty(r + dr[i], c + dc[i]))) {
    d = (d + 3) % 4;
    if (dirty(r + dr[d], c + dc[d])) {
      r += dr[d];
      c += dc[d];
    }
  } else {
    const back = (d + 2) % 4;
    if (room[r + dr[back]][c + dc[back]] === 1) break;
    r += dr[back];
    c += dc[back];
  }
}
console.log(String(cleaned.size));
