import { computed } from "@preact/signals-core";
import { type Choice, engine, type ProblemInfo } from "../engine";
import { change } from "../history";
import { game, isCurrent, now, outcomeOf, place, problem } from "../session";
import { tabChoice } from "../store/values";
import { t } from "../text";
import { toast } from "../ui/toast";
import { workshopOpen } from "../ui/tools";
import type { Jobs } from "../worker/jobs";

/** A problem that can be played, with what the panel offers for it. */
export type Guided = ProblemInfo & Jobs.Guide;

export const tab = tabChoice("mode", ["play", "edit"]);
/** The tab that has the board's attention. A board that is out of date cannot be changed. */
export const mode = computed(() =>
  workshopOpen.value && isCurrent.value && problem.value?.isPlayable ? tab.value : null,
);

export const choices = computed<Choice[]>(() =>
  mode.value === "play" && now.value ? engine().choices() : [],
);

/** A lost game has no player left on its board, so there is no position to ask about. */
export const isLost = computed(() => outcomeOf(place.value.at)?.mark?.tone === "failure");

/** Puts `keys` after the first `from` moves. Later moves give way, unless they are these. */
export function play(keys: string, from = place.peek().at, stopAt = from + keys.length): void {
  const old = game.peek()?.keys ?? "";
  const retraces = keys !== "" && old.startsWith(keys, from);
  const spelling = retraces ? null : engine().withMoves(old.slice(0, from) + keys);
  if (spelling === undefined) toast(t.peek().cannotWrite);
  else change(spelling, stopAt);
}

export function restart(): void {
  if (isCurrent.peek() && game.peek()?.keys) play("", 0);
}
