// Finding the step that gave a variable, or a part of one, the value that it has.

import type { Id } from "../languages/recording";
import type { Collection, Replay, Value } from "./replay";
import { find, type Named, type Slot, variablesIn, visibleVariables } from "./slots";
import { argumentNames, type Code } from "./syntax";
import { isSame, type Path, partOf } from "./values";

/** Of the containers inside a value, this many are looked into. */
const MOST_LOOKED_INTO = 3000;

export interface Origin {
  step: number;
  /** The value may have had another name there, as an argument has. */
  name: string;
  value: Value;
  old?: Value;
  /** The function that it was worked out for, if it is an argument and no variable. */
  passedTo?: string;
}

export function originOf(replay: Replay, code: Code, slot: Slot, at: number): Origin | undefined {
  const named = find(replay, slot, at);
  if (!named) return;
  const { name, value } = named;
  const { holder, index, rest } = lastHolder(replay, named, at);
  const { step, old } = lastWrite(replay, holder.id, index, rest, at);
  const within = lastChangedWithin(replay, value, at);
  if (within > step && "items" in value)
    return { step: within, name, value, old: replay.value(value.id, within - 1) };

  const callee = replay.recording.calls.find(({ scope }) => scope === holder.id);
  const isPassed = callee && callee.caller >= 0 && callee.madeAt === step && callee.parameters > 0;
  if (!isPassed) return { step, name, value, old };
  const names = argumentNames(code, replay.step(step)?.line ?? 0, callee.name);
  const parameters = variablesIn(replay, callee.scope, step).map(({ variable }) => variable);
  if (["self", "this"].includes(parameters[0] ?? "") && parameters.length > names.length)
    parameters.shift();
  const passed = parameters.length === names.length && names[parameters.indexOf(slot.variable)];
  const argument = visibleVariables(replay, step).find(({ variable }) => variable === passed);
  const isIt = argument && isSame(partOf(argument.value, slot.path), value);
  const earlier = isIt && originOf(replay, code, { ...argument, path: slot.path }, step);
  return earlier || { step, name, value, passedTo: callee.name };
}

/** The innermost container on the way to a value that can change, and the way on from its item. */
function lastHolder(replay: Replay, { scope, variable, path }: Named, at: number) {
  const position = variablesIn(replay, scope, at).findIndex(({ name }) => name === variable);
  const whole = [position, ...path];
  let found = { holder: replay.value(scope, at) as Collection, index: position, rest: path };
  let value: Value | undefined = found.holder;
  for (const [depth, index] of whole.entries()) {
    if (value && "items" in value && value.isMutable)
      found = { holder: value, index, rest: whole.slice(depth + 1) };
    value = partOf(value, [index]);
  }
  return found;
}

/** The step at which an item, or the part `rest` of it, last became another. */
function lastWrite(
  replay: Replay,
  id: Id,
  index: number,
  rest: Path,
  at: number,
): { step: number; old?: Value } {
  const isKeyed = Boolean((replay.value(id, at) as Collection).keys);
  /** Where the item stands among the container's entries, as each change is undone. */
  let entry = isKeyed ? 2 * index + 1 : index;
  let afterStep = { step: at + 1, entry };
  /** A step that only wrote the same value again, whose further changes then do not matter. */
  let passed = at + 1;
  for (const { step, at: start, gone, come } of replay.changesOf(id, at)) {
    if (step >= passed) continue;
    if (step !== afterStep.step) afterStep = { step, entry };
    if (entry >= start + come.length) entry += gone - come.length;
    else if (entry >= start) {
      const now = replay.value(id, step) as Collection;
      const before = replay.value(id, step - 1) as Collection;
      const indexNow = isKeyed ? afterStep.entry >> 1 : afterStep.entry;
      const indexBefore = gone === 0 ? -1 : counterpart(before, now, indexNow);
      const old = partOf(before, [indexBefore, ...rest]);
      if (!isIdentical(old, partOf(now, [indexNow, ...rest]))) return { step, old };
      entry = isKeyed ? 2 * indexBefore + 1 : indexBefore;
      passed = step;
    }
  }
  return { step: 0 };
}

/** Where an item stood before a step, or -1 if it is new. */
export function counterpart(before: Collection, now: Collection, index: number): number {
  if (now.keys) return before.keys?.indexOf(now.keys[index] ?? -1) ?? -1;
  // Where the items have shifted, as in a queue, an item is known by its value.
  const isByIndex = now.kind !== "set" && before.items.length === now.items.length;
  return isByIndex ? index : before.items.indexOf(now.items[index] ?? -1);
}

function isIdentical(one: Value | undefined, other: Value | undefined): boolean {
  return one && other && "items" in one && "items" in other
    ? one.id === other.id
    : isSame(one, other);
}

/** The last step that changed anything inside a value, or -1. */
export function lastChangedWithin(replay: Replay, value: Value, at: number): number {
  const seen = new Set("items" in value ? [value.id] : []);
  let latest = -1;
  for (const id of seen) {
    latest = Math.max(latest, replay.lastChanged(id, at));
    if (seen.size > MOST_LOOKED_INTO) continue;
    const { items } = replay.value(id, at) as Collection;
    // A row of numbers is all numbers, and there may be a million of those.
    const isPlain =
      items.length > 20 && [items[0], items.at(-1)].every((item) => isNumber(replay, item));
    for (const item of isPlain ? [] : items) if (replay.isContainer(item)) seen.add(item);
  }
  return latest;
}

function isNumber(replay: Replay, id: Id | undefined): boolean {
  const value = replay.value(id, 0);
  return "text" in value && !Number.isNaN(Number(value.text));
}
