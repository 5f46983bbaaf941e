// The input, its moves, and the outputs that are compared with it.

import { expect, test } from "vitest";
import { destinationByContent, destinationByName, fragmentIn } from "../../www/app/destination";
import { defaultMoves, MOST_MOVES } from "../../www/share/film";
import { enter, listed, openTab } from "./tab.js";

test.each([
  ["2 3\nI..\n..R\n6\n", "input"],
  ["#####\n#@$.#\n#####\n", "input"],
  ["kraj 3\n", "output"],
  [".I.\n", "output"],
  ["import sys\nprint(sys.stdin.read())\n", "program"],
  ["#include <stdio.h>\nint main() {}\n", "program"],
  ["public class Main { public static void main(String[] a) {} }", "program"],
  ["2 3\nI..\n6\n", "input"],
])("%j belongs to the %s", async (text, destination) => {
  const tab = await openTab();
  await enter(tab, "1 3\nI..\n66\n");
  expect(await destinationByContent(tab.engine, text)).toBe(destination);
});

test("a source file goes to the program, and any other to the field that it lands on", () => {
  expect(destinationByName("Main.java", "input")).toBe("program");
  expect(destinationByName("1.in", "output")).toBe("output");
  expect(destinationByName("1.out")).toBe("output");
  expect(destinationByName("notes.txt")).toBeUndefined();
});

test("a link opens from a line of chat, and not from a comment", () => {
  expect(fragmentIn("look https://example.org/#v1.abc-d here\n")).toBe("v1.abc-d");
  expect(fragmentIn("# https://example.org/#v1.abc\nprint(1)\n")).toBeUndefined();
});

test.each(["kotlin", "constructor", "__proto__", "toString"])(
  "a link whose language is %s opens as one of another language",
  async (language) => {
    const { program } = await openTab();
    program.showLink({ program: "print(1)", language });
    expect([program.languageId.value, program.language.value]).toEqual(["other", undefined]);
  },
);

test("each version of the moves keeps the output that was pasted for it", async () => {
  const tab = await openTab();
  const { input, comparison } = tab;
  await enter(tab, "1 3\nI..\n6");
  comparison.give(".I.");
  input.type("1 3\nI..\n66", 0);
  expect(comparison.isForAnotherInput.value).toBe(true);
  comparison.give("kraj 2");
  expect([...comparison.differingGames.value]).toEqual([0]);
  input.type("1 3\nI..\n6", 1);
  expect(comparison.givenText.value).toBe(".I.");
  expect([...comparison.differingGames.value]).toEqual([]);
});

test("moves that were played over come back after a game is added above", async () => {
  const tab = await openTab();
  const { engine, input, history, session } = tab;
  await enter(tab, "1 5\nw.b.+\nRRRL\n");
  history.changeMoves(engine.workspace.withMoves("L"), 1);
  input.type(`1 3\nwb+\nR\n${input.text.value}`, 0);
  tab.turnGame(1);
  history.undo();
  expect(session.game.value.keys).toBe("RRRL");
});

test("painting on a bundled puzzle makes a new input, and leaves the puzzle's progress", async () => {
  const tab = await openTab();
  const { engine, input, history } = tab;
  input.draft.showSample({ text: "#@  $.#\n", puzzle: "sokoban/1" });
  history.changeMoves(engine.workspace.withMoves("r"), 1);
  const played = input.text.value;
  history.changeBoard(engine.workspace.withCell(0, 3, "#"));
  expect(input.draft.content.value.puzzle).toBeUndefined();
  const progress = (await listed(tab)).filter(({ puzzle }) => puzzle);
  expect(progress).toHaveLength(1);
  expect((await tab.records.read(progress[0].id)).content.text).toBe(played);
});

test.each([
  [0, 5],
  [0, 5000],
  [3000, 5000],
  [5000, 5000],
])("a GIF's default range holds move %i of %i", (position, end) => {
  const { first, last } = defaultMoves(position, end);
  expect(first).toBeLessThanOrEqual(position);
  expect(last).toBeGreaterThanOrEqual(position);
  expect(last - first).toBe(Math.min(end, MOST_MOVES));
});
