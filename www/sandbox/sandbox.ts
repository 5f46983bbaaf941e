// The page's side of the sandbox: a frame without our origin, and the worker inside it.

import { type Remote, wrap } from "comlink";
import type { Diagnostic, Job, PageRun, Program } from "../languages/language";
import { LoadFailure } from "../loading";
import { h } from "../ui/dom";
import type { Stream } from "./capture";
import { type Downloads, download } from "./downloads";
import type { Served } from "./runtime";

/** The frame's script is inline, so it has spoken within this many milliseconds of its load. */
const FRAME_DEADLINE = 3000;
const START_DEADLINE = 120_000;

/** It outlives a check, so that the next one starts at once. */
let current: Sandbox | undefined;

export async function prepareInSandbox(
  language: string,
  source: string,
  job: Job,
): Promise<Program | Diagnostic> {
  const downloads = await download(language, job);
  job.signal.throwIfAborted();
  if (current?.downloads !== downloads) closeSandbox();
  current ??= new Sandbox(downloads);
  const sandbox = current;
  try {
    const diagnostic = await sandbox.inTurn((worker) => worker.compile(source));
    return diagnostic ?? { run: (input, seconds) => sandbox.run(source, input, seconds) };
  } catch (thrown) {
    if (current === sandbox) closeSandbox();
    throw thrown;
  }
}

/** Ends whatever runs in it. */
export function closeSandbox(): void {
  current?.frame.remove();
  current = undefined;
}

/** Settles as `work` does, or with what `late` gives once the time is up. */
function within<T>(milliseconds: number, work: Promise<T>, late: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const failure = () => Promise.reject<never>(new LoadFailure(ASSETS.sandbox));

class Sandbox {
  readonly frame = h("iframe", { hidden: true, src: ASSETS.sandbox });
  readonly downloads: Downloads;
  #worker: Remote<Served> | undefined;
  #turn: Promise<unknown>;
  #secondsToStart = 0;
  #printed = { id: 0, output: "", errors: "" };

  constructor(downloads: Downloads) {
    this.downloads = downloads;
    this.frame.sandbox.add("allow-scripts");
    this.#turn = this.#openFrame();
  }

  /** A frame that could not be fetched fires `load` all the same, and then stays silent. */
  async #openFrame(): Promise<void> {
    const listening = new AbortController();
    const spoken = new Promise((resolve) => {
      const hear = ({ source }: MessageEvent) => source === this.frame.contentWindow && resolve(0);
      addEventListener("message", hear, listening);
    });
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    document.body.append(this.frame);
    try {
      await within(START_DEADLINE, loaded, failure);
      await within(FRAME_DEADLINE, spoken, failure);
    } finally {
      listening.abort();
    }
  }

  inTurn<T>(task: (worker: Remote<Served>) => Promise<T>): Promise<T> {
    const result = this.#turn.then(async () => {
      this.#worker ??= (await this.#startWorker()).worker;
      return task(this.#worker);
    });
    this.#turn = result;
    return result;
  }

  async #startWorker(): Promise<{ worker: Remote<Served> }> {
    const [calls, prints] = [new MessageChannel(), new MessageChannel()];
    prints.port1.onmessage = ({
      data,
    }: MessageEvent<{ id: number; stream: Stream; text: string }>) => {
      if (data.id === this.#printed.id) this.#printed[data.stream] += data.text;
    };
    this.frame.contentWindow?.postMessage(this.downloads.runtime, "*", [calls.port2, prints.port2]);
    const worker = wrap<Served>(calls.port1);
    const started = performance.now();
    await within(START_DEADLINE, worker.start(this.downloads.files), failure);
    this.#secondsToStart = (performance.now() - started) / 1000;
    return { worker };
  }

  run(source: string, input: string, seconds: number): Promise<PageRun> {
    return this.inTurn(async (worker) => {
      const id = this.#printed.id + 1;
      this.#printed = { id, output: "", errors: "" };
      const { isBroken, ...run } = await within(
        seconds * 1000,
        worker.run(source, input, id),
        () => {
          const { output, errors } = this.#printed;
          return { ending: "timed-out" as const, output, errors, seconds, isBroken: true };
        },
      );
      if (isBroken) {
        this.#worker = undefined;
        this.frame.contentWindow?.postMessage("", "*");
      }
      return { ...run, restart: isBroken ? this.#secondsToStart : 0 };
    });
  }
}
