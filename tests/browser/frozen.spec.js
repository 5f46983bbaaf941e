// What earlier releases stored. The files in tests/frozen are never edited.

import { readFileSync } from "node:fs";
import { expect, expectOutput, expectPosition, test, visit } from "./fixtures.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, "utf8"));

test("links of version 1 open", async ({ page, site }) => {
  for (const { fragment, text, at, sentence, output } of frozen("links-v1")) {
    await visit(page, `${site.url}#${fragment}`);
    await expect(page.locator("#input")).toHaveValue(text);
    await expectPosition(page, at);
    await expect(page.locator("#sentence")).toContainText(sentence);
    await expectOutput(page, output);
  }
});

test("a saved program of version 1 opens", async ({ page, site }) => {
  await page.evaluate((state) => Object.assign(localStorage, state), frozen("saved-program-v1"));
  await visit(page, site.url);
  await page.locator("#check").click();
  await expect(page.locator("#code .cm-content")).toHaveText("console.log(1)");
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("javascript");
});

test("saved state of version 1 opens", async ({ page, site }) => {
  await page.evaluate((state) => Object.assign(localStorage, state), frozen("saved-v1"));
  await visit(page, site.url);
  await expect(page.locator("#input")).toHaveValue("예제 입력\n1 3\nI.R\n5\n");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#rulers")).toHaveText("1부터");
  await expect(page.locator("#speed")).toHaveValue("4");
  await expect(page.locator("#examples")).toContainText("#@$.#");
});
