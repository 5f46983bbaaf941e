// One job on the program, from the button to its result: a search for a bug, or a single run.

import { batch, computed, signal } from "@preact/signals-core";
import { proxy } from "comlink";
import { engine, problemNamed } from "../engine";
import type { Progress, Report } from "../generated/jobs";
import { LANGUAGES } from "../languages";
import type { Diagnostic, PageRun, Program } from "../languages/language";
import { closeSandbox } from "../sandbox/sandbox";
import { isCurrent, loaded } from "../session";
import { printed } from "../ui/comparison";
import { inWorker } from "../worker/client";
import { chosenProblem, code, language, problem, program, takeProblem } from "./program";

/** The same as the terminal's default, so that both find the same counterexample. */
export const SEED = 1;
/** For telling the problem, where another problem's input may well make a program hang. */
const TRIAL_SECONDS = 1;

export interface SingleRun {
  run: PageRun;
  input: string;
  right: string;
  identity: string;
}

export type Status =
  | { stage: "idle" | "starting" | "identifying" }
  | { stage: "failed"; thrown: unknown }
  | { stage: "downloading"; part: number }
  | { stage: "running"; progress: Progress }
  | { stage: "not-compiled"; diagnostic: Diagnostic }
  | { stage: "beyond-browser"; run: PageRun }
  | ({ stage: "ran" } & SingleRun)
  | { stage: "done"; report: Report };

export const status = signal<Status>({ stage: "idle" });
export const isBusy = computed(() =>
  ["starting", "identifying", "downloading", "running"].includes(status.value.stage),
);

/** The code that the status is about. */
const checked = signal("");
export const isProgramCurrent = computed(() => checked.value === code.value);
/** Runs that code on another input. */
export const runChecked = signal<((input: string) => Promise<PageRun>) | null>(null);

export const canRunOnce = computed(() => isCurrent.value && loaded.value?.output !== undefined);

let job = new AbortController();

export function cancel(): void {
  job.abort();
  if (isBusy.peek()) closeSandbox();
  batch(() => {
    status.value = { stage: "idle" };
    printed.value = null;
    runChecked.value = null;
  });
}

// A verdict on one program, problem or language says nothing about another.
for (const subject of [program.generation, chosenProblem, language]) subject.subscribe(cancel);

interface Context {
  runnable: Program;
  signal: AbortSignal;
  update(status: Status): void;
  /** The time for one run of the program's problem. */
  seconds(): number;
}

async function start(work: (context: Context) => Promise<Status>): Promise<void> {
  cancel();
  const chosen = LANGUAGES[language.value];
  if (!chosen) return;
  checked.value = code.value;
  job = new AbortController();
  const { signal } = job;
  const update = (next: Status) => {
    if (!signal.aborted) status.value = next;
  };
  const seconds = () => chosen.seconds(problemNamed(problem.peek())?.seconds ?? 1);
  update({ stage: "starting" });
  try {
    const onDownload = (part: number) =>
      update(part < 1 ? { stage: "downloading", part } : { stage: "starting" });
    const runnable = await chosen.prepare(checked.value, { signal, onDownload });
    signal.throwIfAborted();
    if ("errors" in runnable) return update({ stage: "not-compiled", diagnostic: runnable });
    runChecked.value = (input) => runnable.run(input, seconds());
    update(await work({ runnable, signal, update, seconds }));
  } catch (thrown) {
    if (!signal.aborted) closeSandbox();
    update({ stage: "failed", thrown });
  }
}

export function search(): Promise<void> {
  return start(({ runnable, signal, update, seconds }) =>
    inWorker(signal, async (worker) => {
      const source = checked.peek();
      if (!chosenProblem.peek()) {
        update({ stage: "identifying" });
        const found = await worker.identify(proxy(runnable.run), source, TRIAL_SECONDS);
        if (found) takeProblem(found);
      }
      const beyond = Promise.withResolvers<Status>();
      const run = async (input: string, seconds: number) => {
        const run = await runnable.run(input, seconds);
        if (run.lacks) beyond.resolve({ stage: "beyond-browser", run });
        return run;
      };
      const progress = (progress: Progress) =>
        status.peek().stage !== "beyond-browser" && update({ stage: "running", progress });
      const checking = worker.check(
        proxy(run),
        proxy(progress),
        source,
        problem.peek(),
        SEED,
        seconds(),
      );
      const done = checking.then((report): Status => ({ stage: "done", report }));
      return Promise.race([beyond.promise, done]);
    }),
  );
}

export function runOnce(): Promise<void> {
  const { output: right = "", identity = "" } = loaded.value ?? {};
  const input = engine().cleanInput();
  return start(async ({ runnable, seconds }) => {
    const run = await runnable.run(input, seconds());
    return run.lacks
      ? { stage: "beyond-browser", run }
      : { stage: "ran", run, input, right, identity };
  });
}

/** The line of the code that the result points to. */
export const faultyLine = computed(() => {
  const current = status.value;
  if (!isProgramCurrent.value) return undefined;
  if (current.stage === "not-compiled") return current.diagnostic.line;
  if (current.stage === "ran") return current.run.line;
  return current.stage === "done" ? current.report.fault?.line : undefined;
});
