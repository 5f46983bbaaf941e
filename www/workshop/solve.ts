// Asks the solver, in a worker, and plays what it finds.

import { effect, signal } from "@preact/signals-core";
import { proxy } from "comlink";
import { goTo, togglePlay } from "../playback";
import { moves, now } from "../session";
import { t } from "../text";
import { button, byId, h } from "../ui/dom";
import { inWorker } from "../worker/client";
import type { Jobs } from "../worker/jobs";
import { isLost, mode, play, position } from "./state";
import { words } from "./words";

const SECONDS = 60;

export function solveSection(): HTMLElement {
  const job = signal<AbortController | null>(null);
  /** A function, so that it follows a change of language. */
  const report = signal((): string => "");
  const cancel = () => {
    job.peek()?.abort();
    job.value = null;
    report.value = () => "";
  };
  // An answer is for the moves that it was asked about.
  moves.subscribe(cancel);
  mode.subscribe(cancel);

  async function solve(from: number): Promise<void> {
    cancel();
    goTo(from);
    if (isLost.peek()) {
      report.value = () => words.value.alreadyLost;
      return;
    }
    const current = new AbortController();
    job.value = current;
    const progress = (positions: number) => {
      if (!current.signal.aborted) report.value = () => words.value.searching(positions);
    };
    progress(0);
    const asked = position();
    try {
      const answer = await inWorker<Jobs.Solution>(current.signal, (worker) =>
        worker.solve(asked, SECONDS, proxy(progress)),
      );
      if (answer.verdict === "solved" && answer.keys) {
        play(answer.keys, from, from);
        togglePlay();
        // On a phone, reaching the button has scrolled the board away.
        byId("board").scrollIntoView({ block: "nearest" });
      }
      report.value = () =>
        answer.verdict === "solved"
          ? words.value.solved(answer.keys.length)
          : words.value[answer.verdict === "unsolvable" ? "unsolvable" : "gaveUp"];
    } catch {
      if (current.signal.aborted) return;
      report.value = () => t.value.cannotLoad;
    }
    job.value = null;
  }

  const here = button({ onclick: () => solve(now.peek()?.position ?? 0) });
  const start = button({ onclick: () => solve(0) });
  const stop = button({ onclick: cancel });
  const status = h("p", { id: "solver-status", className: "hint", role: "status" });
  effect(() => {
    here.textContent = words.value.solveHere;
    start.textContent = words.value.solveStart;
    stop.textContent = t.value.cancel;
    here.hidden = start.hidden = Boolean(job.value);
    stop.hidden = !job.value;
    status.ariaBusy = String(Boolean(job.value));
    status.textContent = report.value();
  });
  return h("div", { className: "solving" }, here, start, stop, status);
}
