// The page inside another site's frame: the board, the controls, and a way to the full page.

import { effect } from "@preact/signals-core";
import { addressOf, playsOnItsOwn } from "../address";
import { text } from "../input";
import { playing, togglePlay } from "../playback";
import { now, place } from "../session";
import { byId } from "./dom";

/** Milliseconds on the first and last positions. */
const LINGER = 1500;

export function mountEmbed(): void {
  const link = byId<HTMLAnchorElement>("full-page");
  // Packing a link takes time, so it is brought up to the current move only when it is used.
  link.href = location.pathname + location.hash;
  link.addEventListener("click", () => {
    if (now.value) link.href = addressOf({ text: text.value, ...place.value });
  });
  byId("viewport").after(byId("messages"));
  if (playsOnItsOwn) loop();
}

/** Plays again and again, until the reader takes over. */
function loop(): void {
  const stop = effect(() => {
    if (playing.value || !now.value) return;
    const timer = setTimeout(togglePlay, LINGER);
    return () => clearTimeout(timer);
  });
  for (const type of ["click", "input", "keydown"])
    addEventListener(type, () => stop(), { once: true, capture: true });
}
