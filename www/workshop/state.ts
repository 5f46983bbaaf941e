// Playing by hand: which tab has the board, the moves on offer, and making one.

import { computed, signal } from "@preact/signals";
import type * as Jobs from "../generated/jobs";
import type { Cell, Choice, ProblemInfo } from "../model/engine";
import type { Page } from "../playground/state";
import { setting, tabChoice } from "../store/values";

/** A problem that can be played, with what the panel offers for it. */
export type Guide = ProblemInfo & Jobs.Guide;

export type Play = ReturnType<typeof createPlay>;

export function createPlay({ engine, session, history, panels, ui, t }: Page, jobs: typeof Jobs) {
  const tab = tabChoice("mode", ["play", "edit"]);
  /** The tab that has the board's attention. A board that is out of date cannot be changed. */
  const mode = computed(() =>
    panels.workshop.value && session.isCurrent.value && session.problem.value?.isPlayable
      ? tab.value
      : null,
  );
  const choices = computed<Choice[]>(() =>
    mode.value === "play" && session.move.value ? engine.workspace.choices() : [],
  );
  /** The piece that a click has picked up. */
  const pickedUp = signal<Cell | null>(null);
  session.move.subscribe(() => {
    pickedUp.value = null;
  });

  /** Puts `keys` after the first `from` moves. Later moves give way, unless they are these. */
  function play(keys: string, from = session.position.peek(), stopAt = from + keys.length): void {
    const old = session.game.peek()?.keys ?? "";
    const retraces = keys !== "" && old.startsWith(keys, from);
    const spelling = retraces ? null : engine.workspace.withMoves(old.slice(0, from) + keys);
    if (spelling === undefined) ui.toast(t.cannotWrite);
    else history.changeMoves(spelling, stopAt);
  }

  return {
    jobs,
    tab,
    mode,
    choices,
    pickedUp,
    play,
    wantsHints: setting<boolean>("hints", [true, false], true),
    guides: engine.problems.peek().flatMap((problem): Guide[] => {
      const guide = jobs.guide(problem.name);
      return guide ? [{ ...problem, ...guide }] : [];
    }),
    /** A lost game has no player left on its board, so there is no position to ask about. */
    isLost: computed(() => session.outcomeOf(session.position.value)?.mark?.tone === "failure"),

    choose(choice: Choice | undefined): void {
      // A bump is worth recording for the judge, and only clutter in a solution.
      const isClutter = choice?.isBlocked && session.loaded.peek()?.isCollection;
      if (choice?.isPlayable && !isClutter) play(choice.key);
    },

    restart(): void {
      if (session.isCurrent.peek() && session.game.peek()?.keys) play("", 0);
    },
  };
}
