import { COLOURS, expect, expectText, measure, paste, takeOver, test } from "./fixtures.js";

/** A wide, empty board with the player in its top left corner. */
const WIDE = `40 40\nI${".".repeat(39)}\n${`${".".repeat(40)}\n`.repeat(39)}5`;

const picture = (page) => page.locator("#board").evaluate((canvas) => canvas.toDataURL());
const seesPlayer = async (page) => (await measure(page, COLOURS.player, 40)).present;

/** Each finger is given as its path's start and end, from the board's middle. */
async function touch(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  await page.locator("#board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const at = (part) =>
    fingers.map(([from, to], id) => ({
      id,
      x: x + width / 2 + from[0] + (to[0] - from[0]) * part,
      y: y + height / 2 + from[1] + (to[1] - from[1]) * part,
    }));
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", at(0).slice(0, 1));
  if (fingers.length > 1) await send("touchStart", at(0));
  for (const part of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(part));
  await send("touchEnd", []);
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe plays and names no cell, and two fingers pan", async ({ page }) => {
    await takeOver(page, WIDE);
    await touch(page, [
      [-40, 0],
      [40, 0],
    ]);
    await expect(page.locator("#input")).toHaveValue(/\n6$/);
    await expect(page.locator("#probe")).toBeHidden();

    for (let times = 0; times < 4; times++) await page.locator("#zoom-in").tap();
    await expect.poll(() => seesPlayer(page)).toBe(true);
    await touch(
      page,
      [
        [100, 30],
        [-100, 30],
      ],
      [
        [100, -30],
        [-100, -30],
      ],
    );
    await expect.poll(() => seesPlayer(page)).toBe(false);
    await expect(page.locator("#input")).toHaveValue(/\n6$/);
  });

  test("a pinch in Edit paints nothing, and a tap does", async ({ page }) => {
    await takeOver(page, WIDE);
    await page.getByRole("button", { name: "Edit", exact: true }).tap();
    await page.locator("#palette [value=R]").tap();
    await touch(
      page,
      [
        [-10, 0],
        [-70, 0],
      ],
      [
        [10, 0],
        [70, 0],
      ],
    );
    await expect(page.locator("#board")).toHaveClass(/zoomed/);
    await expectText(page, WIDE);
    await page.locator("#board").tap();
    await expect(page.locator("#input")).toHaveValue(/R/);
  });
});

test("a click that slips does not end Follow, and a drag pans while playing", async ({ page }) => {
  await takeOver(page, WIDE);
  await page.locator("#follow").click();
  const { x, y } = await page.locator("#board").boundingBox();
  const drag = async (pixels) => {
    await page.mouse.move(x + 300, y + 300);
    await page.mouse.down();
    await page.mouse.move(x + 300 - pixels, y + 300 - pixels);
    await page.mouse.up();
  };
  await drag(2);
  await expect(page.locator("#follow")).toHaveAttribute("aria-pressed", "true");
  const before = await picture(page);
  await drag(100);
  await expect(page.locator("#follow")).toHaveAttribute("aria-pressed", "false");
  await expect.poll(() => picture(page)).not.toBe(before);
  await expectText(page, WIDE);
});

test("a picture follows the zoom, unless the whole board is wanted", async ({ page }) => {
  await paste(page, WIDE);
  await page.locator("#follow").click();
  await page.locator("#share").click();
  const pixelsOfPlayer = async () => {
    await page.getByText("PNG of this position").click();
    return page.locator("#picture img").evaluate(async (image, colour) => {
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, width, height);
      return data.filter((_, at) => colour.every((level, i) => data[at + i] === level)).length;
    }, COLOURS.player);
  };
  const zoomed = await pixelsOfPlayer();
  await page.getByLabel("Only the part in view").uncheck();
  expect(zoomed).toBeGreaterThan(1.5 * (await pixelsOfPlayer()));
});
