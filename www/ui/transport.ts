// The buttons that move through a game, and the speed.

import { effect } from "@preact/signals-core";
import { back, goTo, playing, step, togglePlay } from "../playback";
import { now } from "../session";
import { SPEEDS, speed } from "../settings";
import { t } from "../text";
import { bindSelect, byId, fill, h, label, onClick } from "./dom";
import { icon } from "./icons";

export function mountTransport(): void {
  onClick("first", () => goTo(0));
  onClick("back", back);
  onClick("play", togglePlay);
  onClick("step", step);
  onClick("last", () => goTo(Number.POSITIVE_INFINITY));

  const options = SPEEDS.map((factor) => h("option", { value: String(factor) }, `${factor}×`));
  bindSelect(fill(byId<HTMLSelectElement>("speed"), ...options), speed, Number);

  effect(() => {
    const action = playing.value ? "pause" : "play";
    label(fill(byId("play"), icon(action)), t.value[action]);
  });
  effect(() => {
    // Dimmed and not disabled, which would drop the keyboard's focus.
    const { position = 0, end = 0 } = now.value ?? {};
    for (const id of ["first", "back"]) byId(id).classList.toggle("spent", position === 0);
    for (const id of ["step", "last"]) byId(id).classList.toggle("spent", position === end);
  });
}
