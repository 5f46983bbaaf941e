// The first wrong step, found from the program's own variables.

import { program, wrong } from "../programs/index.js";
import {
  expect,
  expectAccessible,
  expectPosition,
  paste,
  pasteProgram,
  pointAt,
  press,
  warmTest as test,
} from "./fixtures.js";
import { TURNING } from "./turning.js";

test.setTimeout(180_000);

const parting = (page) => page.locator("#parting");
const currentLine = (page) => page.locator("#code .cm-line.current");

/** It eats in seconds 2 and 4, and meets the wall in second 8. */
const SNAKE = "5\n2\n1 3\n2 4\n1\n3 D\n";
const SNAKE_LOOP = "5\n3\n1 2\n1 3\n2 3\n4\n2 D\n3 D\n4 D\n5 D\n";
const ROOM = "4 5\n1 1 1\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n";
const GAME = "5 6\n######\n#wb.+#\n#.b.+#\n#....#\n######\n";

async function runOn(page, input, source) {
  await paste(page, input);
  if (await page.locator("#checker").isHidden()) await page.locator("#check").click();
  await pasteProgram(page, source);
  await page.locator("#run-once").click();
}

async function expectFinding(page, sentence) {
  await expect(parting(page).locator("p").first()).toHaveText(sentence, { timeout: 60_000 });
}

async function step(page) {
  await page.locator("#step-code").click({ timeout: 60_000 });
  await page.locator("#stepper").waitFor({ timeout: 60_000 });
}

test("a wrong answer is followed to its step, and stepping opens there", async ({ page }) => {
  const source = wrong("snake_apple_never_removed").replace(
    "    if t in turns",
    '    print("at", t)\n    if t in turns',
  );
  await runOn(page, "2\n2\n2 1\n2 2\n6\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n", source);
  await expectFinding(page, /^After second 2, your board still has an apple at \(1, 1\)/);
  await expectPosition(page, 2);
  await expect(parting(page)).toContainText(/Followed:.*body/);
  await expect(page.locator("#given-caption")).toHaveText("Your variables");
  await expect(page.locator("#step-prints")).toHaveText("at 2");
  await expectAccessible(page);
  await page.locator("#back").click();
  await expect(page.locator("#step-prints")).toHaveText("at 1");
  await page.locator("#step").click();

  await step(page);
  await expectPosition(page, 2);
  await expect(currentLine(page)).toHaveText(/while True/);
  await expect(page.locator("#code .cm-line.in-step", { hasText: "pass" })).toHaveCount(1);
  await expect(page.locator("#code .cm-line.in-step", { hasText: "body.popleft" })).toHaveCount(0);
  await expect(page.locator("#stage")).toContainText("By the rules, after this step");
});

test("each kind of finding is called what it is", async ({ page }) => {
  const snake = program("right/snake.py");
  const vacuum = program("right/vacuum.py");
  for (const [input, source, finding] of [
    [
      SNAKE,
      snake.replace("print(time)", "print(time - 1)"),
      /to the end.*counting and the printing/,
    ],
    [
      "3\n0\n4\n1 D\n2 D\n3 D\n4 D\n",
      snake.replace("body.popleft()", "pass"),
      /^After second 1, your body still has the snake at \(1, 1\)/,
    ],
    [SNAKE_LOOP, wrong("snake_tail_cell_counts_as_free"), /goes on too long/],
    [
      SNAKE,
      snake.replace("if (y, x) in body", "if (y, x) in body or (y, x) == (3, 4)"),
      /stops early.*second 5/,
    ],
    [
      ROOM.replace("1 0 0 0 1\n1 1", "1 0 1 1 1\n1 1"),
      vacuum.replace("cleaned = 0", "if (rows, cols) == (4, 5):\n    room[2][2] = 0\ncleaned = 0"),
      /^Before the first step.*reading the input/,
    ],
    [SNAKE, "print(len(open(0).read()))", /^No variable was found/],
  ]) {
    await runOn(page, input, source);
    await expectFinding(page, finding);
  }
  await expect(page.locator("#given-figure")).toBeHidden();
});

test("a grid of visited cells is taken for the cleaned ones", async ({ page }) => {
  await runOn(page, TURNING.input, program("stepping/vac_func.py"));
  await expectFinding(page, TURNING.finding);
  await expectPosition(page, TURNING.step);
  await expect(parting(page)).toContainText("cleaned cell visited");
  await expect(parting(page)).not.toContainText("graph");
});

test("the board goes to the game that the code plays, and to where it leaves its loop", async ({
  page,
}) => {
  const input = `${GAME}DRR\n${GAME}RUDLDRR\n0 0\n`;
  await runOn(page, input, wrong("sokoban_wall_ends_game"));
  await expectFinding(page, /stops early/);
  await expect(page.locator("#show-picker")).toContainText("2");
  await step(page);
  await expect(currentLine(page)).toHaveText(/for key in/);
  await page.locator("#step-scrubber").press("Home");
  await expect(page.locator("#show-picker")).toHaveText(/Game 1/);
  await page.locator("#step-scrubber").press("End");
  await expect(page.locator("#show-picker")).toHaveText(/Game 2/);
});

test("a pair marks its cell as the program counts", async ({ page }) => {
  await runOn(page, SNAKE, program("stepping/snake_one.py"));
  await step(page);
  await page.locator("#variables").getByText("(1, 1)").first().hover();
  const mark = await page.locator("#board + .cell-mark").boundingBox();
  const [x, y] = await pointAt(page, 0, 0, 5);
  expect(Math.hypot(mark.x + mark.width / 2 - x, mark.y + mark.height / 2 - y)).toBeLessThan(
    mark.width / 2,
  );
});

test("on a narrow screen the game can be moved while stepping", async ({ page }) => {
  await runOn(page, SNAKE, program("right/snake.py"));
  await step(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("#step")).toBeInViewport();
  await page.locator("#step").click();
  await page.locator("#step").click();
  await expectPosition(page, 2);
  await page.locator("#line-forward").click();
  await press(page, "ArrowDown");
  await expect(page.locator("#variables")).toContainText(/time.*2/);
});
