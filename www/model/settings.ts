// The user's preferences, which start out as the browser's.

import { computed, type ReadonlySignal } from "@preact/signals";
import { setting } from "../store/values";
import type { Workspace } from "./engine";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64] as const;

export interface BrowserPreferences {
  languages: readonly string[];
  isDark: ReadonlySignal<boolean>;
  reducedMotion: ReadonlySignal<boolean>;
}

export type Settings = ReturnType<typeof createSettings>;

export function createSettings(browser: BrowserPreferences) {
  const prefersKorean = browser.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko");
  const theme = setting("theme", ["auto", "light", "dark"], "auto");
  const locale = setting("language", ["en", "ko"], prefersKorean ? "ko" : "en");
  const isDark = computed(() =>
    theme.value === "auto" ? browser.isDark.value : theme.value === "dark",
  );
  return {
    locale,
    rulers: setting("rulers", ["0", "1", "none"], "0"),
    speed: setting<number>("speed", SPEEDS, 1),
    theme,
    isDark,
    reducedMotion: browser.reducedMotion,
    /** Makes a workspace draw in this theme and language. Its rulers count from `first`, if given. */
    style: (workspace: Workspace, ratio: number, first?: number) =>
      workspace.setStyle(isDark.value, ratio, first, locale.value === "ko"),
  };
}
