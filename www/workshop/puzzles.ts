// The bundled puzzles. The progress in each is a record of its own.

import { effect } from "@preact/signals-core";
import arduinoPuzzles from "../../levels/arduino.txt";
import sokobanLevels from "../../levels/sokoban.sok";
import { problems } from "../engine";
import { input } from "../input";
import { seek } from "../session";
import { summaries } from "../store/records";
import { say } from "../text";
import { canvas } from "../ui/board";
import { button, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import { words } from "./words";

const PUZZLES = Object.entries({ sokoban: sokobanLevels, arduino: arduinoPuzzles }).flatMap(
  ([problem, file]) =>
    file
      .split(/(?<=\n)\n/)
      .filter((text) => !text.startsWith("Title"))
      .map((text, index) => {
        const title = text.match(/Title: (.*)/)?.[1];
        return { problem, id: `${problem}/${index + 1}`, number: index + 1, title, text };
      }),
);

async function open(index: number): Promise<void> {
  const puzzle = PUZZLES[index % PUZZLES.length];
  if (!puzzle) return;
  const progress = (await summaries("input")).find((summary) => summary.puzzle === puzzle.id);
  if (progress && (await input.open(progress.id))) seek(Number.POSITIVE_INFINITY);
  else input.showSample({ text: puzzle.text, puzzle: puzzle.id });
  canvas.focus();
}

export function puzzlesSection(): HTMLElement {
  const menu = h("select", { id: "puzzles" });
  const current = () => PUZZLES.findIndex(({ id }) => id === input.content.value.puzzle);
  menu.addEventListener("change", () => open(PUZZLES.findIndex(({ id }) => id === menu.value)));
  const next = button({ id: "next-puzzle", onclick: () => open(current() + 1) }, icon("right"));
  effect(() => {
    const groups = problems.value.map(({ name, title }) => {
      const options = PUZZLES.filter(({ problem }) => problem === name).map(
        ({ id, number, title }) =>
          h("option", { value: id }, title ? `${number}. ${title}` : words.value.puzzle(number)),
      );
      return h("optgroup", { label: say(title) }, ...options);
    });
    fill(menu, h("option", { hidden: true, value: "" }, words.value.puzzles), ...groups);
    label(menu, words.value.puzzles);
    label(next, words.value.nextPuzzle);
    return effect(() => {
      menu.value = PUZZLES[current()]?.id ?? "";
    });
  });
  return h("div", { className: "puzzles" }, menu, next);
}
