import type * as Jobs from "../generated/jobs";
import { loadCrate } from "../loading";

export type { Jobs };

/** The second wasm binary. Long jobs use it in a worker, and hints on the page itself. */
export function loadJobs(): Promise<typeof Jobs> {
  return loadCrate(ASSETS.jobs);
}
