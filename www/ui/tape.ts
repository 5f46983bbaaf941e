// The moves as a tape to click on. Only a stretch of a long one is ever in the page.

import { computed, effect, signal } from "@preact/signals-core";
import { goTo } from "../playback";
import { game, now, outcomeOf, problem } from "../session";
import { t } from "../text";
import { stepName } from "./caption";
import { button, byId, clamp, fill, h, label } from "./dom";

const STRETCH = 120;

/** A key or a space for each step. */
const steps = computed(() => game.value?.keys.padEnd(game.value.outcomes.length) ?? "");

export function mountTape(): void {
  const tape = byId("tape");
  /** The index of the first key on the tape, and a button for each from there on. */
  const first = signal(0);
  const keys = signal<HTMLElement[]>([]);
  const turnTo = (index: number) => {
    first.value = clamp(index - STRETCH / 2, 0, Math.max(steps.peek().length - STRETCH, 0));
  };

  effect(() => {
    const index = Math.max((now.value?.position ?? 0) - 1, 0);
    const beyondKeys = first.peek() + STRETCH > steps.value.length;
    if (beyondKeys || index < first.peek() || index >= first.peek() + STRETCH) turnTo(index);
  });

  effect(() => {
    const [start, end] = [first.value, first.value + STRETCH];
    const more = (name: string, index: number) => {
      const onclick = () => {
        turnTo(index);
        centre(keys.peek()[index - first.peek()]);
      };
      const element = button({ tabIndex: -1, onclick }, "…");
      label(element, name);
      return element;
    };
    const buttons = [...steps.value.slice(start, end)].map((key, at) => keyButton(key, start + at));
    fill(
      tape,
      start > 0 && more(t.value.earlierMoves, start),
      ...buttons,
      end < steps.value.length && more(t.value.laterMoves, end),
    );
    keys.value = buttons;
  });

  effect(() => {
    const current = keys.value[(now.value?.position ?? 0) - 1 - first.peek()];
    const tabStop = current ?? keys.value[0];
    if (!tabStop) return;
    tabStop.tabIndex = 0;
    if (current) current.ariaCurrent = "step";
    if (tape.contains(document.activeElement)) tabStop.focus({ preventScroll: true });
    centre(tabStop);
    return () => {
      tabStop.tabIndex = -1;
      tabStop.ariaCurrent = null;
    };
  });

  new ResizeObserver(() => centre(keys.peek().find((key) => key.tabIndex === 0))).observe(tape);

  function centre(key: HTMLElement | undefined): void {
    if (key) tape.scrollLeft = key.offsetLeft + (key.offsetWidth - tape.clientWidth) / 2;
  }
}

function keyButton(key: string, index: number): HTMLElement {
  const [outcome, isNumbered] = [outcomeOf(index + 1), problem.value?.isNumbered];
  const className = outcome ? (outcome.mark?.tone ?? "") : "ignored";
  const content = isNumbered ? [String(index + 1), key !== " " && h("b", {}, key)] : [key];
  const element = button({ className, tabIndex: -1, onclick: () => goTo(index + 1) }, ...content);
  label(
    element,
    t.value.oneStep(stepName(), index + 1, key.trim()) + (outcome ? "" : ` (${t.value.ignored})`),
  );
  return element;
}
