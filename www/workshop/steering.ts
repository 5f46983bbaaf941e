// Playing by keyboard, by swiping, and by clicking cells.

import { signal } from "@preact/signals-core";
import { type Cell, type Choice, engine } from "../engine";
import { loaded, now } from "../session";
import type { Point } from "../ui/board";
import type { Tool } from "../ui/gestures";
import { isForControl, takeKey } from "../ui/keyboard";
import { toast } from "../ui/toast";
import type { Jobs } from "../worker/jobs";
import { choices, mode, play } from "./state";
import { words } from "./words";

/** Where each key lies on a number pad. */
const PAD: Record<string, number> = { ArrowUp: 8, ArrowDown: 2, ArrowLeft: 4, ArrowRight: 6 };

/** The piece that a click has picked up. */
export const chosen = signal<Cell | null>(null);

export function choose(choice: Choice | undefined): void {
  // A bump is worth recording for the judge, and only clutter in a solution.
  if (choice?.isPlayable && !(choice.isBlocked && loaded.peek()?.isCollection)) play(choice.key);
}

function canMove(): boolean {
  return choices.peek().some(({ isPlayable }) => isPlayable);
}

function heading(down: number, right: number): Choice | undefined {
  return choices.peek().find((choice) => choice.down === down && choice.right === right);
}

export function mountSteering(): void {
  addEventListener("keydown", onKey, true);
  now.subscribe(() => {
    chosen.value = null;
  });
}

export function steeringTool(jobs: typeof Jobs): Tool {
  return { tap: (point) => click(jobs, point), swipe };
}

/** The keys steer even when the game is over, so that one held down cannot undo a win. */
function onKey(event: KeyboardEvent): void {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  const place = PAD[event.code] ?? Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]);
  if (mode.peek() !== "play" || !place || !isPlain || isForControl(event)) return;
  choose(heading(1 - Math.floor((place - 1) / 3), ((place - 1) % 3) - 1));
  takeKey(event);
  event.stopPropagation();
}

function swipe(down: number, right: number): void {
  const alignment = (choice: Choice) =>
    (choice.down * down + choice.right * right) / (Math.hypot(choice.down, choice.right) || 1);
  choose(choices.peek().toSorted((a, b) => alignment(b) - alignment(a))[0]);
}

function click(jobs: typeof Jobs, point: Point): void {
  const { cell, symbol } = engine().probe(...point) ?? {};
  if (!cell || !symbol || !canMove()) return;
  const position = engine().position();
  const isHere = (other?: Cell | null) => other?.row === cell.row && other.column === cell.column;
  if (jobs.isMovable(position.problem, symbol)) {
    chosen.value = isHere(chosen.peek()) ? null : cell;
    return;
  }
  const keys = jobs.route(position, chosen.peek(), cell);
  const neighbour = !chosen.peek() && choices.peek().find(({ to }) => isHere(to));
  if (keys) play(keys);
  else if (neighbour) choose(neighbour);
  else if (keys === undefined) toast(words.peek().noRoute);
}
