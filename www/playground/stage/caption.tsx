// The words under the board: the move's number, and what it did.

import type { MoveSnapshot } from "../../model/engine";
import { type Page, usePage } from "../state";

export function Caption() {
  const page = usePage();
  const { session, playback, isReady, t } = page;
  const count = session.position.value > 0 ? stepOf(page, session.move.value) : t.atStart;
  // A screen reader could not keep up with playback.
  const live = playback.isPlaying.value ? "off" : "polite";
  return (
    <p id="caption" aria-live={live} aria-atomic="true">
      <b id="count">{isReady.value && count}</b> <span id="sentence">{sentenceOf(page)}</span>
    </p>
  );
}

/** The problem's own word for a step. */
export function stepName({ session, say }: Page): string {
  return session.problem.value ? say(session.problem.value.stepName) : "";
}

/** As in "Move 3 of 20". */
export function stepOf(page: Page, move: MoveSnapshot | undefined): string {
  return page.t.stepOf(stepName(page), move?.position ?? 0, move?.end ?? 0);
}

function sentenceOf({ session: { move, game, problem }, t, say }: Page): string {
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
