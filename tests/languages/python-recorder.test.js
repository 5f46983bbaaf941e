// Python's recorder on the real interpreter, and what the debugger makes of its recordings.

import { pythonLanguage } from "@codemirror/lang-python";
import { expect, test } from "vitest";
import { idleLines, passesThrough } from "../../www/debugger/navigation";
import { originOf } from "../../www/debugger/origins";
import { gridsAt, partNamed, visibleVariables } from "../../www/debugger/slots";
import { loopAround } from "../../www/debugger/syntax";
import { textOf } from "../../www/debugger/values";
import { program } from "../programs/index.js";
import { INPUTS, language } from "./host.js";

async function record(source, input, options) {
  const replay = await language("python").record(source, input, options);
  const code = { text: source, tree: pythonLanguage.parser.parse(source) };
  const named = (name, at = replay.length - 1) =>
    visibleVariables(replay, at).find((one) => one.name === name);
  const lineOf = (text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
  const passOf = (text) => passesThrough(replay, lineOf(text))[0];
  const madeOn = (name, at) => replay.step(originOf(replay, code, named(name, at), at).step).line;
  return { replay, code, named, lineOf, passOf, madeOn };
}

const stepping = (name) => program(`stepping/${name}.py`);

test.each(["repr_raises", "empty_slots"])("recording %s invents no crash", async (name) => {
  expect((await record(stepping(name))).replay.recording.run.ending).toBe("finished");
});

test("none of a class's own code runs", async () => {
  const hooks = ["__iter__", "__len__", "__getattribute__", "__eq__", "__repr__", "__getitem__"];
  const body = hooks.map((name) => `    def ${name}(*_): raise SystemError`).join("\n");
  const classes = ["list", "dict", "str", "tuple", "set", "object"];
  const source = classes.map((base) => `class C${base}(${base}):\n${body}\nv${base} = C${base}()`);
  const { replay } = await record(source.join("\n"));
  expect([replay.recording.run.ending, replay.recording.calls.length]).toEqual(["finished", 7]);
});

test("a parameter and a closure's variable lead to the line that made the value", async () => {
  const passed = await record(stepping("ard_func"), INPUTS.arduino);
  const inPlace = passed.passOf("old = board[x][y]");
  expect(passed.madeOn("y", inPlace)).toBe(passed.lineOf("px, py = i, j"));
  expect(passed.madeOn("ch", inPlace)).toBe(passed.lineOf("place(board, px, py, '.')"));
  const shared = await record(stepping("vac_closure"), INPUTS.vacuum);
  expect(shared.madeOn("d", shared.passOf("nr = r +"))).toBe(shared.lineOf("d = (d + 1) % 4"));
  expect(textOf(shared.named("Robot").value)).toMatch(/^Robot\(cleaned=6, DR=/);
});

test("a field's grid is a grid, and parts have the names that the code would use", async () => {
  const { replay, named, passOf } = await record(stepping("sok_class"), INPUTS.sokoban);
  const at = passOf("dr, dc = DIRS[key]");
  expect(gridsAt(replay, at).map(({ name }) => name)).toContain("game.board");
  expect(partNamed(named("self", at), 2).name).toBe("self.r");
  expect(partNamed(named("DIRS", at), 1).name).toBe("DIRS['D']");
});

test("a crash shows a comprehension's variable, and an empty set is no dict", async () => {
  const crashed = await record(stepping("crash_comp"), INPUTS.vacuum);
  expect(crashed.named("i").value.text).toBe("4");
  const { named } = await record("s = set()\na = [1]\nprint(sum(a[k] for k in range(3)))");
  expect([textOf(named("s").value), named("k").value.text]).toEqual(["set()", "1"]);
});

test("only a line that never ran is idle", async () => {
  const source = "a = 1\nif (a > 5 and\n    a < 9):\n    a = 2\nelse:\n    a = 3";
  expect(idleLines((await record(source)).replay)).toEqual([4]);
  const cut = await record("while True:\n    a = 1\nprint(a)", "", { mostSteps: 50 });
  expect([cut.replay.recording.cut, idleLines(cut.replay)]).toEqual(["steps", []]);
  expect(loopAround(cut.code, [1, 2])).toBe(1);
});

test("a program that clears a large table at each move is recorded to its end", async () => {
  const { replay } = await record(stepping("ard_fixed2"), INPUTS.arduino);
  expect(replay.recording.cut).toBeUndefined();
  expect(replay.length).toBeGreaterThan(40_000);
});

test("a long run keeps the steps before its crash, with their values", async () => {
  const source =
    "def f(n):\n    a = [0]\n    for i in range(n):\n        a[0] = i\n    a[1]\nf(5000)";
  const { replay, named } = await record(source, "", { mostSteps: 200, keepsTheEnd: true });
  expect([replay.step(replay.length - 1).line, textOf(named("a").value)]).toEqual([5, "[4999]"]);
});

const WAYS_TO_CHANGE = `
import heapq, collections
a = [[0, 0], [0, 0]]; b = a[1]; d = collections.defaultdict(list); i = 0
b[0] = 1
a[i][1], i = 2, 1
for row in a: row.append(3)
[row.pop() for row in a]
a[0] += [4]
b += [5]
d[1]
d[2].append(a)
d.setdefault(3, []).append(6)
heapq.heappush(a[0], -1)
def first(): return a[0]
first().reverse()
del a[0][0]
a[a[1][0]][0], a[1][0] = 0, 0
`;
const INDIRECT =
  "s = []\npush = s.append\npush(1)\ngo = lambda: s.pop()\ngo()\nlist(map(push, [2]))\n";

test.each([
  ["ways to change a list", WAYS_TO_CHANGE, ""],
  ["changes made from afar", INDIRECT, ""],
  ...Object.entries(INPUTS).map(([name, input]) => [name, program(`right/${name}.py`), input]),
])("%s: each step is as it is when everything is looked at", async (_, source, input) => {
  const { replay } = await record(source, input);
  // With a finaliser in the source, the recorder looks at every value after every step.
  const thorough = (await record(`${source}\nif 0:\n    def __del__(): pass`, input)).replay;
  const states = (one) =>
    Array.from({ length: replay.length }, (_, at) =>
      visibleVariables(one, at).map(({ name, value }) => `${name}=${textOf(value, 2000)}`),
    );
  expect(states(replay)).toEqual(states(thorough));
});
