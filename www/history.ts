// Undo and redo. Each change is kept as the stretch of text that differs, so there is no limit.

import { batch, signal } from "@preact/signals-core";
import { goTo } from "../playback";
import { failure, now, seek, select } from "../session";
import { edit, text } from "../source";

interface Side {
  text: string;
  position: number;
}

interface Change {
  game: number;
  start: number;
  before: Side;
  after: Side;
}

/** Linked, so that a step costs the same however long the history is. */
type Stack = { top: Change; rest: Stack } | null;

export const done = signal<Stack>(null);
export const undone = signal<Stack>(null);

let expected = text.peek();
// The changes only fit the text that they were made to.
text.subscribe((current) => {
  if (current === expected) return;
  expected = current;
  done.value = null;
  undone.value = null;
});

function apply(edited: string, game: number, position: number, animate: boolean): void {
  expected = edited;
  batch(() => {
    if (edited !== text.peek()) edit(edited);
    if (now.peek()?.game !== game) select(game);
    seek(animate ? position - 1 : position);
  });
  goTo(position);
}

/** Makes `edited` the text, and goes to a position in it. `extend` joins it to the last change. */
export function change(edited: string, position: number, extend = false): void {
  const current = now.peek();
  if (!current || failure.peek()) return;
  const joined = extend ? done.peek() : null;
  const old = joined ? spliced(joined.top, joined.top.after, joined.top.before) : text.peek();
  let [start, tail] = [0, 0];
  const shorter = Math.min(old.length, edited.length);
  while (start < shorter && old[start] === edited[start]) start++;
  while (tail < shorter - start && old.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  // A slice would keep the whole of its text alive.
  const middle = (whole: string) => structuredClone(whole.slice(start, whole.length - tail));
  const before = { text: middle(old), position: joined?.top.before.position ?? current.position };
  const top = { game: current.game, start, before, after: { text: middle(edited), position } };
  done.value = { top, rest: joined ? joined.rest : done.peek() };
  undone.value = null;
  apply(edited, current.game, position, position > current.position);
}

function spliced({ start }: Change, from: Side, to: Side): string {
  return text.peek().slice(0, start) + to.text + text.peek().slice(start + from.text.length);
}

function travel(
  source: typeof done,
  target: typeof done,
  from: "before" | "after",
  to: "before" | "after",
): void {
  const stack = source.peek();
  if (!stack) return;
  const { top, rest } = stack;
  source.value = rest;
  target.value = { top, rest: target.peek() };
  apply(spliced(top, top[from], top[to]), top.game, top[to].position, false);
}

export const undo = () => travel(done, undone, "after", "before");
export const redo = () => travel(undone, done, "before", "after");
