// Zoom and pan, by buttons, keys, wheel, drag and pinch.

import { computed, effect } from "@preact/signals-core";
import { isEmbed } from "../address";
import { engine } from "../engine";
import { redraw } from "../playback";
import { game } from "../session";
import { canvas, framings, pointOf } from "./board";
import { byId, clamp, onClick } from "./dom";

const ZOOM_STEP = 1.5;
/** In CSS pixels. */
const PAN_STEP = 60;
const FOLLOWED_CELL = 28;

export const framing = computed(() => {
  framings.value;
  return game.value ? engine().framing() : undefined;
});

function change(action: () => void): void {
  action();
  framings.value++;
  redraw();
}

export const view = {
  zoomIn: () => change(() => engine().zoom(ZOOM_STEP)),
  zoomOut: () => change(() => engine().zoom(1 / ZOOM_STEP)),
  fit: () => change(() => engine().fit()),
  follow: () =>
    change(() =>
      engine().follow(framing.value?.following ? undefined : FOLLOWED_CELL * devicePixelRatio),
    ),
  look: (right: number, down: number) =>
    change(() =>
      engine().pan(-right * PAN_STEP * devicePixelRatio, -down * PAN_STEP * devicePixelRatio),
    ),
};

export function mountZoom(): void {
  onClick("zoom-in", view.zoomIn);
  onClick("zoom-out", view.zoomOut);
  onClick("fit", view.fit);
  onClick("follow", view.follow);
  effect(() => {
    const { zoomed = false, cramped = false, following = false } = framing.value ?? {};
    byId("zoom").hidden = !zoomed && !cramped;
    byId("follow").ariaPressed = String(following);
    canvas.classList.toggle("zoomed", zoomed);
  });

  const onWheel = (event: WheelEvent) => {
    // Where the page can scroll, a plain wheel is for that. A pinch on a trackpad comes with Ctrl.
    const pageScrolls = isEmbed || document.documentElement.scrollHeight > innerHeight;
    if (!event.ctrlKey && (pageScrolls || byId("zoom").hidden)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    const factor = Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.003), -0.4, 0.4));
    change(() => engine().zoom(factor, ...pointOf(event)));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  mountGestures();
}

function mountGestures(): void {
  const pointers = new Map<number, [number, number]>();
  canvas.addEventListener("pointerdown", (event) => {
    pointers.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const [other] = [...pointers]
      .filter(([id]) => id !== event.pointerId)
      .map(([, point]) => point);
    pointers.set(event.pointerId, to);
    if (other) {
      // Zooming about the finger that rests keeps the board under both.
      const apart = ([x, y]: [number, number]) =>
        Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      change(() => engine().zoom(apart(to) / apart(from), ...other));
    } else if (framing.value?.zoomed && !canvas.classList.contains("captured")) {
      change(() => engine().pan(to[0] - from[0], to[1] - from[1]));
    }
  });
}
