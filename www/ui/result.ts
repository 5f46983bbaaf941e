// The card under the input: the judge's output, the position as text, and the comparison.

import { computed, effect } from "@preact/signals-core";
import { engine } from "../engine";
import { isCurrent, isStale, loaded, now, problem } from "../session";
import { tabChoice } from "../store/values";
import { say, t } from "../text";
import { comparisonText, shownView } from "./comparison";
import { byId, fill, h, onClick } from "./dom";
import { showText } from "./long-output";
import { mountPrintedLine } from "./printed-line";
import { copy } from "./taking";
import { toast } from "./toast";

const TABS = {
  "show-output": "output",
  "show-board": "board-view",
  "show-compare": "compare-view",
} as const;

/** The ways to write the position. */
const NOTATIONS = {
  board: () => {
    const { board, remark } = engine().picture();
    return remark ? `${board}${say(remark)}\n` : board;
  },
  judge: () => engine().gameSoFar(false),
  judgeFromHere: () => engine().gameFromHere(false),
  community: () => engine().gameSoFar(true),
  communityFromHere: () => engine().gameFromHere(true),
};
type Notation = keyof typeof NOTATIONS;

const chosenNotation = tabChoice("notation", Object.keys(NOTATIONS) as [Notation, ...Notation[]]);
const notations = computed<Notation[]>(() => {
  if (problem.value?.community) return Object.keys(NOTATIONS) as Notation[];
  return problem.value?.isPlayable ? ["board", "judge", "judgeFromHere"] : ["board", "judge"];
});
const notation = computed(() =>
  notations.value.includes(chosenNotation.value) ? chosenNotation.value : "board",
);
const position = computed(() => (now.value ? NOTATIONS[notation.value]() : ""));
const output = computed(() => (loaded.value ? loaded.value.output : ""));

export function mountResult(): void {
  for (const [tab, view] of Object.entries(TABS)) {
    onClick(tab, () => {
      shownView.value = view;
    });
    effect(() => {
      byId(tab).ariaPressed = String(shownView.value === view);
      byId(view).hidden = shownView.value !== view;
    });
  }
  document.querySelectorAll<HTMLElement>(".text").forEach(takeKeyboard);
  onClick("copy", copyShown);

  effect(() => showText(byId("output"), output.value ?? ""));
  effect(() => {
    byId("output").dataset.placeholder = output.value === undefined ? t.value.noOutput : "";
    byId("stale-output").hidden = !isStale.value;
  });
  mountPosition();
  mountPrintedLine();
}

function copyShown(): void {
  const texts = {
    output: () => output.value,
    "board-view": () => position.value,
    "compare-view": comparisonText,
  };
  const text = isCurrent.value ? texts[shownView.value]() : undefined;
  if (text === undefined) toast(t.value.nothingToCopy);
  else void copy(text);
}

/** As in a field, the keys scroll the text, and selecting all selects nothing else. */
function takeKeyboard(text: HTMLElement): void {
  text.tabIndex = 0;
  text.addEventListener("keydown", (event) => {
    if (event.code !== "KeyA" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    getSelection()?.selectAllChildren(text);
  });
}

function mountPosition(): void {
  const menu = byId<HTMLSelectElement>("notation");
  menu.addEventListener("change", () => {
    chosenNotation.value = menu.value as Notation;
  });
  effect(() => {
    const names = t.value.notations(
      problem.value?.community ?? "",
      Boolean(problem.value?.isPlayable),
    );
    const option = (value: Notation) =>
      h("option", { value, selected: value === notation.peek() }, names[value]);
    fill(menu, ...notations.value.map(option));
  });
  effect(() => {
    if (shownView.value !== "board-view") return;
    showText(byId("board-text"), position.value ?? "");
    byId("board-text").dataset.placeholder = position.value === undefined ? t.value.lostHere : "";
  });
}
