// The words under the board: the move's number, and what it did.

import type { Session } from "../../model/session";
import type { Text } from "../../text";
import { useText } from "../../ui/state";
import { usePage } from "../state";

export function Caption() {
  const { session, playback, isReady } = usePage();
  const text = useText();
  const { position = 0, end = 0 } = session.move.value ?? {};
  const count =
    position > 0 ? text.t.stepOf(stepName(session, text), position, end) : text.t.atStart;
  // A screen reader could not keep up with playback.
  const live = playback.isPlaying.value ? "off" : "polite";
  return (
    <p id="caption" aria-live={live} aria-atomic="true">
      <b id="count">{isReady.value && count}</b>{" "}
      <span id="sentence">{sentenceOf(session, text)}</span>
    </p>
  );
}

/** The problem's own word for a step. */
export function stepName({ problem }: Session, { say }: Text): string {
  return problem.value ? say(problem.value.stepName) : "";
}

function sentenceOf({ move, game, problem }: Session, { t, say }: Text): string {
  if (!move.value || !game.value) return "";
  const { position, end, sentence, standing, isOver } = move.value;
  const { keys, length } = game.value;
  if (!sentence) {
    if (end > 0) return t.stepsAhead(say(length));
    // Only where the user gives the moves can more of them be the remedy.
    if (!problem.value?.isPlayable || isOver) return t.nothingHappens(say(standing));
    return keys ? t.noStep : t.noMovesYet;
  }
  const ignored = position === end ? keys.length - end : 0;
  return ignored > 0 ? `${say(sentence)} ${t.ignoredKeys(ignored)}` : say(sentence);
}
