// Stores the recordings on which following is tested in Rust. Run it after `scripts/build`, when the
// format of a recording has changed:
//
//     node tests/browser/record-runs.js

import { writeFileSync } from "node:fs";
import { check, chooseProblemOf, close, openChecker } from "../../scripts/lib/bench/checker.js";
import { wrong } from "../programs/index.js";

const PROGRAMS = [
  "dice_cell_swapped_with_bottom",
  "snake_apple_never_removed",
  "sokoban_wall_ends_game",
];

/** Keeps the runs that the page sends to its worker, with only the fields that are read there. */
function keepRuns() {
  const fields = `input hasRightOutput recording things text letters kind constant calls name scope
    caller globals steps lines resumed changesEnd changes cut`.split(/\s+/);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "follow") {
      const withArrays = JSON.stringify(message.argumentList[1].value, (_, part) =>
        part instanceof Int32Array ? [...part] : part,
      );
      window.runs = JSON.parse(withArrays).map((run) => JSON.stringify(run, fields));
    }
    postMessage.call(this, message, ...rest);
  };
}

const page = await openChecker();
await page.evaluate(keepRuns);
for (const name of PROGRAMS) {
  await chooseProblemOf(page, name);
  await check(page, wrong(name));
  await page.locator("#parting").waitFor();
  const runs = await page.evaluate(() => window.runs);
  writeFileSync(`tests/cases/recordings/${name}.jsonl`, `${runs.join("\n")}\n`);
}
await close();
