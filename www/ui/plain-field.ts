// The text area, its line numbers, and the mark on an error.

import { effect } from "@preact/signals-core";
import { givesWayTo, input, text, withPlainLineEnds } from "../input";
import { differingStretch } from "../stretch";
import { t } from "../text";
import { byId, fill, h } from "./dom";
import { edited, fault, isLong, isTextLong, replacesSample, spotlight } from "./editor";

/** What shows of a long text until its own field has loaded. */
const PREVIEW_LENGTH = 2000;

const field = byId<HTMLTextAreaElement>("input");

export function mountPlainField(): void {
  if (field.value !== "") input.begin({ text: field.value });
  mountTyping();
  field.addEventListener("scroll", alignDecorations);

  let generation = 0;
  effect(() => {
    const shown = isTextLong.value ? text.value.slice(0, PREVIEW_LENGTH) : text.value;
    const isAnother = generation !== input.generation.value;
    generation = input.generation.value;
    // Writing typed text back would move the caret and break the field's undo.
    if (field.value !== shown) {
      const [left, top] = isAnother ? [0, 0] : [field.scrollLeft, field.scrollTop];
      field.value = shown;
      field.setSelectionRange(0, 0);
      field.scrollTo(left, top);
    }
    field.ariaInvalid = String(Boolean(fault.value));
    decorate();
  });
  effect(() => {
    field.placeholder = t.value.placeholder;
  });
  spotlight.subscribe((wanted) => {
    if (!wanted || isTextLong.value) return;
    const { line, before } = lineAt(wanted.start);
    const { lineHeight, fontSize } = getComputedStyle(field);
    const [x, y] = [
      before.length * 0.6 * Number.parseFloat(fontSize),
      line * Number.parseFloat(lineHeight),
    ];
    if (!wanted.selects) return field.scrollTo(0, y);
    field.focus();
    field.setSelectionRange(wanted.start, wanted.end);
    field.scrollTo(x - field.clientWidth / 2, y - field.clientHeight / 2);
  });
}

function mountTyping(): void {
  const selected = () => field.selectionEnd - field.selectionStart;
  let replaced = 0;
  field.addEventListener("beforeinput", (event) => {
    replaced = selected();
    // The preview of a long text can be replaced whole, and no more.
    if (isTextLong.peek() && replaced < field.textLength) event.preventDefault();
  });
  field.addEventListener("input", () => {
    const old = text.peek();
    const { start, tail } = differingStretch(old, field.value);
    const removed = isTextLong.peek() ? old.length : Math.max(replaced, old.length - start - tail);
    replaced = 0;
    edited(field.value, removed, field.selectionEnd);
  });
  field.addEventListener(
    "drop",
    (event) => replacesSample(event.dataTransfer) && event.preventDefault(),
  );
  field.addEventListener("paste", (event) => {
    const pasted = withPlainLineEnds(event.clipboardData?.getData("text/plain") ?? "");
    if (pasted === "") return;
    if (!isLong(pasted) && !isTextLong.peek()) {
      // Left to the browser, the paste can be undone.
      if (givesWayTo(pasted)) field.select();
      return;
    }
    // Laying out a long text here would take seconds.
    event.preventDefault();
    const { value, selectionStart: start, selectionEnd: end } = field;
    if (isTextLong.peek() || givesWayTo(pasted)) edited(pasted, text.peek().length, 0);
    else edited(value.slice(0, start) + pasted + value.slice(end), selected(), start);
  });
}

/** The index of the line that holds a place, and its text up to there. */
function lineAt(offset: number): { line: number; before: string } {
  const lines = field.value.slice(0, offset).split("\n");
  return { line: lines.length - 1, before: lines.at(-1) ?? "" };
}

function decorate(): void {
  const span = isTextLong.value ? undefined : fault.value;
  const faulty = span && lineAt(span.start);
  const numbers = field.value
    .split("\n")
    .map((_, line) => h(line === faulty?.line ? "mark" : "span", {}, `${line + 1}\n`));
  fill(byId("line-numbers"), ...numbers);
  fill(
    byId("fault"),
    faulty && "\n".repeat(faulty.line) + faulty.before,
    span && h("mark", {}, field.value.slice(span.start, span.end) || " "),
  );
  // A paste scrolls the field away and back again, which fires no event.
  requestAnimationFrame(alignDecorations);
}

function alignDecorations(): void {
  byId("line-numbers").style.translate = `0 ${-field.scrollTop}px`;
  byId("fault").style.translate = `${-field.scrollLeft}px ${-field.scrollTop}px`;
}
