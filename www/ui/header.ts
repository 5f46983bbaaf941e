// The examples menu, the rules, and the language and theme switches.

import { effect } from "@preact/signals-core";
import { engine } from "../engine";
import { EXAMPLES } from "../examples";
import { dark, language, theme } from "../settings";
import { showShare } from "../share/dialog";
import { borrow, earlier, replace } from "../source";
import { say, t } from "../text";
import { button, byId, fill, h, onClick } from "./dom";
import { showRules } from "./rules";

export function mountHeader(): void {
  onClick("show-rules", showRules);
  onClick("share", showShare);
  onClick("language", () => {
    language.value = language.value === "ko" ? "en" : "ko";
  });
  onClick("theme", () => {
    theme.value = dark.value ? "light" : "dark";
  });
  effect(() => {
    byId("language").lang = language.value === "ko" ? "en" : "ko";
    byId("theme").ariaPressed = String(dark.value);
  });
  effect(fillExamples);
}

function fillExamples(): void {
  const menu = byId("examples");
  const item = (title: string, choose: () => void) => {
    const onclick = () => {
      choose();
      menu.hidePopover();
      byId("board").focus();
    };
    return button({ className: "quiet", onclick }, title);
  };
  const group = (title: string, items: Node[]) =>
    items.length > 0 && h("section", {}, h("h2", {}, title), ...items);

  const examplesOf = (rules: string) =>
    EXAMPLES.filter((example) => example.rules === rules).map((example) =>
      item(say(example.title), () => borrow(example.text)),
    );
  const preview = (text: string) => text.slice(0, 80).replace(/\s+/g, " ");
  fill(
    menu,
    ...Object.keys(t.value.rulesOf).map((rules) =>
      group(say(engine.legend(rules).title), examplesOf(rules)),
    ),
    group(
      t.value.earlierInputs,
      earlier.value.map((text) => item(preview(text), () => replace(text))),
    ),
  );
}
