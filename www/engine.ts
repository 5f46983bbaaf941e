// The WebAssembly module, and how to get a fresh one.

import type * as Engine from "./generated/engine";

export type * from "./generated/engine";

export let engine: typeof Engine;

let instances = 0;

/** After a trap an instance is of no more use. Only a new import of the glue gives another. */
export async function startEngine(): Promise<void> {
  const glue = new URL(ASSETS.engine.glue + (instances++ ? `?${instances}` : ""), import.meta.url);
  const fresh: typeof Engine = await import(glue.href);
  await fresh.default({ module_or_path: new URL(ASSETS.engine.binary, import.meta.url) });
  engine = fresh;
}

/** Lets every other failure through. */
export function asInputError(thrown: unknown): Engine.InputError {
  if (thrown instanceof Error && "line" in thrown) return thrown as Engine.InputError;
  throw thrown;
}
