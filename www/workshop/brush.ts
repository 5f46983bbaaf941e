// Painting cells of the starting board.

import { computed, signal } from "@preact/signals";
import type { Point } from "../playground/stage/board-state";
import type { Page } from "../playground/state";
import type { Play } from "./state";

/** In the canvas's pixels: a quick stroke is followed in steps this short, so it skips no cell. */
const STROKE_STEP = 6;

export function createBrush({ engine, session, history, playback }: Page, { mode }: Play) {
  const chosen = signal("");
  /** The chosen symbol, if the problem has it. */
  const paint = computed(() => {
    const symbols = session.problem.value?.symbols.map(([symbol]) => symbol) ?? [];
    return symbols.includes(chosen.value) ? chosen.value : (symbols[1] ?? "");
  });
  mode.subscribe((current) => current === "edit" && playback.goTo(0));

  /** A whole stroke is undone at once. */
  function stroke(start: Point): (to: Point) => void {
    const rows = session.gameInfo.peek()?.rows;
    let last = start;
    let hasPainted = false;
    const dab = (x: number, y: number) => {
      // A collection's level gets a new wall when its own is opened, which moves it under the brush.
      const canPaint = mode.peek() === "edit" && session.gameInfo.peek()?.rows === rows;
      const { cell } = (canPaint && engine.workspace.probe(x, y)) || {};
      const edited = cell && engine.workspace.withCell(cell.row, cell.column, paint.peek());
      if (!edited) return;
      history.changeBoard(edited, hasPainted);
      hasPainted = true;
    };
    dab(...start);
    return (to) => {
      const [x, y] = last;
      const steps = Math.ceil(Math.hypot(to[0] - x, to[1] - y) / STROKE_STEP);
      last = to;
      for (let step = 1; step <= steps; step++) {
        dab(x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps);
      }
    };
  }

  return { chosen, paint, stroke };
}
