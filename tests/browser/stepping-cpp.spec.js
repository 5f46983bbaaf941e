// What is recorded of C and C++, and where the page says that g++ differs.

import { readFileSync } from "node:fs";
import { idleLines } from "../../www/debugger/navigation.ts";
import { Replay } from "../../www/debugger/replay.ts";
import { visibleVariables } from "../../www/debugger/slots.ts";
import { textOf } from "../../www/debugger/values.ts";
import { expect, paste, pasteProgram, test } from "./fixtures.js";

test.setTimeout(240_000);

const program = (path) => readFileSync(`tests/programs/${path}`, "utf8");

/** Keeps the last recording that comes from the sandbox. Those before it are for following. */
function keepRecordings() {
  const { addEventListener } = MessagePort.prototype;
  MessagePort.prototype.addEventListener = function (...given) {
    addEventListener.call(this, "message", ({ data }) => {
      if (data?.value?.steps) window.recording = data.value;
    });
    addEventListener.apply(this, given);
  };
}

async function runOnce(page, source) {
  await pasteProgram(page, source);
  await page.locator("#run-once").click();
  await page.locator("#verdict .report").waitFor({ timeout: 120_000 });
  return page.locator("#verdict").textContent();
}

async function record(page, source) {
  await page.evaluate(() => delete window.recording);
  await runOnce(page, source);
  await page.locator("#step-code").click();
  await page.locator("#stepper").waitFor({ timeout: 120_000 });
  await page.locator("#stop-stepping").click();
  // As one text it leaves the page far sooner.
  const text = await page.evaluate(() =>
    JSON.stringify(window.recording, (_, part) =>
      part instanceof Int32Array ? { numbers: [...part] } : part,
    ),
  );
  const { changes, steps, ...rest } = JSON.parse(text);
  for (const name in steps) steps[name] = Int32Array.from(steps[name].numbers);
  return new Replay({ ...rest, steps, changes: Int32Array.from(changes.numbers) });
}

/** The variables after the last step on a line. */
function after(replay, line) {
  const variables = visibleVariables(replay, replay.recording.steps.lines.lastIndexOf(line));
  return Object.fromEntries(variables.map(({ name, value }) => [name, textOf(value, 70)]));
}

test("C and C++ are recorded truly, and g++'s differences are told", async ({ page }) => {
  await page.evaluate(keepRecordings);
  await paste(page, "1 2\nI.\n6\n");
  await page.locator("#check").click();

  await test.step("values, each at the step that made it", async () => {
    const replay = await record(page, program("stepping/values.cpp"));
    const MADE = {
      23: { grid: "[[0, 0, 0], [0, 0, 1]]", seen: "[1, 2, 1]", count: "1", "mark::calls": "1" },
      31: { n: "1", word: '"2"', rows: "[['a', 'b', '\\0'], ['c', 'd', '\\0']]" },
      32: { wide: "1099511627776", half: "0.5", tenth: "0.1", letter: "'x'", way: "DOWN" },
      34: { table: "[[-1, -1]]" },
      36: { brief: '"hi"', lengthy: `"zy${"z".repeat(18)}"` },
      38: { v: "[3, 2, 1]" },
      39: { a: "2", b: "3", n: "1" },
      43: { bits: "[false, true, false]", nested: "[[7, 7], [8, 7]]" },
      45: { both: "(1, 'a')", three: '(1, "t", true)', two: "[-5, 6]", sign: "'a'" },
      49: { chain: "[1, 2]", pile: "[4]", waiting: "[(3, 4)]" },
      51: { heap: "[5, 1]", named: '{"a": [], "b": [2]}' },
      53: { letters: "{'p', 'q'}", many: "{2, 2}", twins: "{1: 2, 1: 3}", hashed: "{1: 1.5}" },
      18: { this: "Robot{r=2, c=2, lives=5}" },
      62: { robots: "[Robot{r=1, c=2, lives=5}]", made: "[[1, 2], NULL]", lone: "{6}" },
    };
    for (const [line, made] of Object.entries(MADE))
      expect(after(replay, Number(line)), `line ${line}`).toMatchObject(made);

    const at = (line) => replay.recording.steps.lines.indexOf(line);
    const named = (line, name) =>
      visibleVariables(replay, at(line)).find((one) => one.name === name).value;
    expect(named(23, "grid").id).toBe(named(23, "판").id);
    expect(named(23, "seen").id).toBe(named(59, "v").id);
    const far = named(46, "far");
    expect(far.items.map((id) => far.look(id).text).join("")).toBe(`0${"1".repeat(1499)}9`);
    expect(textOf(replay.value(replay.step(at(27)).result, at(27)))).toBe("[7, 7]");
    expect([60, 61].map((line) => replay.step(at(line)).printed)).toEqual([1, 3]);
    expect(replay.recording.run.output).toBe("한1\n");
  });

  const inMode = (mode) =>
    program("stepping/lines.c").replace("fread(mode, 1, 1, stdin)", `*mode = '${mode}'`);

  await test.step("blocks, and the lines that never ran", async () => {
    const replay = await record(page, inMode("b"));
    expect(idleLines(replay).filter((line) => line < 29)).toEqual([4, 9, 18]);
    expect([after(replay, 13).x, after(replay, 15).x]).toEqual(["4", "1"]);
    expect([after(replay, 16).i, after(replay, 19).i]).toEqual(["2", undefined]);
    expect(after(replay, 26).unset).toBe("0");
  });

  await test.step("a long run over a large array, to its crash", async () => {
    const replay = await record(page, inMode("c"));
    expect(replay.length).toBeGreaterThan(300_000);
    expect(replay.recording).toMatchObject({ skipped: 0, run: { ending: "crashed", line: 48 } });
    expect(after(replay, 47).big).toMatch(/^\[\[15, 15/);
  });

  await test.step("wild pointers", async () => {
    const replay = await record(page, inMode("g"));
    expect(after(replay, 38).wild).toBe("0xfffffff8");
    expect(replay.recording.run.status).toBe(3);
  });

  await test.step("differences from g++", async () => {
    const source = `#include <cmath>
#include <cstdio>
int y1; int f(long) { return '.'; } int f(long long) { return 'I'; }
int main() {
\u00a0 printf("%c%c", f(1L) + y1, f(1LL));
}`;
    expect(await runOnce(page, source)).toMatch(
      /output is right.*32 bits.*Line 5 This line has a special space.*Line 3 The library has/,
    );
    expect(await runOnce(page, program("reported/nested_function_vacuum.c"))).toMatch(/no verdict/);
  });
});
