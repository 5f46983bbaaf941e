// Errors and notes, under the input.

import { computed, effect, signal } from "@preact/signals-core";
import { isEmbed, linkRefusal } from "../address";
import { type Message, problems } from "../engine";
import { nameProblem, text } from "../input";
import { failure, isCurrent, loaded, messages } from "../session";
import { isRefusing } from "../store/records";
import { asSentence, say, t } from "../text";
import { button, byId, fill, h } from "./dom";
import { reveal } from "./editor";

/** A problem with no place in the text. It shows until the text changes. */
export const notice = signal("");

const named = computed(() => text.value.match(/^; problem: *(\S*)/)?.[1]);

export function mountMessages(): void {
  text.subscribe(() => {
    notice.value = "";
  });
  effect(() => {
    fill(
      byId("messages"),
      linkRefusal.value && h("p", { className: "message error" }, say(linkRefusal.value)),
      notice.value && h("p", { className: "message error" }, notice.value),
      isRefusing.value && h("p", { className: "message caution" }, t.value.notSaved),
      ...list(messages.value),
      (failure.value || named.value) && !isEmbed && problemMenu(),
    );
  });
  if (!isEmbed) mountTrouble();
}

/** On a small screen the messages may be out of sight, so the first stands on the board too. */
function mountTrouble(): void {
  const element = byId("trouble");
  effect(() => {
    const [error, other] = [
      failure.value,
      linkRefusal.value ? say(linkRefusal.value) : notice.value,
    ];
    const where = error ? t.value.place(error.line, error.column) : "";
    fill(
      element,
      other || (error && `${asSentence(error.cause)}.`),
      h("small", {}, other ? t.value.dismiss : where),
    );
    element.hidden = !other && !error;
    element.classList.toggle("of-the-text", !other);
    element.onclick = () => {
      if (other) element.hidden = true;
      else if (error) reveal(error);
    };
  });
}

/** Only the first few show at once. A collection's notes are of no concern to its players. */
function list(all: Message[]): (HTMLElement | false)[] {
  const quiet = isCurrent.value && loaded.value?.isCollection;
  const shown = all
    .filter(
      ({ severity, code }) => !quiet || severity === "error" || code === "unreadable-solution",
    )
    .slice(0, 2);
  const rest = all.filter((message) => !shown.includes(message));
  const summary = shown.length > 0 ? t.value.moreMessages(rest.length) : t.value.judgeNotes;
  return [
    ...shown.map(item),
    rest.length > 0 &&
      h("details", {}, h("summary", { className: "message" }, summary), ...rest.map(item)),
  ];
}

function item(message: Message): HTMLElement {
  const { severity, line, column, cause, fix, repeats } = message;
  const where = t.value.place(line, column) + (repeats > 0 ? `, ${t.value.repeats(repeats)}` : "");
  return button(
    { className: `message ${severity}`, onclick: () => reveal(message) },
    h("small", {}, h("b", {}, t.value[severity]), ` · ${where} `),
    h("span", {}, `${asSentence(cause)}. `),
    fix && h("span", { className: "fix" }, asSentence(fix)),
  );
}

/** For a text that was taken for the wrong problem, or that could be two. */
function problemMenu(): HTMLElement {
  const options = problems.value.map(({ name, number, title }) =>
    h(
      "option",
      { value: name, selected: [name, String(number)].includes(named.value ?? "") },
      `${say(title)} (${number})`,
    ),
  );
  const menu = h(
    "select",
    { onchange: () => nameProblem(menu.value) },
    h("option", { value: "" }, t.value.bestFit),
    ...options,
  );
  return h("label", { className: "message naming" }, t.value.readAs, menu);
}
