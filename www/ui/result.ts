// The judge's output, and the current board as text.

import { effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import { now, output, playground } from "../session";
import { t } from "../text";
import { byId, onClick } from "./dom";
import { copy } from "./toast";

const TABS = { "show-output": "output", "show-board": "board-text" };

export function mountResult(): void {
  const shown = signal("output");
  for (const [tab, view] of Object.entries(TABS)) {
    // So that the keyboard can scroll it.
    byId(view).tabIndex = 0;
    onClick(tab, () => {
      shown.value = view;
    });
    effect(() => {
      byId(tab).ariaPressed = String(shown.value === view);
      byId(view).hidden = shown.value !== view;
    });
  }
  onClick("copy", () => copy(byId(shown.value).textContent ?? ""));

  effect(() => {
    byId("output").textContent = output.value;
  });
  effect(() => {
    byId("output").dataset.placeholder = output.value === null ? t.value.noOutput : "";
  });
  effect(() => {
    if (shown.value === "board-text" && now.value) {
      byId("board-text").textContent = engine.boardText(playground);
    }
  });
}
