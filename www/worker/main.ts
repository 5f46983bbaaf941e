// The worker: it loads the second wasm binary, and offers its jobs to the page.

import { expose, proxy } from "comlink";
import type * as Jobs from "../generated/jobs";

const loading = (async () => {
  const jobs: typeof Jobs = await import(new URL(ASSETS.jobs.glue, import.meta.url).href);
  await jobs.default({ module_or_path: new URL(ASSETS.jobs.binary, import.meta.url) });
  return jobs;
})();

const api = {
  check: async (
    run: (input: string, seconds: number) => Promise<Jobs.Run>,
    progress: (progress: Jobs.Progress) => void,
    rules: string,
    seed: number,
    seconds: number,
  ) => (await loading).checkProgram({ run, progress }, rules, seed, seconds),
  testFiles: async (rules: string, seed: number) => (await loading).testFiles(rules, seed),
  animation: async (width: number, height: number) =>
    proxy(new (await loading).Animation(width, height)),
};

export type Api = typeof api;

expose(api);
