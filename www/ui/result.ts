// The card under the input: the judge's output, the position as text, and the comparison.

import { effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import { level, now, output, playground } from "../session";
import { t } from "../text";
import { byId, fill, h, onClick } from "./dom";
import { showText } from "./long-text";
import { copy } from "./toast";

const TABS = {
  "show-output": "output",
  "show-board": "board-view",
  "show-compare": "compare-view",
};

export const shownView = signal("output");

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
  onClick("copy", () =>
    copy(byId(shownView.value === "board-view" ? "board-text" : "output").textContent),
  );

  effect(() => {
    showText(byId("output"), output.value ?? "");
  });
  effect(() => {
    byId("output").dataset.placeholder = output.value === null ? t.value.noOutput : "";
  });
  mountPosition();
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
  const select = byId<HTMLSelectElement>("notation");
  const notation = signal("board");
  select.addEventListener("change", () => {
    notation.value = select.value;
  });
  effect(() => {
    const option = (value: string, name: string) =>
      h("option", { value, selected: value === notation.peek() }, name);
    const community = level.value?.community;
    fill(
      select,
      option("board", t.value.boardAlone),
      option("judge", t.value.judgeInput),
      community && option("community", t.value.withMovesLeft(community)),
    );
  });
  effect(() => {
    if (shownView.value === "board-view" && now.value) {
      showText(byId("board-text"), engine.written(playground, notation.value));
    }
  });
}
