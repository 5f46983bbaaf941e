// The loaded input and the position in it. The engine holds them; these signals mirror it.

import { batch, computed, signal } from "@preact/signals-core";
import {
  asInputError,
  engine,
  type LevelFacts,
  type Loaded,
  type Message,
  type Now,
  type Playground,
} from "./engine";

export let playground: Playground;

/** The last text that could be read, and what was found in it. */
export const loaded = signal<(Loaded & { text: string }) | null>(null);
/** Why the current text cannot be read. Meanwhile the last good game stays on screen. */
export const failure = signal<Message | null>(null);
/** The judge's output, or null where a move cannot be played. */
export const output = signal<string | null>("");
/** The selected game's keys, and the first letter of each played move's outcome. */
export const moves = signal({ keys: "", outcomes: "" });
export const level = signal<LevelFacts | null>(null);
export const now = signal<Now | null>(null);

export const messages = computed(() =>
  failure.value ? [failure.value] : (loaded.value?.messages ?? []),
);

export function attach(canvas: HTMLCanvasElement): void {
  playground = new engine.Playground(canvas);
  batch(() => {
    now.value = null;
    loaded.value = null;
  });
}

export function load(text: string): void {
  batch(() => {
    try {
      loaded.value = { ...playground.load(text), text };
    } catch (thrown) {
      failure.value = asInputError(thrown);
      return;
    }
    failure.value = null;
    output.value = outputOrNull();
    gameChanged();
  });
}

function outputOrNull(): string | null {
  try {
    return playground.output();
  } catch (thrown) {
    asInputError(thrown);
    return null;
  }
}

/** Returns the reason if the game is broken. */
export function select(index: number): Message | undefined {
  if (!loaded.peek()?.games[index]) return;
  try {
    playground.select(index);
  } catch (thrown) {
    return asInputError(thrown);
  }
  batch(gameChanged);
}

export function seek(position: number): void {
  if (!now.peek()) return;
  playground.seek(position);
  now.value = engine.now(playground);
}

function gameChanged(): void {
  level.value = engine.level(playground);
  moves.value = { keys: engine.keys(playground), outcomes: engine.outcomes(playground) };
  now.value = engine.now(playground);
}
