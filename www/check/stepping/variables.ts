// The card with the variables after the step, and the output so far.

import { effect } from "@preact/signals-core";
import type { Recording, Step, Variable } from "../../languages/recording";
import { loaded } from "../../session";
import { t } from "../../text";
import { fill, h } from "../../ui/dom";
import { checked } from "../search";
import { words as checkWords } from "../words";
import { boardMenu, pointedAt } from "./board-view";
import { earlier } from "./navigation";
import { goToChange, index, opened, step } from "./state";
import { integerOf, textOf, valueAt } from "./values";
import { variableView } from "./variable-view";
import { words } from "./words";

const MOST_OUTPUT = 4000;
/** Rows and columns, as programs name them where they never index a grid with both. */
const USUAL_PAIRS = ["r c", "y x", "nr nc", "ny nx", "row col"].map((pair) => pair.split(" "));

/** The views of the last step. Most variables look the same at the next. */
let views = new Map<string, HTMLElement>();
const [locals, globals] = [h("div", { className: "scope" }), h("div", { className: "scope" })];

export function variablesCard(): HTMLElement {
  const [title, advice, output] = [
    h("h2"),
    h("small"),
    h("pre", { id: "output-so-far", tabIndex: 0 }),
  ];
  const list = h("div", { id: "variables", tabIndex: 0, role: "group" });
  const card = h(
    "section",
    { id: "inspector", className: "card" },
    h("div", { className: "bar" }, title, advice, boardMenu()),
    h(
      "div",
      { className: "panes" },
      list,
      h("div", { className: "outputs" }, output, rightOutput()),
    ),
  );
  opened.subscribe(() => views.clear());
  effect(() => {
    card.ariaLabel = list.ariaLabel = title.textContent = words.value.variables;
    advice.textContent = words.value.clickValue;
    card.hidden = !opened.value;
  });
  effect(() => {
    const [recording, current] = [opened.value?.recording, step.value];
    pointedAt.value = null;
    if (!recording || !current) return;
    const hadFocus = list.contains(document.activeElement);
    arrange(list, groups(recording, current));
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
    fill(
      output,
      h("small", {}, words.value.outputSoFar),
      outputSoFar(recording, current) || words.value.nothingYet,
    );
    requestAnimationFrame(() => reveal(list, output));
  });
  return card;
}

/** The verdict is out of view while stepping, so this says what the run should come to. */
function rightOutput(): HTMLElement {
  const place = h("pre", { id: "right-output", tabIndex: 0 });
  effect(() => {
    const right = opened.value && loaded.value?.output?.slice(0, MOST_OUTPUT);
    fill(place, h("small", {}, t.value.byTheRules), right || checkWords.value.nothing);
  });
  return place;
}

/** Leaves in place what is there already, since laying out a grid again is slow. */
function arrange(parent: HTMLElement, children: HTMLElement[]): HTMLElement {
  for (const child of [...parent.children]) {
    if (!children.includes(child as HTMLElement)) child.remove();
  }
  for (const [at, child] of children.entries()) {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  }
  return parent;
}

function reveal(list: HTMLElement, output: HTMLElement): void {
  const changed =
    list.querySelector<HTMLElement>(".grid .changed") ??
    list.querySelector<HTMLElement>(".changed");
  const [place, frame] = [changed?.getBoundingClientRect(), list.getBoundingClientRect()];
  if (place && (place.top < frame.top || place.bottom > frame.bottom)) {
    list.scrollTop += place.top - frame.top - (frame.height - place.height) / 2;
  }
  output.scrollTop = output.scrollHeight;
}

function outputSoFar({ run, steps }: Recording, current: Step): string {
  const isLast = current === steps.at(-1);
  const text = isLast ? run.output + run.errors : run.output.slice(0, current.printed);
  return text.length > MOST_OUTPUT ? `…${text.slice(-MOST_OUTPUT)}` : text;
}

function groups(recording: Recording, current: Step): HTMLElement[] {
  const [known, at] = [views, index.peek()];
  views = new Map();
  const view = (variable: Variable, isLocal: boolean) => {
    const [name, id] = variable;
    const old = earlier(recording, { variable, at, isLocal })?.variable[1];
    const key = [name, isLocal, id, old].join();
    const element =
      known.get(key) ?? variableView(recording, name, id, old, actionsOn(name, isLocal));
    views.set(key, element);
    return element;
  };
  const group = (title: string | false, scope: number, isLocal: boolean) => {
    const elements = (recording.scopes[scope] ?? []).map((variable) => view(variable, isLocal));
    const sorted = ["small", "wide", "tall"].flatMap((size) =>
      elements.filter(({ dataset }) => dataset.size === size),
    );
    const heading = title ? [h("h3", {}, title)] : [];
    return sorted.length > 0 ? [arrange(isLocal ? locals : globals, [...heading, ...sorted])] : [];
  };
  const isInCall = current.depth > 0;
  const result =
    current.result !== undefined && textOf(recording, valueAt(recording, current.result));
  const all = [
    ...(result ? [h("p", { className: "result" }, words.value.returns(current.name, result))] : []),
    ...group(words.value.inCall(current.name, current.depth), current.locals, true),
    ...group(isInCall && words.value.globals, current.globals, false),
  ];
  return all.length > 0 ? all : [h("p", { className: "hint" }, words.value.noVariables)];
}

/** A view outlives its step, so these look the variable up when they are called. */
function actionsOn(name: string, isLocal: boolean) {
  return {
    follow(path: number[]): void {
      const scope =
        opened.peek()?.recording.scopes[step.peek()?.[isLocal ? "locals" : "globals"] ?? -1];
      const variable = scope?.find(([other]) => other === name);
      if (variable) goToChange({ variable, at: index.peek(), isLocal }, path);
    },
    point(pair: [number, number] | undefined | null): void {
      pointedAt.value = pair === undefined ? pairWith(name) : pair;
    },
  };
}

/** Two numbers are a row and a column if the program uses them so, as in `board[x][y]`. */
function pairWith(name: string): [number, number] | null {
  const [recording, current] = [opened.peek()?.recording, step.peek()];
  if (!recording || !current) return null;
  const variables = [current.locals, current.globals].flatMap(
    (scope) => recording.scopes[scope] ?? [],
  );
  const integer = (wanted?: string) =>
    integerOf(recording.values[variables.find(([other]) => other === wanted)?.[1] ?? -1]);
  const used = [...checked.peek().matchAll(/\[(\w+)\]\[(\w+)\]|\((\w+), ?(\w+)\)/g)]
    .sort((a, b) => Number(Boolean(b[1])) - Number(Boolean(a[1])))
    .map((match) => match.slice(1).filter(Boolean));
  for (const pair of [...used, ...USUAL_PAIRS].filter((pair) => pair.includes(name))) {
    const [row, column] = pair.map(integer);
    if (row !== undefined && column !== undefined) return [row, column];
  }
  return null;
}
