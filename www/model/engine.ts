// The page's one handle to WebAssembly.

import { computed, signal } from "@preact/signals";
import type * as Crate from "../generated/engine";

export type * from "../generated/engine";

/** Every collection has one of these. To hand a huge text to the engine would hold up each key. */
const SIGN_OF_A_COLLECTION = /[#＃*@<]/;

export type Engine = ReturnType<typeof createEngine>;

export function createEngine(
  loadCrate: () => Promise<typeof Crate>,
  addExtras: (crate: typeof Crate) => Promise<void>,
) {
  const running = signal<{ crate: typeof Crate; workspace: Crate.Workspace } | null>(null);
  const isStarted = computed(() => running.value !== null);
  const problems = computed(() => running.value?.workspace.problems() ?? []);

  /** Whether it has its extras: the readers of collections, links, and what only the tools call. */
  const isWhole = signal(false);
  const whenStarted = new Promise<void>((resolve) => isStarted.subscribe((is) => is && resolve()));

  function started() {
    if (!running.value) throw new Error("The engine has not started");
    return running.value;
  }

  return {
    isStarted,
    problems,
    isWhole,
    /** Holds the input that is on the board. */
    get workspace(): Crate.Workspace {
      return started().workspace;
    },
    /** Also for after a trap, when the old instance is of no more use. */
    async start(canvas?: HTMLCanvasElement | null): Promise<void> {
      const crate = await loadCrate();
      if (isWhole.peek()) await addExtras(crate);
      running.value = { crate, workspace: new crate.Workspace(canvas) };
    },
    async complete(): Promise<void> {
      await whenStarted;
      if (!isWhole.peek()) await addExtras(started().crate);
      isWhole.value = true;
    },
    /** The problem of a collection, for as long as its reader is missing. */
    awaitedFor(text: string): string | undefined {
      if (isWhole.peek() || !SIGN_OF_A_COLLECTION.test(text)) return;
      return running.peek()?.workspace.collectionIn(text);
    },
    /** For work that must leave the board alone. The caller frees it. */
    spareWorkspace: (canvas?: HTMLCanvasElement) => new (started().crate.Workspace)(canvas),
    problemNamed: (name: string | undefined) => problems.value.find((one) => one.name === name),
  };
}

/** Lets every other failure through. */
export function asInputError(thrown: unknown): Crate.InputError {
  if (thrown instanceof Error && "severity" in thrown) return thrown as Crate.InputError;
  throw thrown;
}
