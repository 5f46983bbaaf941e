import {
  COLOURS,
  expect,
  expectPosition,
  measure,
  openDialog,
  paste,
  pointAt,
  press,
  test,
  visit,
} from "./fixtures.js";

const LONG_WALK = `1 2\nI.\n${"64".repeat(40)}\n`;

test.describe("on a stopped clock", () => {
  test.beforeEach(async ({ page, site }) => {
    await page.clock.install({ time: 0 });
    await visit(page, site.url);
    await page.clock.pauseAt(60_000);
  });

  test("the player moves, then the robots, and then they explode", async ({ page }) => {
    const column = async (colour) => (await measure(page, COLOURS[colour], 7)).column;
    await paste(page, "3 7\n......R\nI......\n......R\n6\n");
    await page.clock.runFor(50);
    expect(await column("player")).toBeCloseTo(0, 1);
    expect(await column("robot")).toBeCloseTo(6, 1);

    await page.locator("#step").click();
    await page.clock.runFor(125);
    expect(await column("player")).toBeCloseTo(0.5, 0.5);
    expect(await column("robot")).toBeCloseTo(6, 1);
    await page.clock.runFor(240);
    expect(await column("player")).toBeCloseTo(1, 1);
    expect(await column("robot")).toBeCloseTo(5.5, 0.5);
    await page.clock.runFor(1000);
    expect((await measure(page, COLOURS.robot, 7)).present).toBe(false);
    expect(await column("blast")).toBeCloseTo(5, 1);
  });

  test("a pushed box slides, and other boxes stay", async ({ page }) => {
    await paste(page, "2 5\nwb..+\n.b..+\nR\n");
    await page.locator("#step").click();
    await page.clock.runFor(125);
    expect((await measure(page, COLOURS.crate, 5)).column).toBeCloseTo(1.25, 0.8);
    await page.clock.runFor(1000);
    expect((await measure(page, COLOURS.crate, 5)).column).toBeCloseTo(1.5, 1);
  });

  test("nothing moves part-way under reduced motion", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await paste(page, "1 2\nI.\n6\n");
    await page.locator("#step").click();
    await page.clock.runFor(40);
    expect((await measure(page, COLOURS.player, 2)).column).toBeCloseTo(1, 1);
  });

  test("play goes on until paused, at the chosen speed", async ({ page }) => {
    await paste(page, LONG_WALK);
    await page.locator("#play").click();
    await page.clock.runFor(1000);
    await page.locator("#play").click();
    await page.clock.runFor(1000);
    await expectPosition(page, 3);
    await page.locator("#speed").selectOption("64");
    await page.locator("#play").click();
    await page.clock.runFor(1000);
    await expectPosition(page, 80);
    await expect(page.locator("#play")).toHaveAccessibleName(/Play/);
  });
});

test("keys move through a game, repeat when held, and drop nothing", async ({ page }) => {
  await paste(page, LONG_WALK);
  await page.keyboard.press("ArrowRight");
  await expectPosition(page, 0);
  await page.keyboard.press("Escape");
  for (let repeat = 0; repeat < 25; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await expectPosition(page, 25);
  for (const [key, position] of [
    ["ArrowLeft", 24],
    ["End", 80],
    ["ArrowRight", 80],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expectPosition(page, position);
  }
  await page.locator("#step").click();
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveAccessibleName(/Pause/);
});

test("the tape and the scrubber seek, and show what happened where", async ({ page }) => {
  await paste(page, "1 5\nw.b.+\nLRRRUD\n");
  await expect(page.locator("#tape .ignored")).toHaveText(["U", "D"]);
  await page.getByRole("button", { name: "Move 3: R" }).click();
  await expect(page.locator("#sentence")).toHaveText("R: the worker pushes a box right.");
  await page.locator("#timeline").fill("1");
  await expect(page.locator("#tape [aria-current]")).toHaveText("L");
  const marked = await page.locator("#marks").evaluate((canvas) => {
    const alpha = (x) => canvas.getContext("2d").getImageData(x, canvas.height - 1, 1, 1).data[3];
    return [1, 2, 3, 4].map((move) => alpha(1 + ((canvas.width - 3) * move) / 4) > 0);
  });
  expect(marked).toEqual([true, false, true, true]);
});

test("hovering names a cell, counting as the rulers do", async ({ page }) => {
  await paste(page, "2 3\nI..\n..R\n5\n");
  await expect.poll(async () => (await measure(page, COLOURS.robot, 3)).column).toBeCloseTo(2, 1);
  const point = await pointAt(page, 1, 2, 3);
  await page.mouse.move(...point);
  await expect(page.locator("#probe")).toHaveText("row 1, column 2 · robot R");
  await page.locator("#rulers").click();
  await page.mouse.move(...point);
  await expect(page.locator("#probe")).toHaveText("row 2, column 3 · robot R");
});

test("the arrows and Space still drive the board after a menu, the timeline or a dialog", async ({
  page,
}) => {
  await paste(page, LONG_WALK);
  const uses = [
    () =>
      page
        .locator("#speed")
        .focus()
        .then(() => page.locator("#speed").selectOption("0.25")),
    () => page.locator("#timeline").click(),
    () =>
      openDialog(page, "#show-rules")
        .then(() => press(page, "Tab", "Escape"))
        .then(() => expect(page.locator("dialog")).toHaveCount(0)),
  ];
  for (const use of uses) {
    await use();
    const before = Number(await page.locator("#timeline").inputValue());
    await press(page, "ArrowRight");
    await expectPosition(page, before + 1);
    await use();
    await press(page, "Space");
    await expect(page.locator("#play")).toHaveAccessibleName(/Pause/);
    await press(page, "Home");
  }
  await expect(page.locator("#speed")).toHaveValue("0.25");
});

test("a control that was tabbed to keeps its keys", async ({ page }) => {
  await page.locator("#timeline").focus();
  await press(page, "Tab", "ArrowRight");
  await expect(page.locator("#speed")).toHaveValue("2");
  await expectPosition(page, 0);
});

test("playback pauses behind Share", async ({ page }) => {
  await paste(page, LONG_WALK);
  await page.locator("#play").click();
  await page.locator("#share").click();
  await expect(page.locator("#play")).toHaveAttribute("title", /^Play/);
});
