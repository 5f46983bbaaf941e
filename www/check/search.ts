// One search for a bug, from the button to the verdict.

import { signal } from "@preact/signals-core";
import { proxy } from "comlink";
import type { Progress, Report } from "../generated/jobs";
import { inWorker } from "../worker/client";
import { fetchPython, type Language, openSandbox } from "./sandbox";

/** The same as the terminal's default, so that both find the same counterexample. */
export const SEED = 1;
/** Python runs about three times slower in the browser. */
const SECONDS = { javascript: 2, python: 6 };

export type Status =
  | { stage: "idle" | "starting" | "unavailable" }
  | { stage: "downloading"; part: number }
  | { stage: "running"; progress: Progress }
  | { stage: "done"; report: Report };

export const status = signal<Status>({ stage: "idle" });

let job = new AbortController();

export function cancel(): void {
  job.abort();
  status.value = { stage: "idle" };
}

export async function search(code: string, language: Language, rules: string): Promise<void> {
  job.abort();
  const current = new AbortController();
  job = current;
  const update = (next: Status) => {
    if (!current.signal.aborted) status.value = next;
  };
  update({ stage: "starting" });
  try {
    const report = await inWorker(current.signal, async (worker) => {
      if (language === "python")
        await fetchPython(current.signal, (part) => update({ stage: "downloading", part }));
      update({ stage: "starting" });
      const run = await openSandbox(language, code, current.signal);
      const progress = (progress: Progress) => update({ stage: "running", progress });
      return worker.check(proxy(run), proxy(progress), rules, SEED, SECONDS[language]);
    });
    update({ stage: "done", report });
  } catch {
    update({ stage: "unavailable" });
  } finally {
    current.abort();
  }
}
