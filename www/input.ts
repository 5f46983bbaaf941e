// The text in the input field, and the care that none of the user's own is lost.
//
// An example is only borrowed: the user's text stays saved behind it. Once a borrowed text is
// edited it becomes their own, and what they had moves to a short list of earlier inputs.

import { batch, computed, signal } from "@preact/signals-core";
import { asInputError, engine } from "./engine";
import { isText, persisted } from "./saved";
import { failure, load, loaded, now, select } from "./session";

const MOST_EARLIER = 5;
const LONG_TEXT = 1000;
const MOST_EARLIER_LENGTH = 1_000_000;
/** Twice the limit on text, for UTF-16, and enough more for the engine to refuse it. */
const MOST_BYTES = 33 << 20;

export const own = persisted("text", "", isText);
export const earlier = persisted<string[]>(
  "earlier",
  [],
  (value) => Array.isArray(value) && value.every(isText),
);
export const text = signal("");
const isBorrowed = computed(() => own.value !== "" && text.value !== own.value);
/** What was the user's own before they replaced it, or began to edit a borrowed text. */
const displaced = signal("");
export const canRestore = computed(() => isBorrowed.value || displaced.value !== "");

export function restore(): void {
  replace(isBorrowed.peek() ? own.peek() : displaced.peek());
}

export function borrow(borrowed: string): void {
  batch(() => {
    text.value = borrowed;
    load(borrowed);
  });
}

/** A new text of the user's own, in place of the whole of the old. */
export function replace(replacement: string): void {
  batch(() => {
    // The field's own undo knows only the part of a long text that it shows.
    displaced.value =
      own.peek().length > LONG_TEXT && replacement !== displaced.peek() ? own.peek() : "";
    adopt(replacement);
    borrow(replacement);
  });
}

/** A change to the text, which keeps to the selected game if it can. */
export function edit(edited: string): void {
  const game = now.peek()?.game;
  const games = loaded.peek()?.games.length;
  batch(() => {
    if (isBorrowed.peek()) {
      displaced.value = own.peek();
      adopt(edited);
    }
    own.value = edited;
    borrow(edited);
    if (game && !failure.peek() && loaded.peek()?.games.length === games) select(game);
  });
}

export async function openFile(file: Blob): Promise<void> {
  const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
  try {
    replace(engine.decode(bytes).replace(/\r\n?/g, "\n"));
  } catch (thrown) {
    failure.value = asInputError(thrown);
  }
}

/** Storage is small, so older inputs make way once the list is long. */
function adopt(successor: string): void {
  const others = [...new Set([own.peek(), ...earlier.peek()])].filter(
    (old) => old.trim() && old !== successor,
  );
  let length = 0;
  const fits = (old: string, index: number) => {
    length += old.length;
    return index === 0 || (index < MOST_EARLIER && length < MOST_EARLIER_LENGTH);
  };
  own.value = successor;
  earlier.value = others.filter(fits);
}
