// The time of a full pass of a right program, in each language.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../site.js";
import { report } from "./figures.js";

const GRIDSTEP = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/gridstep`;
const PROGRAM = "tests/programs/right/arduino";

/** @param {() => unknown} action */
async function secondsOf(action) {
  const started = performance.now();
  await action();
  return (performance.now() - started) / 1000;
}

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
/**
 * Opens a fresh page, and gives a function that checks a source there and tells the seconds.
 * @param {string} verdict How the verdict must begin.
 */
async function checker(verdict) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(site.url);
  await page.locator("#check").click();
  return {
    page,
    /** @param {string} source */
    async check(source) {
      await page.locator("#code .cm-content").focus();
      await page.evaluate((text) => navigator.clipboard.writeText(text), source);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.press("ControlOrMeta+v");
      return secondsOf(async () => {
        await page.locator("#find-bug").click();
        await page.waitForFunction(
          (word) => document.querySelector("#verdict h3")?.textContent?.startsWith(word),
          verdict,
          { timeout: 200_000 },
        );
      });
    },
  };
}

for (const [ending, target] of Object.entries({ py: 5, cjs: 4, cpp: 15, java: 75 })) {
  const { page, check } = await checker("Passed");
  const source = readFileSync(`${PROGRAM}.${ending}`, "utf8");
  const [first, second] = [await check(source), await check(`${source}\n`)];
  const figure = `${first.toFixed(1)} s, and ${second.toFixed(1)} s after an edit`;
  report(`A pass of a .${ending} program on the page`, figure, first <= target);
  await page.close();
}
for (const [id, target] of Object.entries({ cpp: 12, java: 45 })) {
  const { page, check } = await checker("Wrong answer");
  const seconds = await check(readFileSync(`www/languages/${id}/wrong-example.${id}.txt`, "utf8"));
  report(`A counterexample for a .${id} program`, `${seconds.toFixed(1)} s`, seconds <= target);
  await page.close();
}
await browser.close();
site.close();

for (const ending of ["cpp", "java", "py", "cjs"]) {
  const seconds = await secondsOf(() => execFileSync(GRIDSTEP, ["check", `${PROGRAM}.${ending}`]));
  console.log(`        A pass of a .${ending} program in the terminal: ${seconds.toFixed(1)} s`);
}
