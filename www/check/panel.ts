// The "check my code" panel. It takes the place of the input, so the board stays in view.

import { computed, effect, untracked } from "@preact/signals-core";
import { engine } from "../engine";
import { unsaved } from "../saved";
import { say, t } from "../text";
import { bindSelect, button, byId, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import { codeField, ODD_SPACES } from "./code-field";
import { otherLanguagesView } from "./other-languages";
import { code, hidesOwn, programLanguage, programRules, toggleExample } from "./program";
import type { Language } from "./sandbox";
import { cancel, search, status } from "./search";
import { openFault, statusView } from "./verdict";
import { words } from "./words";

export function mountPanel(close: () => void): void {
  const other = h("div", { className: "other" });
  const runnable = h(
    "div",
    { className: "runnable" },
    codeField(code, programLanguage),
    warnings(),
    actions(),
    outcome(),
  );
  fill(byId("checker"), bar(close), runnable, other);
  effect(() => {
    byId("checker").ariaLabel = words.value.title;
    runnable.hidden = programLanguage.value === "other";
    fill(other, runnable.hidden && otherLanguagesView(programRules.value, close)).hidden =
      !runnable.hidden;
  });
  // A verdict on one game or language says nothing about another.
  programRules.subscribe(cancel);
  programLanguage.subscribe(cancel);
}

function bar(close: () => void): HTMLElement {
  const [title, rules, language] = [h("h2"), h("select"), h("select")];
  const closer = button({ className: "quiet", onclick: close }, icon("close"));
  effect(() => {
    const option = (value: string, name: string) => h("option", { value }, name);
    title.textContent = words.value.title;
    fill(
      rules,
      ...Object.keys(t.value.rulesOf).map((name) => option(name, say(engine.legend(name).title))),
    );
    fill(
      language,
      option("python", "Python"),
      option("javascript", "JavaScript"),
      option("other", words.value.other),
    );
    [rules.value, language.value] = [programRules.peek(), programLanguage.peek()];
    label(rules, words.value.game);
    label(language, words.value.language);
    label(closer, t.value.close);
  });
  bindSelect(rules, programRules, String);
  bindSelect(language, programLanguage, String);
  return h(
    "div",
    { className: "bar" },
    title,
    h("div", { className: "choices" }, rules, language),
    closer,
  );
}

function warnings(): HTMLElement {
  const place = h("div", { ariaLive: "polite" });
  const fix = () => {
    code.value = code.value.replace(ODD_SPACES, (_, invisible) => (invisible ? "" : " "));
  };
  effect(() => {
    const odd = [...code.value.matchAll(ODD_SPACES)];
    const line = code.value.slice(0, odd[0]?.index).split("\n").length;
    fill(
      place,
      odd.length > 0 &&
        h(
          "div",
          { className: "warning" },
          h("p", {}, words.value.oddSpaces(odd.length, line)),
          button({ onclick: fix }, words.value.fixSpaces),
        ),
      unsaved.value.includes("program") && h("p", { className: "warning" }, words.value.notSaved),
    );
  });
  return place;
}

function actions(): HTMLElement {
  const busy = computed(() => ["starting", "downloading", "running"].includes(status.value.stage));
  const start = () => search(code.value, programLanguage.value as Language, programRules.value);
  const run = button({
    id: "find-bug",
    className: "primary",
    onclick: () => (busy.value ? cancel() : start()),
  });
  const onclick = () => {
    cancel();
    toggleExample();
  };
  const example = button({ className: "quiet", onclick });
  effect(() => {
    run.textContent = busy.value ? t.value.cancel : words.value.run;
    run.disabled = !busy.value && code.value.trim() === "";
    example.textContent = hidesOwn.value ? words.value.undoExample : words.value.example;
  });
  return h("div", { className: "row spread actions" }, run, example);
}

function outcome(): HTMLElement {
  const place = h("div", { id: "verdict", ariaLive: "polite" });
  effect(() => {
    fill(place, statusView(status.value));
  });
  status.subscribe((current) => {
    if (current.stage !== "done") return;
    const { fault } = current.report;
    if (fault) untracked(() => openFault(fault));
    place.scrollIntoView({ block: "nearest" });
  });
  return place;
}
