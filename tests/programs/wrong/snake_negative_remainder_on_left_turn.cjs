// Mistake: a left turn uses (d - 1) % 4, which goes negative in JavaScript.
const tok = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let p = 0;
const n = Number(tok[p++]);
const key = (r, c) => r + ',' + c;
const apples = new Set();
for (let k = Number(tok[p++]); k > 0; k--) apples.add(key(tok[p++], tok[p++]));
const turns = new Map();
for (let l = Number(tok[p++]); l > 0; l--) turns.set(Number(tok[p++]), tok[p++]);
const body = [key(1, 1)];
let r = 1, c = 1, d = 0, time = 0;
for (;;) {
  time++;
  if (d === 0) c++;
  else if (d === 1) r++;
  else if (d === 2) c--;
  else r--;
  if (r < 1 || c < 1 || r > n || c > n || body.includes(key(r, c))) break;
  body.push(key(r, c));
  if (!apples.delete(key(r, c))) body.shift();
  if (turns.get(time) === 'D') d = (d + 1) % 4;
  if (turns.get(time) === 'L') d = (d - 1) % 4;
}
console.log(String(time));
