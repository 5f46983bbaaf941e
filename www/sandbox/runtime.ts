// What a language's `runtime.ts` offers, from the worker in which learners' programs run.

import { expose } from "comlink";
import type { Diagnostic, PageRun } from "../languages/language";
import type { Echo } from "./capture";

export interface Runtime {
  /** Takes the files that its `files.js` gives: nothing can be fetched here. */
  start(files: Record<string, Blob>): Promise<void>;
  compile(source: string): Diagnostic | undefined;
  /** `isBroken` asks for another worker. */
  run(source: string, input: string, echo: Echo): Promise<PageRun & { isBroken?: boolean }>;
}

export function serve({ start, compile, run }: Runtime): void {
  const offer = ({ ports: [calls, prints] }: MessageEvent) => {
    const api: Served = {
      start,
      compile,
      run: (source, input, id) =>
        run(source, input, (stream, text) => prints?.postMessage({ id, stream, text })),
    };
    expose(api, calls);
  };
  addEventListener("message", offer, { once: true });
}

export interface Served extends Omit<Runtime, "run"> {
  /** What it prints goes at once to the second port, marked with `id`. */
  run(source: string, input: string, id: number): ReturnType<Runtime["run"]>;
}
