// Time: playing, pausing, and how far the last move's animation has come.
//
// The position always changes at once, and only the picture takes time. So fast input cannot
// queue animations or drop a move: a new move just takes over the picture.

import { signal } from "@preact/signals-core";
import { engine } from "./engine";
import { game, now, seek } from "./session";
import { reducedMotion, speed } from "./settings";

/** Milliseconds at normal speed. */
const PHASE = 240;
const REST = 140;

export const playing = signal(false);
/** Counts the frames drawn. */
export const frames = signal(0);

/** When the last move's animation began. */
let began = Number.NEGATIVE_INFINITY;
let frameRequested = false;

game.subscribe(stop);

export function stop(): void {
  playing.value = false;
  began = Number.NEGATIVE_INFINITY;
  redraw();
}

export function goTo(position: number): void {
  const from = now.peek()?.position ?? 0;
  if (position === from + 1) {
    step();
  } else {
    stop();
    seek(position);
  }
}

export function step(): void {
  playing.value = false;
  advance(1);
}

export function back(): void {
  goTo((now.peek()?.position ?? 0) - 1);
}

export function togglePlay(): void {
  const current = now.peek();
  if (playing.peek() || !current?.end) {
    playing.value = false;
    return;
  }
  if (current.position === current.end) seek(0);
  playing.value = true;
  advance(1);
}

/** Asks for one frame. Frames go on only while something moves. */
export function redraw(): void {
  if (!frameRequested) requestAnimationFrame(draw);
  frameRequested = true;
}

function advance(count: number): void {
  const current = now.peek();
  if (!current || current.position === current.end) return;
  seek(current.position + count);
  began = performance.now();
  redraw();
}

function draw(): void {
  frameRequested = false;
  if (!now.peek()) return;
  const elapsed = () => (performance.now() - began) * speed.peek();
  const duration = () => PHASE * (now.peek()?.phases || 1);

  // At high speeds several moves fall due within a frame. A hidden tab gets no frames, and
  // should not race ahead when it is shown again.
  const due = Math.floor(Math.min(elapsed(), 100 * speed.peek() + 1000) / (duration() + REST));
  if (playing.peek() && due > 0) advance(due);
  if (now.peek()?.position === now.peek()?.end) playing.value = false;

  const tooQuickToSee = duration() / speed.peek() < 50;
  const t = reducedMotion.peek() || tooQuickToSee ? 1 : Math.min(elapsed() / duration(), 1);
  engine().render(t);
  frames.value++;
  if (t < 1 || playing.peek()) redraw();
}
