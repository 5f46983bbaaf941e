import { computed, signal } from "@preact/signals-core";
import { type Choice, engine } from "../engine";
import { failure, moves, now, playground } from "../session";
import { text } from "../source";
import { workshopOpen } from "../ui/tools";
import { change } from "./history";

export const tab = signal<"play" | "edit">("play");
/** The tab that has the board's attention. A board that is out of date cannot be changed. */
export const mode = computed(() =>
  workshopOpen.value && now.value && !failure.value ? tab.value : null,
);

export const choices = computed<Choice[]>(() =>
  mode.value === "play" && now.value ? engine.choices(playground) : [],
);

/** A lost game has no player left on its board, so there is no position to ask about. */
export const isLost = computed(() => moves.value.outcomes[(now.value?.position ?? 0) - 1] === "l");

/** The current position as an input with no moves. */
export function position(): string {
  return engine.written(playground, "board");
}

/** Puts `keys` after the first `from` moves. Later moves give way, unless they are these. */
export function play(
  keys: string,
  from = now.peek()?.position ?? 0,
  stopAt = from + keys.length,
): void {
  const old = moves.peek().keys;
  const retraces = keys !== "" && old.startsWith(keys, from);
  change(
    retraces ? text.peek() : engine.withMoves(playground, text.peek(), old.slice(0, from) + keys),
    stopAt,
  );
}
