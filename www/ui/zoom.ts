// Zoom and pan, and the buttons and the wheel that do so.

import { computed, effect } from "@preact/signals-core";
import { isEmbed } from "../address";
import { engine } from "../engine";
import { redraw } from "../playback";
import { game } from "../session";
import { canvas, framings, type Point, pointOf } from "./board";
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
  zoomAbout: (point: Point, factor: number) => change(() => engine().zoom(factor, ...point)),
  drag: (right: number, down: number) => change(() => engine().pan(right, down)),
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
    view.zoomAbout(pointOf(event), factor);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
