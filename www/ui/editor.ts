// The input field. It holds one part of a long text at a time, and edits go into the whole.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { engine, type Message } from "../engine";
import { failure, level, messages, now, playground } from "../session";
import { edit, replace, text } from "../source";
import { t } from "../text";
import { byId, fill, h, onClick } from "./dom";
import { type Part, partsOf } from "./long-text";

/** As much as a text area lays out within a frame or two. */
const MOST_LINES = 300;
const MOST_LENGTH = 30_000;

const field = byId<HTMLTextAreaElement>("input");
const firstError = computed(() => messages.value.find(({ severity }) => severity === "error"));
const parts = computed(() => partsOf(text.value, MOST_LINES, MOST_LENGTH));
/** Where in `whole` the field's text stands. */
const shown = signal({ whole: "", start: 0, end: 0, line: 0 });
const shownIndex = computed(() =>
  parts.value.findLastIndex(({ start }) => start <= shown.value.start),
);

export function mountEditor(): void {
  mountTyping();
  field.addEventListener("scroll", decorate);
  new ResizeObserver(decorate).observe(field);
  onClick("previous-part", () => showPart(parts.value.at(shownIndex.value - 1)));
  onClick("next-part", () => showPart(parts.value[shownIndex.value + 1] ?? parts.value[0]));

  // Writing typed text back would move the caret and break the field's undo.
  text.subscribe((whole) => whole !== shown.peek().whole && showPart(parts.peek()[0]));
  level.subscribe(followGame);
  effect(() => {
    field.placeholder = t.value.placeholder;
    field.ariaInvalid = String(Boolean(firstError.value));
    byId("parts").hidden = shown.value.end - shown.value.start === shown.value.whole.length;
    byId("part").textContent = t.value.partOf(shownIndex.value + 1, parts.value.length);
    decorate();
  });
}

/** Selecting all of the field stands for selecting all of the text. */
function mountTyping(): void {
  const allSelected = () => field.selectionEnd - field.selectionStart === field.textLength;
  const spliced = (value: string) => {
    const { whole, start, end } = shown.peek();
    return whole.slice(0, start) + value + whole.slice(end);
  };
  let replacesAll = false;
  field.addEventListener("beforeinput", () => {
    replacesAll = allSelected() && (field.textLength > 0 || text.peek() === "");
  });
  field.addEventListener("input", () => {
    const { start, line } = replacesAll ? { start: 0, line: 0 } : shown.peek();
    const whole = replacesAll ? field.value : spliced(field.value);
    batch(() => {
      shown.value = { whole, start, end: start + field.textLength, line };
      (replacesAll ? replace : edit)(whole);
    });
  });
  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    if (pasted.length <= MOST_LENGTH && pasted.split("\n").length <= MOST_LINES) return;
    event.preventDefault();
    if (allSelected()) replace(pasted);
    else
      edit(
        spliced(
          field.value.slice(0, field.selectionStart) +
            pasted +
            field.value.slice(field.selectionEnd),
        ),
      );
  });
  for (const type of ["copy", "cut"] as const) {
    field.addEventListener(type, (event) => {
      if (!allSelected() || byId("parts").hidden) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text.peek());
      if (type === "cut") replace("");
    });
  }
}

function showPart(part: Part | undefined): void {
  if (!part) return;
  field.value = text.peek().slice(part.start, part.end);
  field.setSelectionRange(0, 0);
  field.scrollTo(0, 0);
  shown.value = { ...part, whole: text.peek() };
}

let followed = 0;

/** Scrolls to the selected game of several, unless the user is at work in the field. */
function followGame(): void {
  const [game, previous] = [now.peek()?.game ?? 0, followed];
  followed = game;
  if (game + previous === 0 || failure.peek() || document.activeElement === field) return;
  const start = engine.levelStart(playground, text.peek());
  bringIn(start);
  const line = field.value.slice(0, start - shown.peek().start).split("\n").length - 1;
  field.scrollTo(0, line * metrics().lineHeight);
}

function bringIn(offset: number): void {
  const { whole, start, end } = shown.peek();
  if (whole !== text.peek() || offset < start || offset >= end)
    showPart(parts.peek().findLast((part) => part.start <= offset));
}

/** Selects a message's place, and scrolls to it. */
export function reveal(message: Message): void {
  const { start, end } = locate(message);
  bringIn(start);
  field.focus();
  field.setSelectionRange(start - shown.value.start, end - shown.value.start);
  const { lineHeight, characterWidth } = metrics();
  field.scrollTo(
    lineUpTo(start).length * characterWidth - field.clientWidth / 2,
    (message.line - shown.value.line) * lineHeight - field.clientHeight / 2,
  );
}

/** The engine counts lines and code points, and the field counts UTF-16 units. */
function locate({ line, column, length }: Message): { start: number; end: number } {
  const whole = text.peek();
  const part = parts.peek().findLast((candidate) => candidate.line < line - 1) ?? parts.peek()[0];
  let at = part.start;
  for (let passed = part.line; passed < line - 1; passed++) at = whole.indexOf("\n", at) + 1;
  const skip = (points: number) => {
    for (let left = points; left > 0 && at < whole.length; left--)
      at += (whole.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return at;
  };
  return { start: skip(column - 1), end: skip(length) };
}

/** What the field shows of the line before this place in the whole text. */
function lineUpTo(offset: number): string {
  const before = field.value.slice(0, offset - shown.peek().start);
  return before.slice(before.lastIndexOf("\n") + 1);
}

function metrics(): { lineHeight: number; characterWidth: number } {
  const { lineHeight, fontSize } = getComputedStyle(field);
  return {
    lineHeight: Number.parseFloat(lineHeight),
    characterWidth: 0.6 * Number.parseFloat(fontSize),
  };
}

const faultPlace = computed(() => text.value && firstError.value && locate(firstError.value));

/** Only the lines in view are numbered. */
function decorate(): void {
  const { lineHeight } = metrics();
  const { start, end, line: linesAbove } = shown.peek();
  const [error, place] = [firstError.peek(), faultPlace.peek()];
  const first = Math.floor(field.scrollTop / lineHeight);
  const last = Math.min(
    first + field.clientHeight / lineHeight + 1,
    field.value.split("\n").length,
  );
  const numbers = byId("line-numbers");
  const number = (line: number) =>
    h(place && line === error?.line ? "mark" : "span", {}, `${line}\n`);
  fill(
    numbers,
    ...Array.from({ length: last - first }, (_, index) => number(linesAbove + first + index + 1)),
  );
  numbers.style.translate = `0 ${first * lineHeight - field.scrollTop}px`;

  const fault = byId("fault");
  fault.hidden = !place || place.start < start || place.start > end;
  if (error && place && !fault.hidden) {
    fill(
      fault,
      lineUpTo(place.start),
      h("mark", {}, field.value.slice(place.start - start, place.end - start) || " "),
    );
    fault.style.translate = `${-field.scrollLeft}px ${(error.line - 1 - linesAbove) * lineHeight - field.scrollTop}px`;
  }
}
