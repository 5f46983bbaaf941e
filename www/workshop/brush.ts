// The edit tab: painting cells of the starting board, and changing its size.

import { effect, signal } from "@preact/signals-core";
import { engine } from "../engine";
import { change } from "../history";
import { input } from "../input";
import { goTo } from "../playback";
import { facts, game, problem } from "../session";
import { asSentence, say } from "../text";
import type { Point } from "../ui/board";
import { button, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import { sprite } from "../ui/rules";
import { toast } from "../ui/toast";
import { type Guided, mode } from "./state";
import { words } from "./words";

/** In the canvas's pixels: a quick stroke is followed in steps this short, so it skips no cell. */
const STROKE_STEP = 6;

const paint = signal("");

export function brushSection(): HTMLElement {
  mode.subscribe((current) => current === "edit" && goTo(0));
  const verdict = h("p", { id: "acceptance", role: "status" });
  effect(() => {
    const objections = mode.value === "edit" && game.value ? engine().objections() : [];
    verdict.className = objections.length > 0 ? "warning" : "accepted";
    verdict.textContent =
      objections.map((cause) => `${asSentence(cause)}.`).join(" ") || words.value.accepted;
    verdict.hidden = mode.value !== "edit";
  });
  return h(
    "div",
    { className: "editing" },
    palette(),
    stepper("rows"),
    stepper("columns"),
    verdict,
  );
}

/** These work whatever is in the field, which stays in the store. */
export function newBoards(guides: Guided[]): HTMLElement {
  const element = h("div", { id: "new-boards", role: "group" });
  effect(() => {
    const buttons = guides.map(({ title, newBoard }) => {
      const ariaLabel = `${words.value.newBoard}: ${say(title)}`;
      return button({ ariaLabel, onclick: () => input.showSample({ text: newBoard }) }, say(title));
    });
    element.ariaLabel = words.value.newBoard;
    fill(element, h("span", {}, words.value.newBoard), ...buttons);
  });
  return element;
}

function palette(): HTMLElement {
  const element = h("div", { id: "palette" });
  effect(() => {
    const { name = "", symbols = [] } = problem.value ?? {};
    if (!symbols.some(([symbol]) => symbol === paint.peek())) paint.value = symbols[1]?.[0] ?? "";
    const swatches = symbols.map(([symbol, meaning]) => {
      const onclick = () => {
        paint.value = symbol;
      };
      const swatch = button({ value: symbol, onclick }, sprite(name, symbol));
      label(swatch, say(meaning));
      return swatch;
    });
    fill(element, ...swatches);
    return effect(() => {
      for (const swatch of swatches) swatch.ariaPressed = String(swatch.value === paint.value);
    });
  });
  return element;
}

function stepper(side: "rows" | "columns"): HTMLElement {
  const resize = (grow: boolean) => () => {
    const edited = engine().withSize(side === "columns", grow);
    if (edited === undefined) toast(words.peek().cannotResize);
    else change(edited, 0);
  };
  const [name, fewer, more] = [
    h("span"),
    button({ onclick: resize(false) }, icon("minus")),
    button({ onclick: resize(true) }, icon("plus")),
  ];
  effect(() => {
    name.textContent = `${words.value[side]} ${facts.value?.[side] ?? ""}`;
    label(fewer, words.value.fewer(words.value[side]));
    label(more, words.value.more(words.value[side]));
  });
  return h(
    "div",
    { className: "row spread" },
    name,
    h("div", { className: "joined" }, fewer, more),
  );
}

/** A whole stroke is undone at once. */
export function stroke(start: Point): (to: Point) => void {
  const rows = facts.peek()?.rows;
  let [last, hasPainted] = [start, false];
  const dab = (x: number, y: number) => {
    // A collection's level gets a new wall when its own is opened, which moves it under the brush.
    const canPaint = mode.peek() === "edit" && facts.peek()?.rows === rows;
    const { cell } = (canPaint && engine().probe(x, y)) || {};
    const edited = cell && engine().withCell(cell.row, cell.column, paint.peek());
    if (!edited) return;
    change(edited, 0, hasPainted);
    hasPainted = true;
  };
  dab(...start);
  return (to) => {
    const [x, y] = last;
    const steps = Math.ceil(Math.hypot(to[0] - x, to[1] - y) / STROKE_STEP);
    last = to;
    for (let step = 1; step <= steps; step++)
      dab(x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps);
  };
}
