// "Your program" follows the timeline. The program is run on the moves so far, and what it prints
// beyond the run of one move fewer is what it printed during the move.

import { computed, effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import type { PageRun } from "../languages/language";
import { game, isCurrent, loaded, now, problem } from "../session";
import { followed } from "../ui/comparison";
import { byId, fill, h } from "../ui/dom";
import { checkerOpen } from "../ui/tools";
import { built, isProgramCurrent } from "./search";
import { words } from "./words";

/** The identity of the input on which the program has just been run, if that did not hang. */
export const followedInput = signal<string | null>(null);
built.subscribe(() => {
  followedInput.value = null;
});

/** Whether the output for a game's first moves shows how things stand after them. */
export const hasPrefixes = computed(() =>
  Boolean(problem.value?.isPlayable || problem.value?.outcomes.some((one) => one.prints)),
);

/** The program, while there is one to follow. */
const runner = computed(() => {
  const isForThis = isCurrent.value && followedInput.value === loaded.value?.identity;
  return (
    checkerOpen.value && hasPrefixes.value && isForThis && isProgramCurrent.value && built.value
  );
});
const position = computed(() => now.value?.position ?? 0);

let isRunning = false;

export function mountFollowing(): void {
  const prints = h("pre", { id: "move-prints", tabIndex: 0 });
  byId("caption").after(prints);
  effect(() => {
    [runner.value, game.value, position.value];
    if (runner.value) void catchUp();
    else followed.value = null;
  });
  effect(() => {
    prints.hidden = !followed.value;
    prints.classList.toggle("silent", !followed.value?.prints);
    fill(
      prints,
      h("small", {}, words.value.movePrints),
      followed.value?.prints || words.value.nothing,
    );
  });
}

/** One move at a time, passing over those that the timeline has left in the meantime. */
async function catchUp(): Promise<void> {
  const [runnable, shownGame, at] = [runner.peek(), game.peek(), position.peek()];
  if (isRunning || !runnable) return;
  isRunning = true;
  // The judge sends at least one move, and right programs crash on none.
  const prefixes = [at, at - 1].filter((moves) => moves > 0).map((moves) => engine().prefix(moves));
  const run = (input: string) => runnable.program.run(input, runnable.seconds());
  const results = prefixes.map(async ([input = "", right = ""]) => parts(await run(input), right));
  const [after, before] = await Promise.all(results).catch(() => []);
  isRunning = false;
  if (runner.peek() !== runnable || game.peek() !== shownGame || position.peek() !== at)
    return catchUp();
  const prints = after?.prints.flatMap((lines, stream) =>
    added(before?.prints[stream] ?? [], lines),
  );
  followed.value = {
    at,
    answer: after?.answer ?? words.peek().noMoveYet,
    prints: prints?.join("\n") ?? "",
  };
}

function parts(run: PageRun, right: string): { answer: string; prints: string[][] } {
  const errors = run.errors ? run.errors.trimEnd().split("\n") : [];
  if (run.ending !== "finished") {
    return {
      answer: words.peek().endings[run.ending],
      prints: [run.output.split("\n", 200), errors],
    };
  }
  const { answer, extra } = engine().split(right, run.output);
  return { answer, prints: [extra, errors] };
}

function added(before: string[], after: string[]): string[] {
  const first = after.findIndex((line, index) => line !== before[index]);
  return first < 0 ? [] : after.slice(first);
}
