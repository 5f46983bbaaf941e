// The dialog with each problem's rules and legend, and the keys.

import { effect, signal } from "@preact/signals-core";
import { engine, type ProblemInfo, problems } from "../engine";
import { problem } from "../session";
import { dark } from "../settings";
import { say, t } from "../text";
import { openDialog } from "./dialog";
import { button, fill, h } from "./dom";

export function showRules(): void {
  const { rules, keysTitle, keys, privacy } = t.value;
  const chosen = signal(problem.value ?? problems.value[0]);
  const tabs = problems.value.map((one) =>
    button({ onclick: () => (chosen.value = one) }, emblem(one), say(one.title)),
  );
  const section = h("section");
  const keyItems = keys.flatMap(([names, action]) => [
    h("dt", {}, ...names.split(" ").map((name) => h("kbd", {}, name))),
    h("dd", {}, action),
  ]);
  const dialog = openDialog(
    "rules",
    rules,
    h("div", { className: "problems" }, ...tabs),
    h(
      "div",
      { className: "columns", tabIndex: 0 },
      section,
      h("section", {}, h("h3", {}, keysTitle), h("dl", {}, ...keyItems), h("p", {}, privacy)),
    ),
  );
  const stop = effect(() => {
    for (const [index, tab] of tabs.entries())
      tab.ariaPressed = String(problems.value[index] === chosen.value);
    if (chosen.value) fill(section, ...rulesOf(chosen.value));
  });
  dialog.addEventListener("close", stop);
}

function rulesOf({ name, number, title, rules, symbols, outcomes }: ProblemInfo): HTMLElement[] {
  // Symbols that mean the same, such as the digits, stand once.
  const distinct = symbols.filter(([, { en }], index) => symbols[index - 1]?.[1].en !== en);
  const legend = distinct.map(([symbol, meaning]) =>
    h("li", {}, sprite(name, symbol), h("code", {}, symbol), say(meaning)),
  );
  const marks = outcomes.map(
    ({ mark }) => mark && h("li", {}, h("i", { className: mark.tone }), say(mark.label)),
  );
  return [
    h("h3", {}, say(title), " ", h("small", {}, t.value.source(number))),
    h("p", {}, say(rules.input)),
    h("ol", {}, ...rules.steps.map((step) => h("li", {}, say(step)))),
    h("p", {}, say(rules.output)),
    h("ul", { className: "legend" }, ...legend),
    h("ul", { className: "legend" }, h("li", { className: "hint" }, t.value.marksTitle), ...marks),
  ];
}

export function emblem({ name, emblem: symbol }: ProblemInfo): HTMLCanvasElement {
  return sprite(name, symbol);
}

export function sprite(problemName: string, symbol: string): HTMLCanvasElement {
  const side = Math.round(32 * devicePixelRatio);
  const canvas = h("canvas", {
    className: "sprite",
    width: side,
    height: side,
    ariaHidden: "true",
  });
  engine().paintSymbol(canvas, problemName, symbol, dark.value);
  return canvas;
}
