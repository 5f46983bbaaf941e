import { sokoban } from "../../scripts/lib/bench/inputs.js";
import {
  COLOURS,
  expect,
  expectAccessible,
  expectPosition,
  measure,
  paste,
  test,
} from "./fixtures.js";

const WIDE = `${".".repeat(60)}\n`.repeat(30);
const LARGE = `${WIDE}I${".".repeat(58)}R\n${WIDE}666\n`;

/** The cell in the middle of the canvas, and its side. */
async function middle(page) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  await page.mouse.move(x + width / 2 + 8, y + height / 2 + 8);
  const [row, column] = (await page.locator("#probe").textContent()).match(/\d+/g).map(Number);
  return { row, column, side: (await page.locator("#probe").boundingBox()).width };
}

test("a large board zooms about the pointer, pans, follows and fits", async ({ page }) => {
  await expect(page.locator("#zoom")).toBeHidden();
  await paste(page, LARGE);
  const whole = await middle(page);
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await middle(page)).side).toBeGreaterThan(4 * whole.side);
  const near = await middle(page);
  expect([near.row, near.column]).toEqual([whole.row, whole.column]);

  await page.mouse.down();
  await page.mouse.move(400, 100);
  await page.mouse.up();
  const dragged = await middle(page);
  expect(dragged.row).toBeGreaterThan(near.row);
  await page.keyboard.press("Shift+ArrowUp");
  expect((await middle(page)).row).toBeLessThan(dragged.row);
  await page.keyboard.press("Minus");
  expect((await middle(page)).side).toBeLessThan(near.side);

  await page.keyboard.press("KeyF");
  await expect.poll(async () => (await measure(page, COLOURS.player, 1)).present).toBe(true);
  expect((await middle(page)).row).toBe(30);
  await expectAccessible(page);
  await page.locator("#fit").click();
  expect(await middle(page)).toEqual(whole);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a pinch zooms", async ({ page, context }) => {
    await paste(page, LARGE);
    const whole = await middle(page);
    const devtools = await context.newCDPSession(page);
    const touch = (type, gap) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gap
          ? [
              { x: 800 - gap, y: 300 },
              { x: 800 + gap, y: 300 },
            ]
          : [],
      });
    await touch("touchStart", 30);
    for (const gap of [50, 70, 90]) await touch("touchMove", gap);
    await touch("touchEnd");
    await expect.poll(async () => (await middle(page)).side).toBeGreaterThan(2.5 * whole.side);
  });
});

test("a long text is edited, marked, undone and copied as a whole", async ({ page }) => {
  const text = sokoban(300, 15, 50);
  const field = page.locator("#long-input");
  await paste(page, text.replace("\n0 0", "X\n0 0"));
  await page.locator("#messages button").click();
  await expect(field.locator(".fault")).toHaveText("X");
  await expect(field.locator(".fault")).toBeInViewport();
  await page.keyboard.press("Delete");
  await expect(page.locator("#output")).toContainText("Game 300: incomplete");
  await expectAccessible(page);
  await page.locator("#next-game").click();
  await expect(field.getByText("18", { exact: true })).toBeInViewport();
  await field.locator(".cm-content").press("ControlOrMeta+z");
  await expect(field.locator(".fault")).toHaveText("X");
  await page.keyboard.press("Delete");

  await page.locator("#input").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.locator("#output").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trimEnd()).toBe((await page.locator("#output").textContent()).trimEnd());
  await paste(page, "I.\n6");
  await expect(page.locator("#output")).toHaveText(".I\n");
  await expect(field).toBeHidden();
});

test("a million moves keep the tape short", async ({ page }) => {
  await paste(page, `I.\n${"64".repeat(500_000)}\n`);
  await page.locator("#last").click();
  await page.getByRole("button", { name: "Move 999,999: 6" }).click();
  await expectPosition(page, 999_999);
  expect(await page.locator("#tape button").count()).toBeLessThan(130);
});

test("an idle page draws no frames", async ({ page }) => {
  await page.locator("#step").click();
  await page.waitForTimeout(1500);
  const frames = await page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ++count && request(draw);
    await new Promise((done) => setTimeout(done, 300));
    return count;
  });
  expect(frames).toBe(0);
});
