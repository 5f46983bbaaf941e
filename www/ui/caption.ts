// The words around the board: the game's name, how it stands, and what the last move did.

import { effect } from "@preact/signals-core";
import { playing } from "../playback";
import { game, now, outcomeOf, problem } from "../session";
import { asSentence, say, t } from "../text";
import { byId } from "./dom";

export function mountCaption(): void {
  effect(() => {
    byId("game-title").textContent = problem.value ? say(problem.value.title) : "Gridstep";
  });
  effect(() => {
    // A screen reader could not keep up with playback.
    byId("caption").ariaLive = playing.value ? "off" : "polite";
  });
  effect(() => {
    const { position = 0, end = 0, standing } = now.value ?? {};
    byId("count").textContent = position > 0 ? stepOf(position, end) : t.value.atStart;
    byId("sentence").textContent = sentence();
    byId("standing").textContent = standing ? asSentence(standing) : "";
    byId("standing").dataset.tone = (position === end && outcomeOf(position)?.mark?.tone) || "";
  });
}

/** In the problem's own word for a step. */
export function stepName(): string {
  return problem.value ? say(problem.value.stepName) : "";
}

export function stepOf(position: number, end: number): string {
  return t.value.stepOf(stepName(), position, end);
}

function sentence(): string {
  if (!now.value || !game.value) return "";
  const [{ position, end, sentence }, { keys, length }] = [now.value, game.value];
  if (!sentence) {
    if (end > 0) return t.value.stepsAhead(say(length));
    return keys ? t.value.noStep : t.value.noMovesYet(Boolean(problem.value?.isPlayable));
  }
  const ignored = position === end ? keys.length - end : 0;
  return ignored > 0 ? `${say(sentence)} ${t.value.ignoredKeys(ignored)}` : say(sentence);
}
