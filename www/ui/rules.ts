// The dialog with both games' rules and legends, the timeline's marks and the keys.

import { engine, problemNamed } from "../engine";
import { dark } from "../settings";
import { say, t } from "../text";
import { openDialog } from "./dialog";
import { h } from "./dom";

export function showRules(): void {
  const { rules, rulesOf, marksTitle, marks, keysTitle, keys, privacy } = t.value;
  const games = Object.entries(rulesOf).map(([name, { source, format, steps, answer }]) => {
    const { title = { en: name, ko: name }, symbols = [] } = problemNamed(name) ?? {};
    const legend = symbols.map(([symbol, meaning]) =>
      h("li", {}, sprite(name, symbol), h("code", {}, symbol), say(meaning)),
    );
    return h(
      "section",
      {},
      h("h3", {}, say(title), " ", h("small", {}, source)),
      h("p", {}, format),
      h("ol", {}, ...steps.map((step) => h("li", {}, step))),
      h("p", {}, answer),
      h("ul", { className: "legend" }, ...legend),
    );
  });
  const markItems = Object.entries(marks).map(([outcome, name]) =>
    h("li", {}, h("i", { className: `mark-${outcome}` }), name),
  );
  const keyItems = keys.flatMap(([names, action]) => [
    h("dt", {}, ...names.split(" ").map((name) => h("kbd", {}, name))),
    h("dd", {}, action),
  ]);
  const content = h(
    "div",
    { className: "columns", tabIndex: 0 },
    ...games,
    h("section", {}, h("h3", {}, keysTitle), h("dl", {}, ...keyItems)),
    h(
      "section",
      {},
      h("h3", {}, marksTitle),
      h("ul", { className: "legend" }, ...markItems),
      h("p", {}, privacy),
    ),
  );
  openDialog("rules", rules, content);
}

export function sprite(rules: string, symbol: string): HTMLCanvasElement {
  const side = Math.round(32 * devicePixelRatio);
  const canvas = h("canvas", {
    className: "sprite",
    width: side,
    height: side,
    ariaHidden: "true",
  });
  engine().paintSymbol(canvas, rules, symbol, dark.value);
  return canvas;
}
