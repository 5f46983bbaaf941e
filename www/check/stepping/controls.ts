// The buttons and keys that move through a recorded run, and the sentence that says where it stands.

import { computed, effect, signal } from "@preact/signals-core";
import { button, fill, h, label } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { isForControl } from "../../ui/keyboard";
import { toast } from "../../ui/toast";
import { isProgramCurrent } from "../search";
import { overCalls, passesThrough, type Way } from "./navigation";
import { close, finding, goToStep, index, opened, step } from "./state";
import { words } from "./words";

const skipsCalls = signal(false);
const line = computed(() => step.value?.line ?? 0);
const passes = computed(() =>
  opened.value ? passesThrough(opened.value.recording, line.value) : [],
);

function move(way: Way, skips = skipsCalls.peek()): void {
  const recording = opened.peek()?.recording;
  if (recording) goToStep(skips ? overCalls(recording, index.peek(), way) : index.peek() + way);
}

/** After the last pass comes the first. */
export function goToPass(wanted: number, way: Way = 1): void {
  const recording = opened.peek()?.recording;
  const all = recording ? passesThrough(recording, wanted) : [];
  const ordered = way > 0 ? all : all.toReversed();
  const pass = ordered.find((at) => (at - index.peek()) * way > 0) ?? ordered[0];
  if (pass === undefined) toast(words.value.neverRan(wanted));
  else goToStep(pass);
}

export function controls(): HTMLElement {
  const back = button({ id: "line-back", onclick: () => move(-1) });
  const forward = button({ id: "line-forward", className: "primary", onclick: () => move(1) });
  const skip = h("input", { type: "checkbox", onchange: () => (skipsCalls.value = skip.checked) });
  const skipName = h("span");
  const skipper = h("label", {}, skip, skipName);
  const closer = button({ id: "stop-stepping", className: "quiet", onclick: stop });
  const sentence = h("p", { id: "step-sentence", ariaLive: "polite" });
  const element = h(
    "div",
    { id: "stepper" },
    sentence,
    h("div", { className: "row" }, back, forward, skipper, closer),
    h("div", { className: "row" }, scrubber(), passChooser()),
  );
  effect(() => {
    fill(back, icon("up"), words.value.back).title = `${words.value.back} (↑)`;
    fill(forward, icon("below"), words.value.forward).title = `${words.value.forward} (↓)`;
    skipName.textContent = words.value.skipCalls;
    closer.textContent = words.value.done;
    element.hidden = !opened.value;
    skipper.hidden = !opened.value?.recording.steps.some(({ depth }) => depth > 0);
  });
  effect(() => {
    const note = noteOnStep();
    fill(sentence, note ?? words.value.justRan(line.value)).classList.toggle(
      "notable",
      Boolean(note),
    );
  });
  addEventListener("keydown", onKey);
  return element;
}

function stop(): void {
  close();
  document.getElementById("step-code")?.focus();
}

function noteOnStep(): string | undefined {
  const { steps = [], run, isCut } = opened.value?.recording ?? {};
  const left = steps.length - 1 - index.value;
  if (!isProgramCurrent.value) return words.value.beforeEdit;
  if (finding.value) return `${words.value.line(line.value)}: ${finding.value()}`;
  if (isCut) return left === 0 || index.value === 0 ? words.value.cut(steps.length) : undefined;
  if (run?.ending === "crashed" && left <= 1) {
    const error = run.errors.trimEnd().split("\n").at(-1)?.slice(0, 200) ?? "";
    return words.value[left ? "crashesNext" : "crashesHere"](steps.at(-1)?.line ?? 0, error);
  }
  return left === 0 ? words.value.ends(line.value) : undefined;
}

function scrubber(): HTMLElement {
  const range = h("input", {
    id: "step-scrubber",
    type: "range",
    oninput: () => goToStep(range.valueAsNumber),
    // Elsewhere these keys move the game.
    onkeydown(event) {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.code)) event.stopPropagation();
    },
  });
  effect(() => {
    const { steps = [], isCut } = opened.value?.recording ?? {};
    range.max = String(steps.length - 1);
    range.value = String(index.value);
    range.ariaLabel = words.value.steps;
    range.title = range.ariaValueText = words.value.stepOf(index.value + 1, steps.length);
    range.classList.toggle("cut", Boolean(isCut));
  });
  return range;
}

function passChooser(): HTMLElement {
  const onchange = () => {
    goToPass(field.valueAsNumber || line.peek());
    field.value = String(line.peek());
  };
  const field = h("input", { id: "chosen-line", type: "number", min: "1", onchange });
  const [name, count] = [h("span"), h("span", { className: "count" })];
  const previous = button(
    { className: "quiet", onclick: () => goToPass(line.peek(), -1) },
    icon("left"),
  );
  const next = button(
    { id: "next-pass", className: "quiet", onclick: () => goToPass(line.peek()) },
    icon("right"),
  );
  effect(() => {
    const done = passes.value.filter((at) => at <= index.value).length;
    name.textContent = words.value.lineName;
    field.value = String(line.value);
    count.textContent = words.value.passOf(done, passes.value.length);
    label(previous, words.value.previousPass);
    label(next, words.value.nextPass);
  });
  return h("div", { className: "passes" }, h("label", {}, name, field), previous, count, next);
}

/** Up and down go through the code, as left and right go through the game. */
function onKey(event: KeyboardEvent): void {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!opened.peek() || !isPlain || isForControl(event)) return;
  const action = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    PageDown: () => move(1, true),
    PageUp: () => move(-1, true),
    Escape: stop,
  }[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}
