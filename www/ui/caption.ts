// The words around the board: the game's name, how it stands, and what the last move did.

import { effect } from "@preact/signals-core";
import { playing } from "../playback";
import { game, now, problem } from "../session";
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
    byId("count").textContent = position > 0 ? t.value.moveOf(position, end) : t.value.atStart;
    byId("sentence").textContent = sentence();
    byId("standing").textContent = standing ? asSentence(standing) : "";
    byId("standing").dataset.outcome = game.value?.outcomes[position - 1] ?? "";
  });
}

function sentence(): string {
  if (!now.value || !game.value) return "";
  const [{ position, end, sentence }, { keys }] = [now.value, game.value];
  if (!sentence) return keys ? t.value.movesAhead(end) : t.value.noMovesYet;
  const ignored = position === end ? keys.length - end : 0;
  return ignored > 0 ? `${say(sentence)} ${t.value.ignoredKeys(ignored)}` : say(sentence);
}
