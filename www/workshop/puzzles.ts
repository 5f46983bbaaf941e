// The bundled puzzles. The progress in each is a record of its own.

import { effect } from "@preact/signals-core";
import { input } from "../input";
import { seek } from "../session";
import { summaries } from "../store/records";
import { say } from "../text";
import { canvas } from "../ui/board";
import { button, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Guided } from "./state";
import { words } from "./words";

interface Puzzle {
  id: string;
  number: number;
  title: string | undefined;
  text: string;
}

function puzzlesOf({ name, puzzles }: Guided): Puzzle[] {
  return puzzles.split("\n\n").map((text, index) => ({
    id: `${name}/${index + 1}`,
    number: index + 1,
    title: text.match(/Title: (.*)/)?.[1],
    text: `${text.trimEnd()}\n`,
  }));
}

async function open(puzzle: Puzzle | undefined): Promise<void> {
  if (!puzzle) return;
  const progress = (await summaries("input")).find((summary) => summary.puzzle === puzzle.id);
  if (progress && (await input.open(progress.id))) seek(Number.POSITIVE_INFINITY);
  else input.showSample({ text: puzzle.text, puzzle: puzzle.id });
  canvas.focus();
}

export function puzzlesSection(guides: Guided[]): HTMLElement {
  const all = guides.flatMap(puzzlesOf);
  const menu = h("select", { id: "puzzles" });
  const current = () => all.findIndex(({ id }) => id === input.content.value.puzzle);
  menu.addEventListener("change", () => open(all.find(({ id }) => id === menu.value)));
  const next = button(
    { id: "next-puzzle", onclick: () => open(all[(current() + 1) % all.length]) },
    icon("right"),
  );
  effect(() => {
    const groups = guides.map((guide) => {
      const options = puzzlesOf(guide).map(({ id, number, title }) =>
        h("option", { value: id }, title ? `${number}. ${title}` : words.value.puzzle(number)),
      );
      return h("optgroup", { label: say(guide.title) }, ...options);
    });
    fill(menu, h("option", { hidden: true, value: "" }, words.value.puzzles), ...groups);
    label(menu, words.value.puzzles);
    label(next, words.value.nextPuzzle);
    return effect(() => {
      menu.value = all[current()]?.id ?? "";
    });
  });
  return h("div", { className: "puzzles" }, menu, next);
}
