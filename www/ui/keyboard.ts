// Shortcuts. They go by the key's place, so that they work under a Korean input method too.

import { signal } from "@preact/signals-core";
import { redo, undo } from "../history";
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

/** A control that was clicked keeps the focus, but only one that was tabbed to is meant to have the keys. */
export const isTabbing = signal(false);

export function isTyping(event: Event): boolean {
  return targets(event, "textarea, input:not([type=range], [type=checkbox]), #code, #long-input");
}

/** Whether a key is for what has the focus, and not for the board. */
export function isForControl(event: KeyboardEvent): boolean {
  if (isTyping(event) || targets(event, "dialog[open], .text")) return true;
  const wanting =
    event.code === "Space" ? "button, summary, select, [type=checkbox]" : "select, #timeline";
  return isTabbing.peek() && targets(event, wanting);
}

export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  if (!isTabbing.peek()) byId("board").focus({ preventScroll: true });
}

export function mountKeyboard(): void {
  const trackTabbing = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) isTabbing.value = false;
    else if (event.code === "Tab") isTabbing.value = true;
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, trackTabbing, true);

  addEventListener("keydown", (event) => {
    const isInField = isTyping(event) && !targets(event, "dialog");
    if (isInField && event.code === "Escape" && !event.isComposing) byId("board").focus();
    const action = isForControl(event) ? undefined : actionOf(event);
    if (!action) return;
    takeKey(event);
    if (!(event.repeat && event.code === "Space")) action();
  });
}

function actionOf({
  code,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): (() => void) | undefined {
  if (altKey) return;
  if (ctrlKey || metaKey) return { KeyY: redo, KeyZ: shiftKey ? redo : undo }[code];
  return (shiftKey && WITH_SHIFT[code]) || ACTIONS[code];
}
