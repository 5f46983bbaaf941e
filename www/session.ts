// Snapshots of what the engine holds: an input, a game of it, and a move of that.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import {
  asInputError,
  engine,
  type GameSnapshot,
  type InputSnapshot,
  isStarted,
  type Message,
  type MoveSnapshot,
  type OutcomeInfo,
  problemNamed,
} from "./engine";
import type { Place } from "./store/records";

interface Session {
  /** The last text that could be read, and what was found in it. */
  loaded: InputSnapshot & { text: string };
  game: GameSnapshot;
  now: MoveSnapshot;
}

const session = signal<Session | null>(null);
const refusal = signal<Message | null>(null);

export const loaded = computed(() => session.value?.loaded);
export const game = computed(() => session.value?.game);
export const now = computed(() => session.value?.now);
/** Why the field's text cannot be read. Meanwhile the last good game stays on screen. */
export const failure: ReadonlySignal<Message | null> = refusal;
/** Whether the snapshots are of the text that is in the field. */
export const isCurrent = computed(() => Boolean(loaded.value) && !failure.value);
export const isStale = computed(() => Boolean(loaded.value && failure.value));

export const problem = computed(() => problemNamed(loaded.value?.found.rules));
/** The selected game's size, title and author. */
export const facts = computed(() => loaded.value?.found.games[game.value?.index ?? 0]);
export const gameCount = computed(() => loaded.value?.found.games.length ?? 0);
export const messages = computed(() =>
  failure.value ? [failure.value] : (loaded.value?.found.messages ?? []),
);
/** What a step of the selected game came to. Steps count from 1. */
export function outcomeOf(step: number): OutcomeInfo | undefined {
  return problem.value?.outcomes[Number(game.value?.outcomes[step - 1])];
}

export const place = computed<Place>(() => ({
  game: game.value?.index ?? 0,
  at: now.value?.position ?? 0,
}));

export function load(text: string, { game: index, at }: Place): void {
  if (!isStarted.peek()) return;
  batch(() => {
    // Emptying the field is the usual step before a paste, and no mistake.
    if (text.trim() === "") {
      engine().unload();
      forget();
      return;
    }
    try {
      const input = { ...engine().load(text), text };
      const opens = input.found.games[index]?.broken === false;
      if (opens) engine().select(index);
      session.value = { loaded: input, game: engine().game(), now: engine().seek(opens ? at : 0) };
      refusal.value = null;
    } catch (thrown) {
      refusal.value = asInputError(thrown);
    }
  });
}

export function forget(): void {
  batch(() => {
    session.value = null;
    refusal.value = null;
  });
}

/** Goes to the start of a game. Returns the reason if it is broken. */
export function select(index: number): Message | undefined {
  const current = session.peek();
  if (!current?.loaded.found.games[index]) return;
  try {
    engine().select(index);
  } catch (thrown) {
    return asInputError(thrown);
  }
  session.value = { ...current, game: engine().game(), now: engine().seek(0) };
}

export function seek(position: number): void {
  const current = session.peek();
  if (current) session.value = { ...current, now: engine().seek(position) };
}

/** The step, from 1, of each line of the selected game's output. */
export const printingSteps = computed(() => {
  const prints = isCurrent.value && problem.value?.outcomes.some((outcome) => outcome.prints);
  const steps = Array.from(
    { length: prints ? (game.value?.outcomes.length ?? 0) : 0 },
    (_, index) => index + 1,
  );
  return steps.filter((step) => outcomeOf(step)?.prints);
});
