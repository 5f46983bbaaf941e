// What C and C++ do and what is recorded of them, and where the page says that g++ differs.

import { expect, test } from "vitest";
import { idleLines } from "../../www/debugger/navigation";
import { visibleVariables } from "../../www/debugger/slots";
import { textOf } from "../../www/debugger/values";
import { program } from "../programs/index.js";
import { language, said, valuesAt } from "./host.js";

const [c, cpp] = ["c", "cpp"].map(language);
const INPUT = "1 2\nI.\n6\n";

/** The variables after the last step on a line. */
const after = (replay, line) => valuesAt(replay, replay.recording.steps.lines.lastIndexOf(line));

test("values, each at the step that made it", async () => {
  const replay = await cpp.record(program("stepping/values.cpp"), INPUT);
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

const lines = program("stepping/lines.c");

test("blocks, and the lines that never ran", async () => {
  const replay = await c.record(lines, "b");
  expect(idleLines(replay).filter((line) => line < 29)).toEqual([4, 9, 18]);
  expect([after(replay, 13).x, after(replay, 15).x]).toEqual(["4", "1"]);
  expect([after(replay, 16).i, after(replay, 19).i]).toEqual(["2", undefined]);
  expect(after(replay, 26).unset).toBe("0");
});

test("a long run over a large array, to its crash", async () => {
  const replay = await c.record(lines, "c");
  expect(replay.length).toBeGreaterThan(300_000);
  expect(replay.recording).toMatchObject({ skipped: 0, run: { ending: "crashed", line: 48 } });
  expect(after(replay, 47).big).toMatch(/^\[\[15, 15/);
});

test("wild pointers", async () => {
  const replay = await c.record(lines, "g");
  expect(after(replay, 38).wild).toBe("0xfffffff8");
  expect(replay.recording.run.status).toBe(3);
});

test("each ending is told, and the next run is sound", async () => {
  const source = `#include <stdio.h>
int main() {
  int mode = getchar();
  if (mode == 'c') return 1 / (mode - 'c');
  while (mode == 'f') puts("0123456789");
  puts("so far");
  while (mode == 'h') {}
}`;
  const expectRunning = async () =>
    expect(await cpp.run(source, "-")).toMatchObject({ ending: "finished", output: "so far\n" });
  const crash = await cpp.run(source, "c");
  expect([crash.ending, crash.line]).toEqual(["crashed", 4]);
  expect(said(crash.remark)).toContain("division by zero");
  await expectRunning();
  expect((await cpp.run(source, "f")).ending).toBe("flooded");
  await expectRunning();
  expect(await cpp.run(source, "h", 1)).toMatchObject({ ending: "timed-out", output: "so far\n" });
  await expectRunning();
});

test("C++ is taken as g++ takes it", async () => {
  const dialect = `#include <bits/stdc++.h>
using namespace std;
int y1, big[2000][2000];
struct P { int v; bool operator<(const P &o) { return v < o.v; } };
int deep(int n) { return n ? deep(n - 1) + big[0][n % 7] + 1 : 0; }
main() {
  int n; scanf("%d", &n);
  int cells[n + 1] = {0};
  long wide = 1L << 40; char text[20]; sprintf(text, "%ld", wide);
  vector<P> v{{2}, {1}}; sort(v.begin(), v.end());
  if (__gcd(4, 6) + y1 + cells[1] == 2 && strlen(text) == 13 && deep(3000 * n) == 3000) cout << ".I";
}`;
  expect(await cpp.run(dialect, INPUT)).toMatchObject({ ending: "finished", output: ".I" });

  const size = "#include <bits/stdc++.h>\nint main() { return std::max(sizeof(int), 1UL); }";
  expect((await cpp.build(size)).unsupported).toContain("conflicting types");
});

test("C is taken as gcc takes it", async () => {
  const source = '#include <stdio.h>\nvoid main() { int class = 0; printf(".I"); exit(class); }';
  const { ending, output, warnings } = await c.run(source);
  expect([ending, output]).toEqual(["finished", ".I"]);
  expect(said(...warnings)).toContain("Line 2 `main` is void");
  const nested = await c.build(program("reported/nested_function_vacuum.c"));
  expect(nested.unsupported).toContain("function definition is not allowed here");
});

test("differences from g++ are told", async () => {
  const source = `#include <cmath>
#include <cstdio>
int y1; int f(long) { return '.'; } int f(long long) { return 'I'; }
int main() {
\u00a0 printf("%c%c", f(1L) + y1, f(1LL));
}`;
  const { output, warnings } = await cpp.run(source);
  expect(output).toBe(".I");
  expect(said(...warnings)).toMatch(
    /32 bits.*Line 5 This line has a special space.*Line 3 The library has/s,
  );
});

const SLIPS = `#include <queue>
#include <stdio.h>
int a[5], n;
int sign(int n) { if (n > 0) return 1; }
int main() {
  scanf("%d", &n); std::vector<int> v(2); std::queue<int> q; std::string *none = 0;
  if (n == 1) a[n + 5] = 1;
  if (n == 2) a[0] = n * 2000000000;
  if (n == 3) a[0] = v[n];
  if (n == 4) a[0] = q.front();
  if (n == 5) try { v.at(n); } catch (...) {}
  if (n == 6) { struct R { static int f(int k) { return f(k + 1) % 7 + a[0]++; } }; a[1] = R::f(0); }
  puts(".I");
}`;

test.each([
  [1, /^Line 7 Index 6 is outside an array of type int\[5\]/, false],
  [2, /^Line 8 2 \* 2000000000 overflows int/, false],
  [3, /^Line 9 An index is outside the vector/, false],
  [4, /^Line 10 front\(\) is called on an empty/, false],
  [5, /^Line 11 An exception is thrown, and in the browser a catch never runs/, true],
  [6, /^Line 12 The recursion is deeper/, true],
])("slip %i is named", async (number, sentence, getsNoVerdict) => {
  const { remark, unsupported, warnings } = await cpp.run(SLIPS, `${number}\n`);
  expect(said(remark)).toMatch(sentence);
  expect(Boolean(unsupported)).toBe(getsNoVerdict);
  expect(said(...warnings)).toContain("Line 4 This function can end without");
});

test("a right program passes", async () => {
  const { headline, notes, remarks } = await cpp.check(program("right/dice.cpp"), "dice");
  expect(`${headline.en} ${notes[0].en}`).toMatch(/^Passed.*Speed is not judged/);
  expect(remarks).toEqual([]);
});
