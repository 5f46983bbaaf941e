// The words around the board: the game's name, how it stands, and what the last move did.

import { effect } from "@preact/signals-core";
import { engine } from "../engine";
import { playing } from "../playback";
import { loaded, messages, moves, now } from "../session";
import { say, sayAloud, t } from "../text";
import { byId } from "./dom";

export function mountCaption(): void {
  effect(() => {
    byId("game-title").textContent = loaded.value
      ? say(engine.legend(loaded.value.rules).title)
      : "Gridstep";
  });
  effect(() => {
    // A screen reader could not keep up with playback.
    byId("caption").ariaLive = playing.value ? "off" : "polite";
  });
  effect(() => {
    if (!now.value) return;
    const { position, end, sentence, standing } = now.value;
    const { keys, outcomes } = moves.value;
    const ignored = position === end ? keys.length - end : 0;
    byId("count").textContent = sentence ? t.value.moveOf(position, end) : t.value.atStart;
    byId("sentence").textContent = sentence
      ? `${say(sentence)} ${ignored > 0 ? t.value.ignoredKeys(ignored) : ""}`.trim()
      : keys || messages.value[0]?.severity === "error"
        ? t.value.movesAhead(end)
        : t.value.noMovesYet;
    byId("standing").textContent = sayAloud(standing);
    byId("standing").dataset.outcome = outcomes[position - 1] ?? "";
  });
}
