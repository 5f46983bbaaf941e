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
for (const [ending, target] of Object.entries({ py: 5, cjs: 4 })) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(site.url);
  await page.locator("#check").click();
  await page.locator("#code .cm-content").focus();
  const source = readFileSync(`${PROGRAM}.${ending}`, "utf8");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+v");
  const pass = async () => {
    await page.locator("#find-bug").click();
    await page.locator("#verdict .passed").waitFor();
  };
  const [first, second] = [await secondsOf(pass), await secondsOf(pass)];
  const figure = `${first.toFixed(1)} s, and ${second.toFixed(1)} s the second time`;
  report(`A pass of a .${ending} program on the page`, figure, first <= target);
  await page.close();
}
await browser.close();
site.close();

for (const ending of ["cpp", "java", "py", "cjs"]) {
  const seconds = await secondsOf(() => execFileSync(GRIDSTEP, ["check", `${PROGRAM}.${ending}`]));
  console.log(`        A pass of a .${ending} program in the terminal: ${seconds.toFixed(1)} s`);
}
