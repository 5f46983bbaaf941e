// The page's keys. They go by the key's place, so that they work under a Korean input method too.

import { END } from "../model/playback";
import { isForControl, isTyping, isWithin, useCapture, useListener } from "../ui";
import { type Page, usePage } from "./state";

type Action = (() => void) | undefined;

export function useShortcuts(): void {
  const page = usePage();
  const { ui, board } = page;
  useCapture("keydown", ({ code }) => {
    if (code === "Tab") ui.manner.value = "tabbing";
  });
  useCapture("pointerdown", ({ pointerType }) => {
    ui.manner.value = pointerType === "touch" ? "touch" : "mouse";
  });

  useListener("keydown", (event) => {
    // In the program's editor, Esc frees Tab, which then leads on to the checker's buttons.
    const isInField = isTyping(event) && !isWithin(event, "dialog, #code");
    if (isInField && event.code === "Escape" && !event.isComposing) board.focus();
    const takesKeys = page.isReady.peek() && !page.isAsking.peek();
    const action = takesKeys && !isForControl(ui, event) && actionOf(page, event);
    if (!action) return;
    takeKey(page, event);
    if (!(event.repeat && event.code === "Space")) action();
  });
}

/** The focus leaves a control that was clicked, which would otherwise show a ring. */
export function takeKey({ ui, board }: Page, event: KeyboardEvent): void {
  event.preventDefault();
  if (ui.manner.peek() !== "tabbing") board.focus({ preventScroll: true });
}

function actionOf(
  { playback, history, board: { view }, turnGame }: Page,
  event: KeyboardEvent,
): Action {
  const withControl: Record<string, Action> = {
    KeyY: history.redo,
    KeyZ: event.shiftKey ? history.redo : history.undo,
  };
  const withShift: Record<string, Action> = {
    ArrowLeft: () => view.pan(-1, 0),
    ArrowRight: () => view.pan(1, 0),
    ArrowUp: () => view.pan(0, -1),
    ArrowDown: () => view.pan(0, 1),
  };
  const plain: Record<string, Action> = {
    ArrowLeft: playback.back,
    ArrowRight: playback.step,
    Home: () => playback.goTo(0),
    End: () => playback.goTo(END),
    Space: playback.toggle,
    BracketLeft: () => turnGame(-1),
    BracketRight: () => turnGame(1),
    Equal: view.zoomIn,
    NumpadAdd: view.zoomIn,
    Minus: view.zoomOut,
    NumpadSubtract: view.zoomOut,
    Digit0: view.fit,
    KeyF: view.toggleFollowing,
  };
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) return withControl[event.code];
  return (event.shiftKey && withShift[event.code]) || plain[event.code];
}
