// The ways to write the position as text.

import type { ProblemInfo } from "../../model/engine";
import type { Page } from "../state";

export const NOTATIONS = [
  "board",
  "judge",
  "judgeFromHere",
  "community",
  "communityFromHere",
] as const;

export type Notation = (typeof NOTATIONS)[number];

export function notationsFor(problem: ProblemInfo | undefined): readonly Notation[] {
  if (problem?.community) return NOTATIONS;
  return problem?.isPlayable ? ["board", "judge", "judgeFromHere"] : ["board", "judge"];
}

/** With `withAllMoves`, the moves count as played wherever the board stands. */
export function positionText(
  { engine, session, say }: Page,
  notation: Notation,
  withAllMoves: boolean,
): string | undefined {
  if (!session.move.value) return "";
  const { workspace } = engine;
  const forCommunity = notation.startsWith("community");
  if (notation.endsWith("FromHere")) return workspace.gameFromHere(forCommunity);
  if (notation !== "board") {
    return workspace.gameSoFar(
      forCommunity,
      withAllMoves ? session.game.value?.keys.length : undefined,
    );
  }
  const { board, remark } = workspace.picture();
  return remark ? `${board}${say(remark)}\n` : board;
}
