// Recording, stepping and hints, for the wrong Python programs that are named, or else for our own.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { check, close, openChecker, secondsFrom } from "./checker.js";
import { quantile, report } from "./figures.js";

const WRONG = "tests/programs/wrong";
const LEAST_MENDED = 16;

const named = process.argv.slice(2);
// The slow one fails only on a large input.
const own = readdirSync(WRONG)
  .filter((name) => /^(arduino|sokoban)_(?!too_slow).*\.py$/.test(name))
  .map((name) => `${WRONG}/${name}`);
const files = named.length > 0 ? named : own;

/** The milliseconds of each of 30 steps, from the click until the page is laid out again. */
async function timeSteps() {
  const times = [];
  for (let step = 0; step < 30; step++) {
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    document.getElementById(step < 15 ? "line-back" : "line-forward")?.click();
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}

const page = await openChecker();
/** @type {[number[], number[], number[]]} */
const [openings, steps, hints] = [[], [], []];
let [failing, mended] = [0, 0];
for (const file of files) {
  const { verdict } = await check(page, readFileSync(file, "utf8"));
  let outcome = verdict;
  if (await page.locator("#suggest").isVisible()) {
    failing++;
    openings.push(await secondsFrom(page, "#step-code", "#stepper:not([hidden])"));
    steps.push(...(await page.evaluate(timeSteps)));
    await page.locator("#stop-stepping").click();
    hints.push(await secondsFrom(page, "#suggest", "#suggestion p"));
    outcome = (await page.locator("#suggestion").textContent()) ?? "";
    if (outcome.startsWith("One change")) mended++;
  }
  console.log(`        ${basename(file)}: ${outcome}`);
}
await close();

/** @type {(times: number[]) => string} */
const summary = (times) =>
  `${quantile(times).toFixed(2)} s, at worst ${quantile(times, 1).toFixed(2)}`;
report("A recording opens", summary(openings), quantile(openings) < 1);
report("95% of steps", `${quantile(steps, 0.95).toFixed(1)} ms`, quantile(steps, 0.95) < 16);
report("A hint's answer", summary(hints), quantile(hints, 1) < 15);
report("Hints found", `${mended} of ${failing}`, files !== own || mended >= LEAST_MENDED);
