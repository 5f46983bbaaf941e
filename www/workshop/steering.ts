// Playing by keyboard, by swiping, and by clicking cells.

import type { Cell, Choice } from "../model/engine";
import { takeKey } from "../playground/shortcuts";
import type { Point, Tool } from "../playground/stage/board-state";
import { type Page, usePage } from "../playground/state";
import { hasModifier, isForControl, useCapture } from "../ui";
import type { Play } from "./state";
import { WORDS } from "./words";

/** Where each key lies on a number pad. */
const PAD: Record<string, number> = { ArrowUp: 8, ArrowDown: 2, ArrowLeft: 4, ArrowRight: 6 };

/** The keys steer even when the game is over, so that one held down cannot undo a win. */
export function useSteeringKeys({ mode, choices, choose }: Play, isWatching: () => boolean): void {
  const page = usePage();
  useCapture("keydown", (event) => {
    const place = PAD[event.code] ?? Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]);
    if (mode.peek() !== "play" || !place || hasModifier(event) || isForControl(page.ui, event))
      return;
    // While moves are being watched, left and right go through them, and no key plays over them.
    if (isWatching()) return;
    const down = 1 - Math.floor((place - 1) / 3);
    const right = ((place - 1) % 3) - 1;
    choose(choices.peek().find((choice) => choice.down === down && choice.right === right));
    takeKey(page, event);
    event.stopPropagation();
  });
}

export function steeringTool(
  { engine, ui, wordsOf }: Page,
  { jobs, choices, pickedUp, choose, play }: Play,
): Tool {
  return {
    swipe(down, right) {
      const alignment = (choice: Choice) =>
        (choice.down * down + choice.right * right) / (Math.hypot(choice.down, choice.right) || 1);
      choose(choices.peek().toSorted((a, b) => alignment(b) - alignment(a))[0]);
    },

    tap(point: Point) {
      const { cell, symbol } = engine.workspace.probe(...point) ?? {};
      if (!cell || !symbol || !choices.peek().some(({ isPlayable }) => isPlayable)) return;
      const position = engine.workspace.position();
      const isHere = (other?: Cell | null) =>
        other?.row === cell.row && other.column === cell.column;
      if (jobs.isMovable(position.problem, symbol)) {
        pickedUp.value = isHere(pickedUp.peek()) ? null : cell;
        return;
      }
      const keys = jobs.route(position, pickedUp.peek(), cell);
      const neighbour = !pickedUp.peek() && choices.peek().find(({ to }) => isHere(to));
      if (keys) play(keys);
      else if (neighbour) choose(neighbour);
      else if (keys === undefined) ui.toast(wordsOf(WORDS).noRoute);
    },
  };
}
