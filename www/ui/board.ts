// The canvas: its size and look, and the cell under the pointer.

import { effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import { frames, redraw } from "../playback";
import { facts, game, isStale, loaded, now, problem } from "../session";
import { dark, language } from "../settings";
import { say, t } from "../text";
import { byId, fill, fitToScreen, h } from "./dom";
import { mountRulers, rulerBase } from "./rulers";

export const canvas = byId<HTMLCanvasElement>("board");
const ratio = signal(devicePixelRatio);
/** Counts the changes to where the cells fall on the canvas. */
export const framings = signal(0);

/** A place on the canvas, in its pixels. */
export type Point = [number, number];
/** Where the cell that is named lies. */
export const probed = signal<Point | null>(null);

export function pointOf(event: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * ratio.peek(), (event.clientY - top) * ratio.peek()];
}

export function mountBoard(): void {
  mountRulers();
  effect(() => {
    // A new game resets the rulers to its problem's own.
    game.value;
    engine().setStyle(dark.value, ratio.value, rulerBase.value, language.value === "ko");
    redraw();
  });
  fitToScreen(canvas, (newRatio) => {
    ratio.value = newRatio;
    // Resizing has cleared the canvas, and waiting for the next frame would flicker.
    engine().render(1);
    framings.value++;
  });
  effect(() => {
    const { rows = 0, columns = 0 } = facts.value ?? {};
    byId("viewport").style.setProperty("--shape", String(rows / columns || 0.5));
    canvas.ariaLabel = t.value.board(rows, columns);
  });
  effect(() => {
    document.body.classList.toggle("stale", isStale.value);
    byId("stale").hidden = !isStale.value;
    byId("no-game").hidden = Boolean(loaded.value);
  });
  mountProbe();
}

function mountProbe(): void {
  const box = byId("probe");
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") probed.value = event.buttons ? null : pointOf(event);
  });
  // A finger leaves as soon as it lifts, so after a tap the probe stays until the next one.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") probed.value = null;
  });
  addEventListener("pointerdown", (event) => {
    if (event.target !== canvas) probed.value = null;
  });

  effect(() => {
    // While the view follows the player, each frame may bring another cell under the pointer.
    if (probed.value) [framings.value, frames.value];
    const probe = probed.value && now.value && engine().probe(...probed.value);
    box.hidden = !probe;
    if (!probe) return;
    const { cell, symbol, centre, side } = probe;
    const css = (pixels: number) => `${pixels / ratio.value}px`;
    Object.assign(box.style, {
      left: css(centre[0]),
      top: css(centre[1]),
      width: css(side),
      height: css(side),
    });
    box.style.setProperty("--across", String(centre[0] / canvas.width));
    box.classList.toggle("high", centre[1] < canvas.height / 2);
    const first = rulerBase.value ?? problem.value?.firstIndex ?? 0;
    const [, meaning] = problem.value?.symbols.find(([known]) => known === symbol) ?? [];
    const place = t.value.cell(cell.row + first, cell.column + first);
    fill(box, h("span", {}, place, meaning && ` · ${say(meaning)} `, h("code", {}, symbol)));
  });
}
