// The numbers along the board's edges, and the button that changes them.

import { computed, effect, signal } from "@preact/signals-core";
import { problem } from "../session";
import { preferredRulers } from "../settings";
import { t } from "../text";
import { byId, fill, label, onClick } from "./dom";
import { icon } from "./icons";

const NEXT = { 0: "1", 1: "none", none: "0" } as const;
type Rulers = typeof preferredRulers.value;

/** A problem whose input has coordinates counts as that does, until the user says otherwise. */
const chosenFor = signal<Record<string, Rulers>>({});
const rulers = computed(() => {
  const { name = "", firstIndex } = problem.value ?? {};
  return firstIndex === undefined
    ? preferredRulers.value
    : (chosenFor.value[name] ?? `${firstIndex}`);
});

/** The number of the first row and column, if they are shown. */
export const rulerBase = computed(() =>
  rulers.value === "none" ? undefined : Number(rulers.value),
);

export function mountRulers(): void {
  onClick("rulers", () => {
    const next = NEXT[rulers.value as Rulers];
    if (problem.value?.firstIndex === undefined) preferredRulers.value = next;
    else chosenFor.value = { ...chosenFor.value, [problem.value.name]: next };
  });
  effect(() => {
    const first = rulerBase.value !== undefined && String(rulerBase.value);
    label(
      fill(byId("rulers"), icon("ruler"), first && t.value.rulersFrom(first)),
      t.value.rulers(first),
    );
  });
}
