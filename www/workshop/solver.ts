// Asks the solver, in a worker, and plays what it finds.

import { computed } from "@preact/signals";
import { proxy } from "comlink";
import type { Solution } from "../generated/jobs";
import { Job, type Work } from "../lib/job";
import type { GameSnapshot } from "../model/engine";
import type { Page } from "../playground/state";
import { inWorker } from "../worker/client";
import type { Play } from "./state";
import { WORDS } from "./words";

const SECONDS = 60;

/** What the solver has to say about a game, or about one position of it. */
interface Answer {
  game: GameSnapshot | undefined;
  at?: number;
  isSearching?: boolean;
  isSolution?: boolean;
  /** A function, so that it follows a change of language. */
  say(): string;
}

export function createSolver(
  { engine, session, playback, board, ui, say, wordsOf }: Page,
  { mode, isLost, play }: Play,
) {
  const job = new Job<Answer | null>(null);
  const lastAnswer = job.state;
  const answer = computed(() => {
    const { game, at = session.position.value } = lastAnswer.value ?? {};
    return mode.value && game === session.game.value && at === session.position.value
      ? lastAnswer.value
      : null;
  });
  const words = wordsOf(WORDS);

  function report(say: () => string, about: Partial<Answer> = {}): void {
    job.set({ game: session.game.peek(), say, ...about });
  }

  async function solve(from: number): Promise<void> {
    job.cancel();
    playback.goTo(from);
    if (isLost.peek()) return report(() => words.alreadyLost, { at: from });
    const game = session.game.peek();
    const search: Work<Answer> = async (tell, cancelled) => {
      const progress = (positions: number) =>
        tell({ game, isSearching: true, say: () => words.searching(positions) });
      progress(0);
      const asked = engine.workspace.position();
      const solution = await inWorker<Solution>(cancelled, (worker) =>
        worker.solve(asked, SECONDS, proxy(progress)),
      );
      show(solution, from);
    };
    await job.start(search, (thrown) => ({ game, say: () => ui.explain(thrown) }));
  }

  function show(solution: Solution, from: number): void {
    playback.goTo(from);
    if (solution.verdict !== "solved") {
      const { verdict, reason } = solution;
      const outcome = verdict === "unsolvable" ? "unsolvable" : "gaveUp";
      report(() => words[outcome](reason && say(reason)), { at: from });
    } else if (solution.keys === "") {
      report(() => words.solved(0), { at: from });
    } else {
      play(solution.keys, from, from);
      playback.toggle();
      report(() => words.solved(solution.keys.length), { isSolution: true });
      // On a phone, the page may have been scrolled past the board.
      board.canvas.current?.scrollIntoView({ block: "nearest" });
    }
  }

  session.game.subscribe(job.cancel);
  mode.subscribe(job.cancel);
  return {
    solve,
    cancel: job.cancel,
    isSearching: computed(() => Boolean(lastAnswer.value?.isSearching)),
    status: computed(() => answer.value?.say() ?? ""),
    /** Until the moves are changed, or the tab is. */
    isShowingSolution: computed(() => Boolean(answer.value?.isSolution)),
  };
}
