// What a finger or the mouse means on the board: a tap, a swipe, a stroke, a pan or a pinch.

import type { BoardState, Point, Tool } from "./board-state";

/** In CSS pixels. A press that moves less is still a tap. */
const WOBBLE = { mouse: 5, touch: 10 };
const LEAST_SWIPE = 24;
/** In milliseconds: how long a pinch's second finger may lag, and how long a hold lasts. */
const SECOND_FINGER = 150;
const HOLD = 350;

interface Gesture {
  move(to: Point, event: PointerEvent): void;
  end?(at: Point): void;
}

export function createGestures({ pointOf, probed, view }: BoardState) {
  const fingers = new Map<number, Point>();
  let gesture: Gesture | null = null;

  /** It turns into another gesture once it has moved. */
  function press(down: PointerEvent, tool: Tool | undefined): Gesture {
    const start = pointOf(down);
    const isTouch = down.pointerType === "touch";
    const { tap, swipe, stroke } = (down.button === 0 && tool) || {};
    if (stroke && !isTouch) return { move: stroke(start) };
    return {
      move(to, event) {
        const lasted = event.timeStamp - down.timeStamp;
        if (distance(start, to) < WOBBLE[isTouch ? "touch" : "mouse"]) return;
        if (stroke && lasted < SECOND_FINGER) return;
        const pans = view.framing.value?.zoomed && (!isTouch || lasted > HOLD);
        if (stroke) gesture = { move: stroke(start) };
        else gesture = swipe && !pans ? swiping(start, { tap, swipe }) : pan(start);
        gesture.move(to, event);
      },
      end(at) {
        stroke?.(start)(at);
        tap?.(at);
        if (isTouch && !tool) probed.value = at;
      },
    };
  }

  function pan(start: Point): Gesture {
    let last = start;
    return {
      move(to) {
        if (view.framing.value?.zoomed) view.drag(to[0] - last[0], to[1] - last[1]);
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
        if (!view.framing.value?.following || distance(first.middle, middle) > 2 * LEAST_SWIPE) {
          view.drag(middle[0] - last.middle[0], middle[1] - last.middle[1]);
        }
        last = { middle, apart };
      },
    };
  }

  function cancel({ pointerId }: PointerEvent): void {
    fingers.delete(pointerId);
    gesture = null;
  }

  return {
    cancel,
    down(event: PointerEvent, tool: Tool | undefined): void {
      fingers.set(event.pointerId, pointOf(event));
      if (event.pointerType === "touch") probed.value = null;
      gesture = fingers.size === 1 ? press(event, tool) : pinch();
    },
    move(event: PointerEvent): void {
      if (event.pointerType !== "touch") probed.value = event.buttons ? null : pointOf(event);
      if (!fingers.has(event.pointerId)) return;
      fingers.set(event.pointerId, pointOf(event));
      gesture?.move(pointOf(event), event);
    },
    up(event: PointerEvent): void {
      gesture?.end?.(pointOf(event));
      cancel(event);
    },
    /** A finger leaves as soon as it lifts, so after a tap the cell stays named until the next one. */
    leave({ pointerType }: PointerEvent): void {
      if (pointerType !== "touch") probed.value = null;
    },
  };
}

function swiping(start: Point, { tap, swipe }: Tool): Gesture {
  return {
    move() {},
    end(at) {
      if (distance(start, at) < LEAST_SWIPE) tap?.(start);
      else swipe?.(at[1] - start[1], at[0] - start[0]);
    },
  };
}

/** In CSS pixels. */
function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) / devicePixelRatio;
}
