// The examples menu, the rules, and the language and theme switches.

import { effect } from "@preact/signals-core";
import { problems } from "../engine";
import { showExample } from "../input";
import { dark, language, theme } from "../settings";
import { showShare } from "../share/dialog";
import { say, t } from "../text";
import { openDialog } from "./dialog";
import { button, byId, h, onClick } from "./dom";
import { emblem, showRules } from "./rules";

export function mountHeader(): void {
  onClick("show-examples", showExamples);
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
}

function showExamples(): void {
  const item = (title: string, choose: () => void) => {
    const onclick = () => {
      choose();
      dialog.close();
      byId("board").focus();
    };
    return button({ className: "quiet", onclick }, title);
  };
  const groups = problems.value.map((problem) => {
    const heading = h(
      "h3",
      {},
      emblem(problem),
      say(problem.title),
      h("small", {}, String(problem.number)),
    );
    const items = problem.examples.map(({ title, text }) =>
      item(say(title), () => showExample(text)),
    );
    return h("section", {}, heading, ...items);
  });
  const dialog = openDialog("examples", t.value.examples, ...groups);
}
