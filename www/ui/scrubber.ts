// The range input, and the marks above it for the moves at which something happens.

import { effect, signal } from "@preact/signals-core";
import { goTo } from "../playback";
import { game, now } from "../session";
import { dark } from "../settings";
import { t } from "../text";
import { byId, fitToScreen } from "./dom";

/** Outcomes, each drawn over those before it, and their marks' heights. */
const MARKS = { p: 0.5, b: 0.75, e: 0.75, w: 1, l: 1 };

export function mountScrubber(): void {
  const range = byId<HTMLInputElement>("timeline");
  range.addEventListener("input", () => goTo(range.valueAsNumber));
  effect(() => {
    const { position = 0, end = 0 } = now.value ?? {};
    range.max = String(end);
    range.value = String(position);
    range.ariaValueText = t.value.moveOf(position, end);
    range.style.setProperty("--played", String(position / (end || 1)));
  });

  const canvas = byId<HTMLCanvasElement>("marks");
  const resizes = signal(0);
  fitToScreen(canvas, () => resizes.value++);
  effect(() => {
    resizes.value;
    dark.value;
    drawMarks(canvas, game.value?.outcomes ?? "");
  });
}

function drawMarks(canvas: HTMLCanvasElement, outcomes: string): void {
  const context = canvas.getContext("2d");
  const { width, height } = canvas;
  const thickness = Math.round(3 * devicePixelRatio);
  const spacing = (width - thickness) / outcomes.length;
  if (!context || spacing <= 0) return;
  context.clearRect(0, 0, width, height);
  const colours = getComputedStyle(document.documentElement);
  // Of the moves that share a pixel, one is enough.
  const skip = Math.ceil(1 / spacing) || 1;
  for (const [outcome, size] of Object.entries(MARKS)) {
    context.fillStyle = colours.getPropertyValue(`--mark-${outcome}`);
    for (let at = outcomes.indexOf(outcome); at >= 0; at = outcomes.indexOf(outcome, at + skip)) {
      context.fillRect(
        Math.round((at + 1) * spacing),
        height * (1 - size),
        thickness,
        height * size,
      );
    }
  }
}
