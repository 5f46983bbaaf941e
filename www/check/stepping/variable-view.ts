// One variable, as a value, a row of items or a grid, with what has just changed marked.

import type { Collection, Recording, Value, ValueId } from "../../languages/recording";
import { facts } from "../../session";
import { button, h } from "../../ui/dom";
import { isTabbing } from "../../ui/keyboard";
import {
  cellText,
  isSame,
  itemText,
  type Path,
  pairOf,
  partOf,
  rowLengths,
  textOf,
  valueAt,
} from "./values";

const MOST_ITEMS = 40;
/** A grid is shown as far as the board and its margin reach, within these bounds. */
const [LEAST_SIDE, MOST_SIDE] = [10, 24];

export interface Actions {
  /** Goes to the line that last changed a part of the variable. */
  follow(path: Path): void;
  /** Marks a cell. Without a pair it is that of the variable itself, and with null, none. */
  point(pair: [number, number] | undefined | null): void;
}

interface Context extends Actions {
  recording: Recording;
  value: Value;
  old: Value | undefined;
}

export function variableView(
  recording: Recording,
  name: string,
  id: ValueId,
  oldId: ValueId | undefined,
  actions: Actions,
): HTMLElement {
  const [value, old] = [valueAt(recording, id), recording.values[oldId ?? -1]];
  const context = { ...actions, recording, value, old };
  const [lengths, pair] = [rowLengths(recording, value), pairOf(recording, value)];
  const isSmall =
    !("items" in value) || value.items.length === 0 || (pair && value.kind === "tuple");
  const isGrid = lengths && !isListOfPairs(context, lengths);
  const whole = partButton(context, [], pair, h("b", {}, name));
  whole.tabIndex = 0;
  whole.classList.toggle("changed", id !== oldId);
  if (isSmall) {
    if (old && id !== oldId) whole.append(h("del", {}, textOf(recording, old, 16)));
    whole.append(textOf(recording, value));
  }
  const parts = !isSmall && (isGrid ? gridView(context, lengths) : itemsView(context, value));
  const view = h("div", { className: "variable", onkeydown: moveFocus }, whole, parts);
  view.dataset.size = isSmall ? "small" : isGrid ? "tall" : "wide";
  return view;
}

function isListOfPairs({ recording, value }: Context, lengths: number[]): boolean {
  const hasBoardsShape = lengths.length === facts.peek()?.rows && facts.peek()?.columns === 2;
  return (
    !hasBoardsShape &&
    lengths.every((_, row) => pairOf(recording, partOf(recording, value, [row]) as Value))
  );
}

function partButton(
  context: Context,
  path: Path,
  pair: [number, number] | undefined | null,
  content: Node | string,
): HTMLButtonElement {
  const [point, leave] = [() => context.point(pair), () => context.point(null)];
  return button(
    {
      tabIndex: -1,
      onclick: () => context.follow(path),
      onpointerenter: point,
      onfocus: point,
      onpointerleave: leave,
      onblur: leave,
    },
    content,
  );
}

function itemsView(context: Context, collection: Collection): HTMLElement {
  const { recording, old } = context;
  const { items, keys, kind, brackets, more } = collection;
  const before = old && "items" in old ? old : undefined;
  // Where the items have shifted, as in a queue, only those that were not there are new.
  const isByPlace = kind !== "set" && !keys && before?.items.length === items.length;
  const isNew = (item: ValueId, at: number) => {
    if (isByPlace) return before?.items[at] !== item;
    if (keys) return before?.items[before.keys?.indexOf(keys[at] ?? -1) ?? -1] !== item;
    return !before?.items.includes(item);
  };
  const buttons = items.slice(0, MOST_ITEMS).map((item, at) => {
    const pair =
      pairOf(recording, valueAt(recording, keys?.[at] ?? item)) ?? pairOf(recording, collection);
    const element = partButton(
      context,
      kind === "set" ? [] : [at],
      pair ?? null,
      itemText(recording, collection, at),
    );
    element.classList.toggle("changed", Boolean(before) && isNew(item, at));
    if (kind === "list") element.title = `[${at}]`;
    return element;
  });
  const isCut = items.length + more > MOST_ITEMS;
  return h("span", { className: "items" }, brackets[0], ...buttons, isCut && "…", brackets[1]);
}

function gridView(context: Context, lengths: number[]): HTMLElement {
  const { recording, value, old } = context;
  const { rows = 0, columns = 0 } = facts.peek() ?? {};
  const reach = (side: number) => Math.min(Math.max(side + 2, LEAST_SIDE), MOST_SIDE);
  const widest = Math.max(...lengths);
  const indices = [...Array(Math.min(widest, reach(columns))).keys()];
  const cell = (row: number, column: number) => {
    const part = partOf(recording, value, [row, column]);
    if (!part) return h("td");
    const element = partButton(context, [row, column], [row, column], cellText(recording, part));
    element.title = `[${row}][${column}]`;
    element.classList.toggle(
      "changed",
      Boolean(old) && !isSame(part, partOf(recording, old, [row, column])),
    );
    return h("td", {}, element);
  };
  const numbers = indices.map((column) => h("th", {}, String(column)));
  const body = lengths
    .slice(0, reach(rows))
    .map((_, row) =>
      h("tr", {}, h("th", {}, String(row)), ...indices.map((column) => cell(row, column))),
    );
  const isCut = widest > indices.length || lengths.length > body.length;
  const size = isCut && h("caption", {}, `… ${lengths.length} × ${widest}`);
  return h("table", { className: "grid" }, size, h("tr", {}, h("td"), ...numbers), ...body);
}

/** A variable is one stop for Tab, and the arrows go through its parts. */
function moveFocus(event: KeyboardEvent): void {
  const view = event.currentTarget as HTMLElement;
  const buttons = [...view.querySelectorAll("button")];
  const across = view.querySelectorAll("tr:nth-of-type(2) button").length || 1;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.code];
  if (!by || !isTabbing.peek() || buttons.length === 1) return;
  buttons[Math.max(buttons.indexOf(event.target as HTMLButtonElement) + by, 0)]?.focus();
  event.preventDefault();
  event.stopPropagation();
}
