// Errors and notes, under the input.

import { effect, signal } from "@preact/signals-core";
import { linkRefusal } from "../address";
import type { Message } from "../engine";
import { text } from "../input";
import { isCurrent, loaded, messages } from "../session";
import { isRefusing } from "../store/records";
import { asSentence, say, t } from "../text";
import { button, byId, fill, h } from "./dom";
import { reveal } from "./editor";

/** A problem with no place in the text. It shows until the text changes. */
export const notice = signal("");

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
    );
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
