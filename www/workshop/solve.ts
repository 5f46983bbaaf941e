// Asks the solver, in a worker, and plays what it finds.

import { computed, effect, signal } from "@preact/signals-core";
import { proxy } from "comlink";
import { engine, type GameSnapshot } from "../engine";
import { goTo, togglePlay } from "../playback";
import { game, place } from "../session";
import { explain, say, t } from "../text";
import { button, byId, h } from "../ui/dom";
import { inWorker } from "../worker/client";
import type { Jobs } from "../worker/jobs";
import { isLost, mode, play } from "./state";
import { words } from "./words";

const SECONDS = 60;

/** What the solver has to say about a game, or about one position of it. */
interface Answer {
  game: GameSnapshot | undefined;
  at?: number;
  /** A function, so that it follows a change of language. */
  say(): string;
}

const job = signal<AbortController | null>(null);
const answer = signal<Answer | null>(null);
const status = computed(() => {
  const { game: about, at = place.value.at, say } = answer.value ?? {};
  return mode.value && about === game.value && at === place.value.at ? (say?.() ?? "") : "";
});

function report(say: () => string, at?: number): void {
  answer.value = { game: game.peek(), at, say };
}

function cancel(): void {
  job.peek()?.abort();
  job.value = null;
  answer.value = null;
}

async function solve(from: number): Promise<void> {
  cancel();
  goTo(from);
  if (isLost.peek()) return report(() => words.value.alreadyLost, from);
  const current = new AbortController();
  job.value = current;
  const progress = (positions: number) => {
    if (!current.signal.aborted) report(() => words.value.searching(positions));
  };
  progress(0);
  const asked = engine().position();
  try {
    const solution = await inWorker<Jobs.Solution>(current.signal, (worker) =>
      worker.solve(asked, SECONDS, proxy(progress)),
    );
    job.value = null;
    show(solution, from);
  } catch (thrown) {
    if (current.signal.aborted) return;
    job.value = null;
    report(() => explain(thrown));
  }
}

function show(solution: Jobs.Solution, from: number): void {
  goTo(from);
  if (solution.verdict !== "solved") {
    const { verdict, reason } = solution;
    const tell = () => words.value[verdict === "unsolvable" ? "unsolvable" : "gaveUp"];
    report(() => tell()(reason && say(reason)), from);
  } else if (solution.keys === "") {
    report(() => words.value.solved(0), from);
  } else {
    play(solution.keys, from, from);
    togglePlay();
    report(() => words.value.solved(solution.keys.length));
    // On a phone, the page may have been scrolled past the board.
    byId("board").scrollIntoView({ block: "nearest" });
  }
}

export function solveSection(): HTMLElement {
  game.subscribe(cancel);
  mode.subscribe(cancel);
  const here = button({ id: "solve-here", onclick: () => solve(place.peek().at) });
  const start = button({ onclick: () => solve(0) });
  const stop = button({ onclick: cancel });
  const line = h("p", { id: "solver-status", className: "hint", role: "status" });
  effect(() => {
    here.textContent = words.value.solveHere;
    start.textContent = words.value.solveStart;
    stop.textContent = t.value.cancel;
    here.hidden = start.hidden = Boolean(job.value);
    stop.hidden = !job.value;
    line.ariaBusy = String(Boolean(job.value));
    line.textContent = status.value;
  });
  return h("div", { className: "solving" }, here, start, stop, line);
}
