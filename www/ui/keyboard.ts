// Shortcuts. They go by the key's place, so that they work under a Korean input method too.

import { back, goTo, step, togglePlay } from "../playback";
import { byId } from "./dom";
import { turnGame } from "./picker";
import { view } from "./zoom";

const ACTIONS: Record<string, () => void> = {
  ArrowLeft: back,
  ArrowRight: step,
  Home: () => goTo(0),
  End: () => goTo(Number.POSITIVE_INFINITY),
  Space: togglePlay,
  BracketLeft: () => turnGame(-1),
  BracketRight: () => turnGame(1),
  Equal: view.zoomIn,
  NumpadAdd: view.zoomIn,
  Minus: view.zoomOut,
  NumpadSubtract: view.zoomOut,
  Digit0: view.fit,
  KeyF: view.follow,
};

const WITH_SHIFT: Record<string, () => void> = {
  ArrowLeft: () => view.look(-1, 0),
  ArrowRight: () => view.look(1, 0),
  ArrowUp: () => view.look(0, -1),
  ArrowDown: () => view.look(0, 1),
};

function targets(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

export function isTyping(event: Event): boolean {
  return targets(event, "textarea, input:not([type=range], [type=checkbox]), #code");
}

export function mountKeyboard(): void {
  // A clicked button would keep the focus, and take the next Space for itself.
  byId("stage").addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("#stage button"))
      byId("board").focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || targets(event, "dialog, [popover]"))
      return;
    if (isTyping(event)) {
      if (event.code === "Escape" && !event.isComposing) byId("board").focus();
      return;
    }
    const action = (event.shiftKey && WITH_SHIFT[event.code]) || ACTIONS[event.code];
    const presses = event.code === "Space" && targets(event, "button, summary, [type=checkbox]");
    if (!action || presses || targets(event, "select, .text")) return;
    event.preventDefault();
    if (!(event.repeat && event.code === "Space")) action();
  });
}
