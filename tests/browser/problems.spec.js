// The problems whose inputs are numbers, through each feature of the page.

import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { wrong } from "../programs/index.js";
import {
  expect,
  expectAccessible,
  expectOutput,
  expectPosition,
  expectText,
  paste,
  reload,
  test,
  verdict,
  visit,
} from "./fixtures.js";

const SNAKE = "5\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n";
const VACUUM = "4 5\n2 2 0\n1 1 1 1 1\n1 1 0 1 1\n1 0 0 1 1\n1 1 1 1 1\n";
const DICE = "1 4 0 0 4\n0 9 0 0\n1 3 1 1\n";

for (const [name, input, output, rulers, lastSentence] of [
  ["snake", SNAKE, "6\n", "from 1", "hits the tail, which has not moved yet"],
  ["vacuum", VACUUM, "3\n", "from 0", "Rule 2: no neighbour is dirty and there is a wall behind"],
  ["dice", DICE, "0\n0\n9\n", "from 0", "Output line 3 is the top, 9"],
]) {
  test(`${name} plays, compares, and offers no Play & edit`, async ({ page }) => {
    await paste(page, input);
    await expectOutput(page, output);
    await expect(page.locator("#rulers")).toHaveText(rulers);
    await expect(page.locator("#take-over")).toBeHidden();
    await page.locator("#last").click();
    await expect(page.locator("#sentence")).toContainText(lastSentence);
    await page.locator("#show-compare").click();
    await page.locator("#given").fill(output);
    await expect(page.locator("#agreement")).toContainText("agrees");
    await page.locator("#given").fill("77");
    await expect(page.locator("#agreement")).toContainText("differs");
    await expectAccessible(page);
  });

  test(`${name} is shared as a link, an embed and a GIF`, async ({ page }) => {
    await paste(page, input);
    await page.locator("#timeline").fill("2");
    await page.locator("#share").click();
    const link = await page.locator("#link").inputValue();
    await page.getByLabel("From move").fill("0");
    await page.getByLabel("To move").fill("2");
    await page.getByText("GIF of moves").click();
    const download = page.waitForEvent("download");
    await page.locator("#picture a").click();
    const gif = new GifReader(readFileSync(await (await download).path()));
    expect(gif.numFrames()).toBe(name === "snake" ? 11 : 21);

    await visit(page, link.replace("#", "?embed#"));
    await expectPosition(page, 2);
    await expect(page.locator("#input")).toBeHidden();
    await visit(page, link);
    await expectText(page, input);
    await expectPosition(page, 2);
  });
}

test("Snake's tape shows seconds, with the turns on them", async ({ page }) => {
  await paste(page, SNAKE);
  await expect(page.locator("#tape button")).toHaveText(["1", "2", "3D", "4D", "5D", "6"]);
});

test("a roll and its line of output lead to each other", async ({ page }) => {
  const output = page.locator("#output");
  await paste(page, DICE);
  await page.locator("#timeline").fill("2");
  await expect(output).not.toHaveClass(/printing/);
  const y = await output.evaluate((element) => {
    const { paddingTop, lineHeight } = getComputedStyle(element);
    return Number.parseFloat(paddingTop) + 1.5 * Number.parseFloat(lineHeight);
  });
  await output.click({ position: { x: 60, y } });
  await expectPosition(page, 3);
  await expect(output).toHaveClass(/printing/);
});

test("a wrong line of output leads to its roll", async ({ page }) => {
  await paste(page, DICE);
  await page.locator("#show-compare").click();
  await page.locator("#given").fill("0\n5\n9");
  await expectPosition(page, 3);
});

test("the user can name the problem, and the name stays with the text", async ({ page }) => {
  await paste(page, "3 3\n");
  await page.getByLabel("Read as").selectOption("vacuum");
  await expectText(page, "3 3\n");
  await reload(page);
  await expect(page.getByLabel("Read as")).toHaveValue("vacuum");
  await page.getByLabel("Read as").selectOption("");
  await expect(page.locator("#messages")).toContainText("This was read as an input of");
});

test("a wrong Snake program's counterexample opens on the board", async ({ page }) => {
  test.setTimeout(180_000);
  await page.locator("#check").click();
  const program = wrong("snake_tail_cell_counts_as_free");
  expect(await verdict(page, program)).toMatch(/^Wrong answer.*the game ends in second 4/);
  await expectOutput(page, "4\n");
});

test("the arrows still step after a click on a line of the output", async ({ page }) => {
  await paste(page, "2 3 0 0 4\n0 2 3\n4 0 6\n1 1 2 2\n");
  await page.locator("#output").click({ position: { x: 20, y: 15 } });
  await expectPosition(page, 1);
  await page.keyboard.press("ArrowRight");
  await expectPosition(page, 2);
});
