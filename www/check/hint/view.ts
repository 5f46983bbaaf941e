// The button that asks for a hint, and the hint as far as it has been given.

import { effect } from "@preact/signals-core";
import type { Edit } from "../../languages/mending";
import { differingStretch } from "../../stretch";
import { explain, t } from "../../text";
import { button, fill, h } from "../../ui/dom";
import { checked, isProgramCurrent } from "../search";
import {
  apply,
  cancel,
  canSuggest,
  type Hint,
  hint,
  ignoresExtraLines,
  isApplied,
  suggest,
  undo,
} from "./state";
import { words } from "./words";

/** One button goes through all the steps, so that it keeps the focus. */
export function suggestButton(): HTMLButtonElement {
  // Elsewhere this key undoes a move of the game.
  const onkeydown = (event: KeyboardEvent) => {
    if (!isApplied.peek() || event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    undo();
  };
  const element = button({ id: "suggest", onkeydown });
  effect(() => {
    const [name, onclick] = nextStep(hint.value) ?? [];
    element.hidden = !canSuggest.value || !name;
    element.textContent = name ?? "";
    element.onclick = onclick ?? null;
  });
  return element;
}

function nextStep(current: Hint | null): [string, () => void] | undefined {
  if (isApplied.value) return [words.value.undo, undo];
  if (!isProgramCurrent.value) return;
  if (!current || current.stage === "failed") return [words.value.ask, suggest];
  if (current.stage === "searching") return [t.value.cancel, cancel];
  if (current.stage === "shown") return [words.value.apply, apply];
  if (current.stage === "told")
    return [words.value.show, () => (hint.value = { ...current, stage: "shown" })];
}

export function suggestion(): HTMLElement {
  const place = h("div", { id: "suggestion", ariaLive: "polite" });
  effect(() => {
    fill(place, ...(hint.value ? hintView(hint.value) : []));
  });
  return place;
}

function hintView(current: Hint): (HTMLElement | false)[] {
  if (isApplied.value) return [h("p", {}, words.value.applied)];
  if (current.stage === "failed")
    return [h("p", { className: "problem" }, explain(current.thrown))];
  if (current.stage === "searching") {
    const { tried, edits } = current;
    return [
      h("progress", {
        ariaLabel: words.value.searching,
        ...(edits ? { value: tried / edits } : {}),
      }),
      h("small", { ariaHidden: "true" }, words.value.searching),
    ];
  }
  if (!isProgramCurrent.value && current.stage !== "shown") return [];
  if (current.stage === "none")
    return [h("p", { className: "none" }, words.value.none(current.tried, current.edits))];
  const sentence = words.value.found(current.edit.line, current.tests);
  return [
    h("p", {}, sentence, ignoresExtraLines.value && ` ${words.value.printsAside}`),
    current.stage === "shown" && changeView(current.edit),
  ];
}

function changeView({ first, last, lines }: Edit): HTMLElement {
  const old = checked.value.split("\n").slice(first - 1, last);
  const margin = Math.min(
    ...[...old, ...lines].map((line) => line.search(/\S/)).filter((at) => at >= 0),
  );
  const [before = "", after = ""] = [old, lines].map((part) =>
    part.map((line) => line.slice(margin)).join("\n"),
  );
  const { start, tail } = differingStretch(before, after);
  const side = (tag: "del" | "ins", text: string) =>
    text !== "" &&
    h(
      tag,
      {},
      h(
        "span",
        {},
        text.slice(0, start),
        h("mark", {}, text.slice(start, text.length - tail)),
        text.slice(text.length - tail),
      ),
    );
  return h("pre", { className: "change", tabIndex: 0 }, side("del", before), side("ins", after));
}
