// What outlives a reload. Each value is JSON under a key of its own, in localStorage.

import { type Signal, signal } from "@preact/signals-core";

const PREFIX = "gridstep.v1.";

/** The names of values that storage refused, because it is blocked or full. */
export const unsaved = signal<readonly string[]>([]);

function read(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

function write(name: string, value: unknown): void {
  const others = unsaved.peek().filter((other) => other !== name);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.value = others;
  } catch {
    unsaved.value = [...others, name];
  }
}

const pending = new Map<string, unknown>();

/** Storing a long text takes a while, and can wait until the picture is drawn. */
function writeSoon(name: string, value: unknown): void {
  if (pending.size === 0) setTimeout(flush, 150);
  pending.set(name, value);
}

function flush(): void {
  for (const [name, value] of pending) write(name, value);
  pending.clear();
}

addEventListener("pagehide", flush);
addEventListener("visibilitychange", flush);

/** A signal that is stored whenever it changes. A stored value of the wrong shape is passed over. */
export function persisted<T>(
  name: string,
  fallback: T,
  fits: (value: unknown) => boolean,
): Signal<T> {
  const stored = read(name);
  const value = signal(fits(stored) ? (stored as T) : fallback);
  let changed = false;
  value.subscribe((current) => {
    if (changed) writeSoon(name, current);
    changed = true;
  });
  return value;
}

export function persistedChoice<const T>(
  name: string,
  choices: readonly T[],
  fallback: T,
): Signal<T> {
  return persisted(name, fallback, (value) => choices.includes(value as T));
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}
