// Prints the gzipped size of the first load, and fails if it is over budget.
// A browser test checks that the page asks for no other file.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 200_000;
const FIRST_LOAD = /^(index\.html|(page|engine|icon)-.*)$/;

/**
 * @param {number} bytes
 * @param {string} name
 */
function print(bytes, name) {
  console.log(`${(bytes / 1000).toFixed(1).padStart(8)} kB  ${name}`);
}

let total = 0;
for (const name of readdirSync("dist").filter((file) => FIRST_LOAD.test(file))) {
  const bytes = gzipSync(readFileSync(`dist/${name}`)).length;
  print(bytes, name);
  total += bytes;
}
print(total, `first load, gzipped (budget: ${BUDGET / 1000} kB)`);
process.exitCode = total > BUDGET ? 1 : 0;
