// One search for a bug, from the button to the verdict.

import { batch, computed, signal } from "@preact/signals-core";
import { proxy } from "comlink";
import type { Progress, Report } from "../generated/jobs";
import { printed } from "../ui/comparison";
import { inWorker } from "../worker/client";
import { language as chosenLanguage, code, problem, program } from "./program";
import { fetchPython, type Language, openSandbox } from "./sandbox";

/** The same as the terminal's default, so that both find the same counterexample. */
export const SEED = 1;
/** Python runs about three times slower in the browser. */
const SECONDS = { javascript: 2, python: 6 };

export type Status =
  | { stage: "idle" | "starting" }
  | { stage: "failed"; thrown: unknown }
  | { stage: "downloading"; part: number }
  | { stage: "running"; progress: Progress }
  | { stage: "done"; report: Report };

export const status = signal<Status>({ stage: "idle" });

/** The code that the status is about. */
const checked = signal("");
export const isProgramCurrent = computed(() => checked.value === code.value);

let job = new AbortController();

export function cancel(): void {
  job.abort();
  batch(() => {
    status.value = { stage: "idle" };
    printed.value = null;
  });
}

// A verdict on one program, problem or language says nothing about another.
for (const subject of [program.generation, problem, chosenLanguage]) subject.subscribe(cancel);

export async function search(): Promise<void> {
  cancel();
  const [source, language, rules] = [code.value, chosenLanguage.value as Language, problem.value];
  checked.value = source;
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
      const run = await openSandbox(language, source, current.signal);
      const progress = (progress: Progress) => update({ stage: "running", progress });
      return worker.check(proxy(run), proxy(progress), rules, SEED, SECONDS[language]);
    });
    update({ stage: "done", report });
  } catch (thrown) {
    update({ stage: "failed", thrown });
  } finally {
    current.abort();
  }
}
