// The input's field. A plain text area holds an ordinary text, and CodeMirror a long one.

import { batch, computed, effect, signal } from "@preact/signals-core";
import type { Message } from "../engine";
import { undo } from "../history";
import { givesWayTo, input, text, type, withPlainLineEnds } from "../input";
import { downloaded } from "../loading";
import { game, isCurrent, messages } from "../session";
import { explain } from "../text";
import { byId } from "./dom";
import { mountPlainField } from "./plain-field";
import { toast } from "./toast";

/** As much as a text area lays out within a frame or two. */
const MOST_LINES = 300;
const MOST_LENGTH = 30_000;

/** A stretch of the text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** A request to scroll to a span, or to put the focus and the selection on it. */
interface Spotlight extends Span {
  selects: boolean;
  text: string;
}

export function isLong(candidate: string): boolean {
  return candidate.length > MOST_LENGTH || candidate.split("\n").length > MOST_LINES;
}

export const isTextLong = computed(() => isLong(text.value));
export const spotlight = signal<Spotlight | null>(null);
/** The place of the first error. */
export const fault = computed(() => {
  const error = messages.value.find(({ severity }) => severity === "error");
  return error && locate(error, text.value);
});

export function mountEditor(): void {
  mountPlainField();
  let longField: Promise<void> | undefined;
  effect(() => {
    // Asking again with each text retries a download that failed.
    if (!isLong(text.value) || longField) return;
    longField = downloaded(import("./long-field"))
      .then(({ mountLongField }) => mountLongField())
      .catch((thrown) => {
        longField = undefined;
        toast(explain(thrown));
      });
  });
  followGame();
  mountUndo();
}

/** The text as the field's own undo knows it. A text that was put there is beyond its reach. */
let typed: string | undefined;

function mountUndo(): void {
  const onKey = (event: KeyboardEvent) => {
    const isUndo = event.code === "KeyZ" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (!isUndo || typed === text.peek()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!input.revert()) undo();
  };
  byId("source").addEventListener("keydown", onKey, true);
}

/** Takes an edit from either field, and hands the caret to the other if the text goes there. */
export function edited(whole: string, removed: number, caret: number): void {
  const wasLong = isTextLong.peek();
  typed = isLong(whole) === wasLong ? whole : undefined;
  batch(() => {
    type(whole, removed);
    if (isLong(whole) !== wasLong)
      spotlight.value = { start: caret, end: caret, selects: true, text: whole };
  });
}

/** Takes a paste or a drop that replaces an untouched sample, and tells whether it did. */
export function replacesSample(data: DataTransfer | null): boolean {
  const pasted = withPlainLineEnds(data?.getData("text/plain") ?? "");
  const replaces = pasted.trim() !== "" && givesWayTo(pasted);
  if (replaces) edited(pasted, Number.POSITIVE_INFINITY, isLong(pasted) ? 0 : pasted.length);
  return replaces;
}

/** Selects a message's place, and scrolls to it. */
export function reveal(message: Message): void {
  spotlight.value = { ...locate(message, text.peek()), selects: true, text: text.peek() };
}

/** Scrolls to the selected game of several, unless the user is at work in the field. */
function followGame(): void {
  const selected = computed(() => `${input.generation.value} ${game.value?.index}`);
  selected.subscribe(() => {
    const start = game.value?.index ? game.value.start : 0;
    if (!isCurrent.value || document.activeElement?.closest(".editor")) return;
    spotlight.value = { start, end: start, selects: false, text: text.value };
  });
}

/** The engine counts lines and code points, and a field counts UTF-16 units. */
function locate({ line, column, length }: Message, whole: string): Span {
  let at = 0;
  for (let passed = 1; passed < line; passed++) at = whole.indexOf("\n", at) + 1;
  const skip = (points: number) => {
    for (let left = points; left > 0 && at < whole.length; left--)
      at += (whole.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return at;
  };
  return { start: skip(column - 1), end: skip(length) };
}
