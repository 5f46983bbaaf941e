// An output that was pasted with the input, or that the user's program gave, against the right one.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import { goTo, redraw } from "../playback";
import { level, load, loaded, now, output, playground, select } from "../session";
import { dark, rulers } from "../settings";
import { t } from "../text";
import { sideBySide } from "./difference";
import { byId, fill, fitToScreen, onClick } from "./dom";
import { shownView } from "./result";

const field = byId<HTMLTextAreaElement>("given");
/** The program's output for the loaded input. It goes ahead of one that came with the input. */
const supplied = signal<{ input: unknown; output: string } | null>(null);
const given = computed(() =>
  supplied.value?.input === loaded.value ? supplied.value.output : null,
);

const differing = computed(() => {
  given.value;
  return loaded.value && output.value !== null ? engine.differingGames(playground) : undefined;
});
const whose = computed(() => (given.value === null ? t.value.expectedOutput : t.value.yourOutput));
const outputs = computed(() =>
  level.value && differing.value ? engine.outputs(playground) : undefined,
);

export function compareWith(programOutput: string): void {
  engine.compareWith(playground, programOutput);
  supplied.value = { input: loaded.peek(), output: programOutput };
  redraw();
}

export function showFirstDifference(): void {
  const [first] = differing.value ?? [];
  batch(() => {
    shownView.value = "compare-view";
    if (first !== undefined) select(first);
  });
  goTo(Number.POSITIVE_INFINITY);
}

export function mountComparison(): void {
  given.subscribe((text) => {
    if (field.value !== (text ?? "")) field.value = text ?? "";
  });
  field.addEventListener("input", () => {
    if (field.value === "") return load(loaded.value?.text ?? "");
    compareWith(field.value);
    showFirstDifference();
  });
  onClick("agreement", showFirstDifference);

  effect(() => {
    field.placeholder = t.value.given;
    const games = differing.value?.length;
    const banner = byId("agreement");
    banner.hidden = games === undefined;
    banner.classList.toggle("error", Boolean(games));
    banner.textContent = games ? t.value.differs(whose.value, games) : t.value.agrees(whose.value);
  });
  effect(() => {
    const pair = shownView.value === "compare-view" && outputs.value;
    fill(byId("difference"), pair && sideBySide(pair.right, pair.given, whose.value));
  });
  mountRival();
}

/** The given output's board stands beside the right one, once the game has reached its end. */
function mountRival(): void {
  const canvas = byId<HTMLCanvasElement>("rival-board");
  const resizes = signal(0);
  fitToScreen(canvas, () => resizes.value++);
  const shown = computed(() => {
    const { game = 0, position, end } = now.value ?? {};
    return position === end && Boolean(differing.value?.includes(game));
  });
  effect(() => {
    byId("rival").hidden = !shown.value;
    byId("our-caption").hidden = !shown.value;
    if (!shown.value) return;
    [resizes.value, dark.value, rulers.value];
    byId("rival-caption").textContent = whose.value;
    const painted = engine.paintRival(playground, canvas);
    byId("rival-text").textContent = outputs.value?.given.slice(0, 2000).trim() || t.value.noLine;
    byId("rival-text").hidden = painted;
  });
}
