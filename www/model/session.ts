// Snapshots of what the engine holds: a text that it has read, one game of that, and one move.

import { batch, computed, signal } from "@preact/signals";
import { range } from "../lib/numbers";
import { differingStretch } from "../lib/stretch";
import type { Content, Playhead } from "../store/schema";
import {
  asInputError,
  type Cell,
  type Engine,
  type GameSnapshot,
  type InputSnapshot,
  type Message,
  type MoveSnapshot,
  type OutcomeInfo,
  type Readings,
} from "./engine";

interface Snapshots {
  /** The last text that could be read, what was found in it, and how else it reads if its problem was told. */
  loaded: InputSnapshot & { text: string; readings?: Readings };
  game: GameSnapshot;
  move: MoveSnapshot;
}

/** In milliseconds: how long typing must pause before a huge text is read. */
const PAUSE = 400;

export type Session = ReturnType<typeof createSession>;

export function createSession(engine: Engine) {
  const snapshots = signal<Snapshots | null>(null);
  /** Why the field's text cannot be read. Meanwhile the last good game stays on screen. */
  const error = signal<Message | null>(null);

  /** Whether that text may well be for a problem that Gridstep does not know. */
  const isForeign = signal(false);
  /** The problems for which it is legal or, if there are none, the only one that can play it. */
  const offers = signal<string[]>([]);

  /** Set while a text waits to be read. */
  const waiting = signal<ReturnType<typeof setTimeout> | undefined>(undefined);

  const loaded = computed(() => snapshots.value?.loaded);
  const game = computed(() => snapshots.value?.game);
  const move = computed(() => snapshots.value?.move);
  const position = computed(() => move.value?.position ?? 0);
  /** Whether the snapshots are of the text that is in the field. */
  const isCurrent = computed(() => Boolean(loaded.value) && !error.value && !waiting.value);
  const problem = computed(() => engine.problemNamed(loaded.value?.found.rules));
  /** The selected game's size, title and author. */
  const gameInfo = computed(() => loaded.value?.found.games[game.value?.index ?? 0]);

  /** What a step of the selected game came to. Steps count from 1. */
  function outcomeOf(step: number): OutcomeInfo | undefined {
    return problem.value?.outcomes[Number(game.value?.outcomes[step - 1])];
  }

  function forget(): void {
    batch(() => {
      snapshots.value = null;
      error.value = null;
    });
  }

  function unload(): void {
    engine.workspace.unload();
    forget();
  }

  function loadAfterPause(content: Content, place: Playhead): void {
    clearTimeout(waiting.peek());
    waiting.value = setTimeout(() => load(content, place), PAUSE);
  }

  function load(content: Content, place: Playhead): void {
    clearTimeout(waiting.peek());
    batch(() => {
      waiting.value = undefined;
      if (engine.isStarted.peek()) read(content, place);
    });
  }

  function read({ text, problem, isUntold }: Content, place: Playhead): void {
    const { workspace } = engine;
    // Emptying the field is the usual step before a paste, and no mistake.
    if (text.trim() === "") {
      unload();
      return;
    }
    const readings = isUntold ? workspace.readingsOf(text) : undefined;
    try {
      const found = workspace.load(text, readings ? readings.likeliest : problem);
      const input = { ...found, text, readings };
      const opens = input.found.games[place.game]?.broken === false;
      if (opens) workspace.select(place.game);
      const at = opens ? place.at : 0;
      snapshots.value = { loaded: input, game: workspace.game(), move: workspace.seek(at) };
      error.value = null;
    } catch (thrown) {
      const cause = asInputError(thrown);
      const isOfOurs = cause.candidates || isEditOf(loaded.peek()?.text, text);
      // The last good game stays on screen only if it is of this text's problem.
      if (problem && loaded.peek()?.found.rules !== problem) unload();
      error.value = cause;
      isForeign.value = readings?.mayBeForeign || (!isOfOurs && workspace.isForeign(text));
      const { legal = [], likeliest } = readings ? {} : workspace.readingsOf(text);
      offers.value = likeliest ? [likeliest] : legal;
    }
  }

  /** Goes to the start of a game. Returns the reason if it is broken. */
  function select(index: number): Message | undefined {
    const current = snapshots.peek();
    if (!current?.loaded.found.games[index]) return;
    try {
      engine.workspace.select(index);
    } catch (thrown) {
      return asInputError(thrown);
    }
    snapshots.value = { ...current, game: engine.workspace.game(), move: engine.workspace.seek(0) };
  }

  /** `advance` also moves a zoomed view, if the player would walk out of it. */
  function seek(wanted: number, way: "seek" | "advance" = "seek"): void {
    const current = snapshots.peek();
    if (current) snapshots.value = { ...current, move: engine.workspace[way](wanted) };
  }

  return {
    loaded,
    game,
    move,
    position,
    problem,
    isCurrent,
    error: computed(() => error.value),
    isForeign: computed(() => isForeign.value && error.value !== null),
    offers: computed(() => (error.value ? offers.value : [])),
    isStale: computed(() => Boolean(loaded.value && error.value)),
    /** The same for all texts that hold the same games. A text with an error has none. */
    identity: computed(() => (isCurrent.value ? loaded.value?.identity : undefined)),
    gameInfo,
    gameCount: computed(() => loaded.value?.found.games.length ?? 0),
    messages: computed(() => (error.value ? [error.value] : (loaded.value?.found.messages ?? []))),
    place: computed<Playhead>(() => ({ game: game.value?.index ?? 0, at: position.value })),
    /** The step, from 1, of each line of the selected game's output. */
    printingSteps: computed(() => {
      const prints = isCurrent.value && problem.value?.outcomes.some((one) => one.prints);
      const steps = prints ? (game.value?.outcomes.length ?? 0) : 0;
      return range(1, steps + 1).filter((step) => outcomeOf(step)?.prints);
    }),
    hasCell({ row, column }: Cell): boolean {
      const { rows = 0, columns = 0 } = gameInfo.peek() ?? {};
      return row >= 0 && row < rows && column >= 0 && column < columns;
    },
    outcomeOf,
    forget,
    load,
    loadAfterPause,
    select,
    seek,
  };
}

/** Whether at least half of the old text is still there. */
function isEditOf(old: string | undefined, text: string): boolean {
  const { start, tail } = differingStretch(old ?? "", text);
  return old !== undefined && 2 * (start + tail) >= Math.max(old.length, text.length);
}
