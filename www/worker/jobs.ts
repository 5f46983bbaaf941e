import type * as Jobs from "../generated/jobs";

export type { Jobs };

/** The second wasm binary. Long jobs use it in a worker, and hints on the page itself. */
export async function loadJobs(): Promise<typeof Jobs> {
  const jobs: typeof Jobs = await import(new URL(ASSETS.jobs.glue, import.meta.url).href);
  await jobs.default({ module_or_path: new URL(ASSETS.jobs.binary, import.meta.url) });
  return jobs;
}
