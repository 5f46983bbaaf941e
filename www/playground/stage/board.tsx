// The canvas on which the game is drawn, and the label of the cell under the pointer.

import { untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { clamp } from "../../lib/numbers";
import { classes, useListener, useSharpCanvas, useWatch } from "../../ui";
import { usePage } from "../state";
import type { Tool } from "./board-state";
import { createGestures } from "./gestures";

/** A wheel that counts in lines moves about this many pixels for each. */
const WHEEL_LINE = 33;

export function Board({ tool }: { tool?: Tool }) {
  const { engine, session, settings, playback, board, isEmbed, t } = usePage();
  const { canvas, view } = board;
  const gestures = useMemo(() => createGestures(board), [board]);
  const resizes = useSharpCanvas(canvas);

  useWatch(() => {
    // A new game resets the rulers to its problem's own, and a resize may bring another ratio.
    session.game.value;
    resizes.value;
    if (!engine.isStarted.value) return;
    settings.style(engine.workspace, devicePixelRatio, board.rulers.first.value);
    playback.redraw();
  });
  useWatch(() => {
    if (resizes.value === 0 || !engine.isStarted.value) return;
    // Resizing has cleared the canvas, and waiting for the next frame would flicker.
    engine.workspace.render(1);
    untracked(view.noteResize);
  });

  const onWheel = (event: WheelEvent) => {
    const { zoomed, cramped } = view.framing.value ?? {};
    // Where the page can scroll, a plain wheel is for that. A pinch on a trackpad comes with Ctrl.
    const pageScrolls = isEmbed || document.documentElement.scrollHeight > innerHeight;
    if (!session.game.value || (!event.ctrlKey && (pageScrolls || !(zoomed || cramped)))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    const factor = Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.003), -0.4, 0.4));
    view.zoomAbout(board.pointOf(event), factor);
  };
  useListener("pointerdown", ({ target }) => {
    if (target !== canvas.current) board.probed.value = null;
  });

  const { rows = 0, columns = 0 } = session.gameInfo.value ?? {};
  return (
    <>
      <canvas
        ref={canvas}
        id="board"
        role="img"
        tabIndex={0}
        aria-label={t.board(rows, columns)}
        class={classes(tool && "captured", view.framing.value?.zoomed && "zoomed")}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          gestures.down(event, tool);
        }}
        onWheel={onWheel}
        // Otherwise a swipe becomes a fling, and the browser swallows the next tap to stop it.
        onTouchMove={(event) => tool && event.preventDefault()}
        onPointerMove={gestures.move}
        onPointerUp={gestures.up}
        onPointerCancel={gestures.cancel}
        onLostPointerCapture={gestures.cancel}
        onPointerLeave={gestures.leave}
      />
      <Probe />
    </>
  );
}

/** The style of a square on a canvas, from the canvas's own pixels. */
export function squareAt(x: number, y: number, side: number) {
  const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
  return { left: css(x), top: css(y), width: css(side), height: css(side) };
}

function Probe() {
  const { engine, session, board, t, say } = usePage();
  const point = board.probed.value;
  if (point) board.view.version.value;
  const probe = point && session.move.value && engine.workspace.probe(...point);
  const canvas = board.canvas.current;
  if (!probe || !canvas) return null;

  const { cell, symbol, number, centre, side } = probe;
  const problem = session.problem.value;
  const first = board.rulers.first.value ?? problem?.firstIndex ?? 0;
  const [, meaning, spelling] = problem?.symbols.find(([known]) => known === symbol) ?? [];
  const place = problem?.hasRulers && t.cell(cell.row + first, cell.column + first);
  const style = { ...squareAt(...centre, side), "--across": centre[0] / canvas.width };
  return (
    <div id="probe" class={classes(centre[1] < canvas.height / 2 && "high")} style={style}>
      <span>
        {[place, meaning && say(meaning)].filter(Boolean).join(" · ")}{" "}
        <code>{number ?? spelling ?? symbol}</code>
      </span>
    </div>
  );
}
