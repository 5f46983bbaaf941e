// What a finger or the mouse means on the board: a tap, a swipe, a stroke, a pan or a pinch.

import { signal } from "@preact/signals-core";
import { canvas, type Point, pointOf, probed } from "./board";
import { framing, view } from "./zoom";

/** In CSS pixels. A press that moves less has only slipped. */
const SLIP = { mouse: 5, touch: 10 };
const LEAST_SWIPE = 24;
/** In milliseconds: how long a pinch's second finger may lag, and how long a hold lasts. */
const SECOND_FINGER = 150;
const HOLD = 350;

export interface Tool {
  tap?(point: Point): void;
  swipe?(down: number, right: number): void;
  /** Gives the function that carries the stroke on. */
  stroke?(from: Point): (to: Point) => void;
}

/** What has the board's attention. Without one, a drag pans and a tap names the cell. */
export const tool = signal<Tool | null>(null);

interface Gesture {
  move(to: Point, event: PointerEvent): void;
  end?(at: Point): void;
}

const fingers = new Map<number, Point>();
let gesture: Gesture | null = null;

export function mountGestures(): void {
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    if (event.pointerType === "touch") probed.value = null;
    gesture = fingers.size === 1 ? press(event) : pinch();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, pointOf(event));
    gesture?.move(pointOf(event), event);
  });
  canvas.addEventListener("pointerup", (event) => gesture?.end?.(pointOf(event)));
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      fingers.delete(pointerId);
      gesture = null;
    });
  }
  // Otherwise a swipe becomes a fling, and the browser swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => tool.peek() && event.preventDefault(), {
    passive: false,
  });
  tool.subscribe((current) => canvas.classList.toggle("captured", current !== null));
}

/** In CSS pixels. */
function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) / devicePixelRatio;
}

/** It turns into another gesture once it has moved. */
function press(down: PointerEvent): Gesture {
  const [start, isTouch] = [pointOf(down), down.pointerType === "touch"];
  const { tap, swipe, stroke } = (down.button === 0 && tool.peek()) || {};
  if (stroke && !isTouch) return { move: stroke(start) };
  return {
    move(to, event) {
      const lasted = event.timeStamp - down.timeStamp;
      if (distance(start, to) < SLIP[isTouch ? "touch" : "mouse"]) return;
      if (stroke && lasted < SECOND_FINGER) return;
      const pans = framing.value?.zoomed && (!isTouch || lasted > HOLD);
      if (stroke) gesture = { move: stroke(start) };
      else gesture = swipe && !pans ? swiping(start) : pan(start);
      gesture.move(to, event);
    },
    end(at) {
      stroke?.(start)(at);
      tap?.(at);
      if (isTouch && !tool.peek()) probed.value = at;
    },
  };
}

function swiping(start: Point): Gesture {
  return {
    move() {},
    end(at) {
      if (distance(start, at) < LEAST_SWIPE) tool.peek()?.tap?.(start);
      else tool.peek()?.swipe?.(at[1] - start[1], at[0] - start[0]);
    },
  };
}

function pan(start: Point): Gesture {
  let last = start;
  return {
    move(to) {
      if (framing.value?.zoomed) view.drag(to[0] - last[0], to[1] - last[1]);
      last = to;
    },
  };
}

/** Two fingers zoom and pan at once. Follow lasts until they have plainly travelled. */
function pinch(): Gesture {
  const measure = () => {
    const [one = [0, 0], other = [0, 0]] = fingers.values();
    const middle: Point = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
    return { middle, apart: Math.max(distance(one, other), 1) };
  };
  const first = measure();
  let last = first;
  return {
    move() {
      const { middle, apart } = measure();
      view.zoomAbout(last.middle, apart / last.apart);
      if (!framing.value?.following || distance(first.middle, middle) > 2 * LEAST_SWIPE) {
        view.drag(middle[0] - last.middle[0], middle[1] - last.middle[1]);
      }
      last = { middle, apart };
    },
  };
}
