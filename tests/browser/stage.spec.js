// What the board's card says and offers when it has no game to play, and what may cover it.

import { deflateSync } from "node:zlib";
import {
  expect,
  expectOutput,
  expectPosition,
  paste,
  pasteHere,
  press,
  test,
  visit,
} from "./fixtures.js";

const FITS_SEVERAL = "5 5\n0 0 0 0 0\n0 0 1 0 0\n0 1 1 1 0\n0 0 1 0 0\n0 0 0 0 0\n";
const SOKOBAN = "1 6\nw.b..+\nRRRR\n0 0\n";

for (const file of ["page-*.js", "engine-*.wasm"]) {
  test(`the page says that it is loading until ${file} has come`, async ({ page, site }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: "commit" });
    if (file.endsWith("wasm")) await page.locator("#problem").waitFor();
    await expect(page.locator("#loading")).toBeVisible();
    await expect(page.locator("#loading")).toContainText("Loading");
    release();
    await expect(page.locator("#count")).toHaveText("Start");
    await expect(page.locator("#loading")).toBeHidden();
  });

  test(`it stops saying so once ${file} has failed`, async ({ page, site, tolerated }) => {
    tolerated.push(/Failed to load resource/);
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(site.url);
    await expect(page.locator("#failure")).toBeVisible();
    await expect(page.locator("#loading")).toBeHidden();
  });
}

test("a game with no steps asks for moves only if moves would make some", async ({
  page,
  site,
}) => {
  const none = "There is no step to play";
  for (const [problem, text, sentence] of [
    ["shark", "3\n0 0 0\n0 0 0\n0 9 0", `${none}: size 2, 0 seconds.`],
    ["dice", "1 2 0 0 0\n0 1", none],
    ["tomato", "2 2\n1 1\n1 1", none],
    ["sokoban", "1 3\nw.B\n\n0 0", none],
    ["sokoban", "1 3\nwb+\n\n0 0", "No moves yet"],
  ]) {
    await visit(page, `${site.url}?problem=${problem}`);
    await paste(page, text);
    await expect(page.locator("#sentence")).toContainText(sentence);
  }
});

test("under the question of which problem, the last game cannot be played", async ({ page }) => {
  await page.locator("#step").click();
  await paste(page, FITS_SEVERAL);
  await expect(page.locator("#trouble")).toContainText("Which is it for?");
  for (const id of ["play", "timeline", "tape", "take-over", "standing"]) {
    await expect(page.locator(`#${id}`)).toBeHidden();
  }
  await press(page, "Escape", "ArrowRight", "End");
  await expectPosition(page, 1);
  await page.locator("#trouble").getByRole("button", { name: "Cheese" }).click();
  await page.locator("#step").click();
  await expectPosition(page, 1);
});

test("a toast leaves the playback controls clear on every screen", async ({ page }) => {
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1366, 625],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await paste(page, "1 2\nI.\n6\n");
    await expectOutput(page, ".I\n");
    await paste(page, SOKOBAN);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("#toast")).toContainText("Sokoban");
    const toast = await page.locator("#toast").boundingBox();
    const controls = await page.locator(".controls").boundingBox();
    expect(toast.y + toast.height, `at ${width} × ${height}`).toBeLessThan(controls.y);
  }
});

test("pasting the link that is in the address returns to its move", async ({ page, site }) => {
  const link = `${site.url}#v1.${deflateSync(`0 2\n${SOKOBAN}`).toString("base64url")}`;
  await visit(page, link);
  await page.locator("#first").click();
  await expectPosition(page, 0);
  await pasteHere(page, link);
  await expectPosition(page, 2);
});
