// The play tab: the on-screen pad, and the hints.

import { computed, effect, signal } from "@preact/signals-core";
import { type Cell, type Choice, engine } from "../engine";
import { redraw } from "../playback";
import { now, problem } from "../session";
import { setting } from "../store/values";
import { say } from "../text";
import { button, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Jobs } from "../worker/jobs";
import { choices, isLost, mode } from "./state";
import { choose, chosen } from "./steering";
import { words } from "./words";

const wantsHints = setting<boolean>("hints", [true, false], true);
/** The key under the pointer, whose effect the arrows show. */
const previewed = signal<string | null>(null);

export function padSection(jobs: typeof Jobs, solving: HTMLElement): HTMLElement {
  const showsHints = computed(() => wantsHints.value && mode.value === "play");
  const outlook = computed(() =>
    showsHints.value && choices.value.some(({ isPlayable }) => isPlayable)
      ? jobs.outlook(engine().position())
      : undefined,
  );
  effect(() => {
    const flat = (cells: (Cell | null | undefined)[]) =>
      new Uint32Array(cells.flatMap((cell) => (cell ? [cell.row, cell.column] : [])));
    const offered = showsHints.value ? choices.value.filter(({ isPlayable }) => isPlayable) : [];
    const losing = offered.filter(({ loses }) => loses).map(({ to }) => to);
    const shown =
      offered.find(({ key }) => key === previewed.value) ??
      offered.find(({ down, right }) => !down && !right);
    engine().showHints(
      flat([...losing, ...(outlook.value?.dead ?? [])]),
      flat([chosen.value]),
      shown?.key,
    );
    redraw();
  });

  const checkbox = h("input", { type: "checkbox", checked: wantsHints.peek() });
  checkbox.addEventListener("change", () => {
    wantsHints.value = checkbox.checked;
  });
  const [switcher, legend, advice, warning] = [
    h("label", { className: "row" }),
    h("p", { id: "hint-legend", className: "hint" }),
    h("p", { className: "hint" }),
    h("p", { id: "unwinnable", className: "problem", role: "status" }),
  ];
  effect(() => {
    fill(switcher, checkbox, words.value.hints);
    const guide = jobs.guide(problem.value?.name ?? "");
    legend.textContent = guide && wantsHints.value ? say(guide.hints) : "";
    const isWon =
      mode.value === "play" && now.value && !isLost.value && jobs.isSolved(engine().position());
    advice.textContent = isWon ? words.value.won : guide ? say(guide.howToPlay) : "";
    advice.className = isWon ? "accepted" : "hint";
  });
  effect(() => {
    warning.textContent = outlook.value?.lost ? words.value.unwinnable : "";
    advice.hidden = Boolean(outlook.value?.lost);
  });
  solving.append(warning);
  const notes = h("div", { className: "notes" }, advice, switcher, legend);
  return h("div", { className: "playing" }, pad(), solving, notes);
}

/** The buttons outlast a move, and so does the focus on one. */
function pad(): HTMLElement {
  const element = h("div", { id: "pad" });
  const buttons = new Map<string, HTMLElement>();
  effect(() => {
    const wanted = choices.value.map((choice) => {
      const key = buttons.get(choice.key) ?? padButton(choice);
      const loses = wantsHints.value && choice.loses;
      buttons.set(choice.key, key);
      key.classList.toggle("loses", loses);
      key.ariaDisabled = String(!choice.isPlayable);
      label(key, words.value.move(choice.key, loses));
      return key;
    });
    if (wanted[0] !== element.firstChild) fill(element, ...wanted);
  });
  return element;
}

function padButton({ key, down, right }: Choice): HTMLElement {
  const arrow = icon(down || right ? "arrow" : "stay");
  arrow.style.rotate = `${Math.atan2(down, right)}rad`;
  const preview = (shown: string | null) => () => {
    previewed.value = shown;
  };
  const onclick = () => choose(choices.peek().find((choice) => choice.key === key));
  const element = button(
    { onclick, onpointerenter: preview(key), onpointerleave: preview(null) },
    arrow,
  );
  element.style.gridArea = `${down + 2} / ${right + 2}`;
  return element;
}
