// The few DOM helpers that the page needs. Strings only ever become text nodes.

import { effect, type Signal } from "@preact/signals-core";

type Child = Node | string | false | null | undefined;
type Tags = HTMLElementTagNameMap;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as T;
}

export function h<K extends keyof Tags>(
  tag: K,
  properties: Partial<Tags[K]> = {},
  ...children: Child[]
): Tags[K] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(
  properties: Partial<HTMLButtonElement>,
  ...children: Child[]
): HTMLButtonElement {
  return h("button", { type: "button", ...properties }, ...children);
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", () => action());
}

/** For a control that shows only an icon. */
export function label(element: HTMLElement, text: string): void {
  element.title = text;
  element.ariaLabel = text;
}

export function bindSelect<T>(
  select: HTMLSelectElement,
  value: Signal<T>,
  parse: (text: string) => T,
): void {
  effect(() => {
    select.value = String(value.value);
  });
  select.addEventListener("change", () => {
    value.value = parse(select.value);
  });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Keeps a canvas at exactly one pixel to each of the device's, and reports the ratio. */
export function fitToScreen(canvas: HTMLCanvasElement, resized: (ratio: number) => void): void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const exact = entry.devicePixelContentBoxSize?.[0];
    // The exact size is missing in Safari, and ignores an emulated ratio in Chromium.
    const pixels = (css: number, device = Number.NaN) =>
      Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
    canvas.width = pixels(entry.contentRect.width, exact?.inlineSize);
    canvas.height = pixels(entry.contentRect.height, exact?.blockSize);
    resized(devicePixelRatio);
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas);
  }
}
