// A failure is reported as what it is, and can be tried again.

import { expect, expectOutput, loginPage, pasteProgram, test } from "./fixtures.js";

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

for (const file of [/^engine-.*wasm/, /^page-.*js/, /^page-.*css/]) {
  test(`a first load with a login page for ${file} says so, and a retry recovers`, async ({
    page,
    site,
    tolerated,
  }) => {
    tolerated.push(/MIME type/);
    site.faults.set(file, loginPage);
    await page.reload();
    await expect(page.locator("#failure")).toContainText("could not be loaded");
    site.faults.clear();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("#failure")).toBeHidden();
    await expect(page.locator("#count")).toHaveText("Start");
    await expect(page.locator("#board")).toBeInViewport();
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

const half = (content) => content.subarray(0, content.length >> 1);
const BAD_ANSWERS = {
  fails: (response) => response.writeHead(503).end(),
  "is a login page": loginPage,
  "ends early": (response, content) => response.end(half(content)),
  "is cut": (response, content) => response.write(half(content), () => response.destroy()),
};
const trickle = (response, content) => {
  let sent = 0;
  const timer = setInterval(() => response.write(content.subarray(sent, ++sent)), 50);
  response.on("close", () => clearInterval(timer));
};

test("a language's file that does not arrive whole gets an error and a retry", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.locator("#check").click();
  await pasteProgram(page, "print(1)");
  const retry = page.locator("#verdict").getByRole("button", { name: "Try again" });
  let next = page.locator("#run-once");
  for (const file of [/^python_stdlib/, /^python-runtime/]) {
    for (const [name, answer] of Object.entries(BAD_ANSWERS)) {
      await test.step(`${file} ${name}`, async () => {
        site.faults.clear();
        site.faults.set(/^pyodide\.asm.*wasm/, trickle).set(file, answer);
        await next.click();
        await expect(page.locator("#verdict")).toContainText("Check the connection");
        // The other files' progress must not take the error's place.
        await page.waitForTimeout(200);
        await expect(retry).toBeVisible();
        next = retry;
      });
    }
  }
  await test.step("it falls silent", async () => {
    site.faults.clear();
    site.faults.set(/^python_stdlib/, (response, content) => response.write(half(content)));
    await retry.click();
    await expect(page.locator("#verdict")).toContainText("Downloading");
    await expect(async () => {
      await page.clock.fastForward(31_000);
      await expect(retry).toBeVisible({ timeout: 500 });
    }).toPass();
  });
  site.faults.clear();
  await retry.click();
  await expect(page.locator("#verdict")).toContainText("On this input", { timeout: 40_000 });
});
