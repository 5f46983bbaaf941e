// The input field: its line numbers, and the mark under an error.

import { computed, effect } from "@preact/signals-core";
import type { Message } from "../engine";
import { messages } from "../session";
import { edit, replace, text } from "../source";
import { t } from "../text";
import { byId, fill, h } from "./dom";

const field = byId<HTMLTextAreaElement>("input");
const firstError = computed(() => messages.value.find(({ severity }) => severity === "error"));

export function mountEditor(): void {
  let replacesAll = false;
  field.addEventListener("beforeinput", () => {
    replacesAll = field.selectionEnd - field.selectionStart === field.textLength;
  });
  field.addEventListener("input", () => (replacesAll ? replace : edit)(field.value));
  field.addEventListener("scroll", decorate);
  new ResizeObserver(decorate).observe(field);

  effect(() => {
    // Writing the same text back would move the caret and break the field's undo.
    if (field.value !== text.value) {
      field.value = text.value;
      field.scrollTo(0, 0);
    }
  });
  effect(() => {
    field.placeholder = t.value.placeholder;
    field.ariaInvalid = String(Boolean(firstError.value));
    text.value;
    decorate();
  });
}

/** Selects a message's place, and scrolls to it. */
export function reveal(message: Message): void {
  const { lineStart, before, marked } = locate(message);
  const start = lineStart + before.length;
  field.focus();
  field.setSelectionRange(start, start + marked.length);
  const { lineHeight, characterWidth } = metrics();
  field.scrollTo(
    before.length * characterWidth - field.clientWidth / 2,
    message.line * lineHeight - field.clientHeight / 2,
  );
}

/** The engine counts code points, and the field counts UTF-16 units. */
function locate({ line, column, length }: Message): {
  lineStart: number;
  before: string;
  marked: string;
} {
  const lines = field.value.split("\n", line);
  const symbols = [...(lines.pop() ?? "")];
  return {
    lineStart: lines.reduce((sum, earlier) => sum + earlier.length + 1, 0),
    before: symbols.slice(0, column - 1).join(""),
    marked: symbols.slice(column - 1, column - 1 + length).join(""),
  };
}

function metrics(): { lineHeight: number; characterWidth: number } {
  const { lineHeight, fontSize } = getComputedStyle(field);
  return {
    lineHeight: Number.parseFloat(lineHeight),
    characterWidth: 0.6 * Number.parseFloat(fontSize),
  };
}

/** Only the lines in view are numbered. */
function decorate(): void {
  const { lineHeight } = metrics();
  const error = firstError.peek();
  const first = Math.floor(field.scrollTop / lineHeight);
  const last = Math.min(
    first + field.clientHeight / lineHeight + 1,
    field.value.split("\n").length,
  );
  const numbers = byId("line-numbers");
  const number = (line: number) => h(line === error?.line ? "mark" : "span", {}, `${line}\n`);
  fill(numbers, ...Array.from({ length: last - first }, (_, index) => number(first + index + 1)));
  numbers.style.translate = `0 ${first * lineHeight - field.scrollTop}px`;

  const fault = byId("fault");
  fault.hidden = !error || field.value === "";
  if (error) {
    const { before, marked } = locate(error);
    fill(fault, before, h("mark", {}, marked || " "));
    fault.style.translate = `${-field.scrollLeft}px ${(error.line - 1) * lineHeight - field.scrollTop}px`;
  }
}
