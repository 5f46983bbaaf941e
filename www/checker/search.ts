// The search for a bug, which the worker leads and the sandbox runs.

import { proxy } from "comlink";
import type { Fault, Progress, Subject } from "../generated/jobs";
import type { Language, Runnable } from "../languages/language";
import type { PageRun, Remark } from "../languages/run";
import type { JobsWorker } from "../worker/client";
import type { Status } from "./status";

/** Of a run's time, the part allowed on another problem's input, which may well make it hang. */
const TRIAL_SHARE = 1 / 6;

/** A program that has been built. */
export interface Built {
  runnable: Runnable;
  language: Language;
  source: string;
}

export interface Counterexample {
  fault: Fault;
  problem: string;
  /** The code that failed on it. */
  source: string;
}

/** What the worker is told of a program. `seconds` is for one run. */
export function subjectOf({ source, language }: Built, seconds: number): Subject {
  return { source, seconds, timeForAllTests: language.timeForAllTests };
}

export type Retrial = "mended" | "stillFails";

/** Gives nothing where the run does not settle it. */
export async function retry(
  worker: JobsWorker,
  { runnable }: Built,
  { fault, problem }: Counterexample,
  seconds: number,
): Promise<Retrial | undefined> {
  const run = await runnable.run(fault.input, seconds);
  if (run.unsupported) return;
  const agreement = await worker.agreement(problem, fault.input, run);
  if (agreement === "exact") return "mended";
  return agreement === "wrong" ? "stillFails" : undefined;
}

/** Gives the problem's name, or else what there is to say without one. */
export async function identify(worker: JobsWorker, built: Built): Promise<string | Status> {
  let last: PageRun | undefined;
  const run = async (input: string, seconds: number) => {
    last = await built.runnable.run(input, seconds);
    return last;
  };
  const subject = subjectOf(built, Math.ceil(built.language.seconds(1) * TRIAL_SHARE));
  const { problem, alwaysCrashes } = await worker.identify(proxy({ run }), subject);
  if (problem) return problem;
  if (alwaysCrashes && last?.unsupported) return { stage: "beyond-browser", result: last };
  return { stage: "unrecognised", errors: alwaysCrashes ? last?.errors : undefined };
}

/** `seconds` is for one run. It ends at once if a run needs what the browser does not have. */
export function check(
  worker: JobsWorker,
  built: Built,
  problem: string,
  seconds: number,
  showProgress: (progress: Progress) => void,
): Promise<Status> {
  return new Promise((resolve, reject) => {
    const remarks = new Map<string, Remark>();
    const run = async (input: string, limit: number) => {
      const result = await built.runnable.run(input, limit);
      if (result.unsupported) resolve({ stage: "beyond-browser", result });
      if (result.remark) remarks.set(input, result.remark);
      return result;
    };
    const host = proxy({ run, showProgress });
    worker.check(host, subjectOf(built, seconds), problem).then((report) => {
      const [first] = remarks.values();
      const remark = report.fault ? remarks.get(report.fault.input) : first;
      resolve({ stage: "done", problem, report, remark });
    }, reject);
  });
}
