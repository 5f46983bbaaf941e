import type * as Jobs from "../generated/jobs";
import { loadCrate } from "../loading";

export type { Jobs };

let loads = 0;

/** The second wasm binary. Long jobs use it in a worker, and hints on the page itself. */
export function loadJobs(): Promise<typeof Jobs> {
  return loadCrate(ASSETS.jobs, loads++ === 0);
}
