// A failure is reported as what it is, and can be tried again.

import { expect, expectOutput, pasteProgram, test } from "./fixtures.js";

test.beforeEach(({ tolerated }) => {
  tolerated.push(/Failed to load resource/);
});

for (const file of ["engine-*.wasm", "engine-*.js", "page-*.js"]) {
  test(`a first load without ${file} says so, and a retry keeps what was typed`, async ({
    page,
    site,
  }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(site.url);
    await expect(page.locator("#failure")).toContainText("could not be loaded");
    await page.locator("#input").fill("I.\n6");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expectOutput(page, ".I\n");
    await expect(page.locator("#failure")).toBeHidden();
  });
}

test("an embed that fails to load offers a retry", async ({ page, site }) => {
  await page.route("**/engine-*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(`${site.url}?embed`);
  await expect(page.locator("#retry")).toBeInViewport();
  await page.unrouteAll();
  await page.locator("#retry").click();
  await expect(page.locator("#count")).toHaveText("Start");
});

test("only a failed download is blamed on the connection", async ({ page }) => {
  await page.route("**/jobs-*.wasm", (route) => route.abort());
  await page.locator("#take-over").click();
  await expect(page.locator("#toast")).toContainText("Check the connection");
  await page.unrouteAll();
  await page.locator("#take-over").click();
  await expect(page.locator("#pad")).toBeVisible();

  await page.evaluate(() => {
    window.Worker = function Worker() {
      throw new RangeError("Too many workers");
    };
  });
  const ownFault = /fault of its own.*Too many workers/;
  await page.getByText("Solve from the start").click();
  await expect(page.locator("#solver-status")).toHaveText(ownFault);
  await page.locator("#share").click();
  await page.getByText("GIF of moves").click();
  await expect(page.locator("#picture")).toHaveText(ownFault);
  await page.keyboard.press("Escape");
  await page.locator("#check").click();
  await pasteProgram(page, "console.log(1)");
  await page.locator("#find-bug").click();
  await expect(page.locator("#verdict")).toHaveText(ownFault);
});
