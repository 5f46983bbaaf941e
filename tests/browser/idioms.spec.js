// Ways to read, write and exit, in the page's sandbox and in the real interpreters.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, paste, pasteProgram, test } from "./fixtures.js";

const { input, ...languages } = JSON.parse(readFileSync("tests/cases/idioms.json", "utf8"));
const INTERPRETERS = { python: ["python3", "main.py"], javascript: ["node", "main.js"] };
/** The page may give no verdict on these. `docs/find-a-bug.md` lists them. */
const BEYOND_THE_BROWSER = ["resource", "recCache", "recGen", "recursion", "table"];

function really(language, source) {
  const [command, file] = INTERPRETERS[language];
  const cwd = mkdtempSync(`${tmpdir()}/gridstep-`);
  writeFileSync(`${cwd}/${file}`, source);
  writeFileSync(`${cwd}/in`, input);
  const stdio = [openSync(`${cwd}/in`), openSync(`${cwd}/out`, "w"), "ignore"];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const { status } = spawnSync(command, [file], { cwd, stdio, env });
  stdio.slice(0, 2).forEach(closeSync);
  return { succeeded: status === 0, output: readFileSync(`${cwd}/out`, "utf8").trimEnd() };
}

async function onThePage(page, source) {
  await pasteProgram(page, source);
  await page.locator("#run-once").click();
  const report = page.locator("#verdict .report:not(.earlier)");
  const text = await report.textContent({ timeout: 60_000 });
  if (text.startsWith("The browser cannot")) return "beyond the browser";
  const succeeded = text.startsWith("On this input");
  const output = await report.evaluate((element, succeeded) => {
    const selector = succeeded ? ".side-by-side pre:last-child" : ".prints:not(.errors)";
    const nodes = [...(element.querySelector(selector)?.childNodes ?? [])].slice(1);
    return nodes.map((node) => node.textContent).join("");
  }, succeeded);
  const plain = output.replaceAll("␣", " ").replaceAll("↵", "").replace("(no line)", "");
  return { succeeded, output: plain.trimEnd() };
}

for (const [language, idioms] of Object.entries(languages)) {
  test(`${language} behaves as its interpreter does`, async ({ page, tolerated }) => {
    tolerated.push(/fatal error|Maximum call stack/);
    test.setTimeout(300_000);
    await paste(page, input);
    await page.locator("#check").click();
    const [seen, wanted] = [{}, {}];
    for (const [name, source] of Object.entries(idioms)) {
      await pasteProgram(page, " ");
      await page.getByLabel("Language", { exact: true }).selectOption(language);
      seen[name] = await onThePage(page, source);
      const isExcused = seen[name] === "beyond the browser" && BEYOND_THE_BROWSER.includes(name);
      wanted[name] = isExcused ? seen[name] : really(language, source);
    }
    expect(seen).toEqual(wanted);
  });
}
