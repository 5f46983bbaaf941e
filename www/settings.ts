// The user's preferences, which start out as the browser's.

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { setting } from "./store/values";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersKorean = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko");
const prefersDark = media("(prefers-color-scheme: dark)");

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64] as const;

export const language = setting("language", ["en", "ko"], prefersKorean ? "ko" : "en");
export const theme = setting("theme", ["auto", "light", "dark"], "auto");
export const preferredRulers = setting("rulers", ["0", "1", "none"], "0");
export const speed = setting<number>("speed", SPEEDS, 1);

export const dark = computed(() =>
  theme.value === "auto" ? prefersDark.value : theme.value === "dark",
);
export const reducedMotion = media("(prefers-reduced-motion: reduce)");
