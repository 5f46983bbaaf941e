// The range input, and the marks above it for the moves at which something happens.

import { effect, signal } from "@preact/signals-core";
import { goTo } from "../playback";
import { game, now, problem } from "../session";
import { dark } from "../settings";
import { stepOf } from "./caption";
import { byId, fitToScreen } from "./dom";

/** The height of each tone's marks. */
const HEIGHTS = { progress: 0.5, setback: 0.75, event: 0.75, success: 1, failure: 1 };

export function mountScrubber(): void {
  const range = byId<HTMLInputElement>("timeline");
  range.addEventListener("input", () => goTo(range.valueAsNumber));
  effect(() => {
    const { position = 0, end = 0 } = now.value ?? {};
    range.max = String(end);
    range.value = String(position);
    range.ariaValueText = stepOf(position, end);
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
  for (const [index, { mark }] of problem.value?.outcomes.entries() ?? []) {
    if (!mark) continue;
    const [outcome, size] = [String(index), HEIGHTS[mark.tone]];
    context.fillStyle = colours.getPropertyValue(`--${mark.tone}`);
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
