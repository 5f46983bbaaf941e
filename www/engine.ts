// The page's one handle to WebAssembly.

import { computed, signal } from "@preact/signals-core";
import type * as Crate from "./generated/engine";
import { loadCrate } from "./loading";

export type * from "./generated/engine";

const running = signal<{ crate: typeof Crate; workspace: Crate.Workspace } | null>(null);

export const isStarted = computed(() => running.value !== null);
export const problems = computed(() => running.value?.workspace.problems() ?? []);

export const whenStarted = new Promise<void>((resolve) => {
  isStarted.subscribe((is) => is && resolve());
});

/** Also for after a trap, when the old instance is of no more use. */
export async function startEngine(canvas: HTMLCanvasElement): Promise<void> {
  const crate = await loadCrate<typeof Crate>(ASSETS.engine);
  running.value = { crate, workspace: new crate.Workspace(canvas) };
}

function started() {
  if (!running.value) throw new Error("The engine has not started");
  return running.value;
}

export function engine(): Crate.Workspace {
  return started().workspace;
}

/** For work that must leave the page's own alone. The caller frees it. */
export function spareWorkspace(canvas?: HTMLCanvasElement): Crate.Workspace {
  return new (started().crate.Workspace)(canvas);
}

export function problemNamed(name: string | undefined): Crate.ProblemInfo | undefined {
  return problems.value.find((problem) => problem.name === name);
}

/** Lets every other failure through. */
export function asInputError(thrown: unknown): Crate.InputError {
  if (thrown instanceof Error && "severity" in thrown) return thrown as Crate.InputError;
  throw thrown;
}
