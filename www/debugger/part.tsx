// The button that shows one value, and leads to the line that made it.

import type { ComponentChildren } from "preact";
import { Button, classes, IconButton, type IconName } from "../ui";
import type { Value } from "./replay";
import type { Named, Slot } from "./slots";
import type { Debugger } from "./state";
import type { Pair } from "./values";

/** A value after the step, and what was in its place before. */
export interface Shown {
  named: Named;
  old: Value | undefined;
}

interface Props {
  debug: Debugger;
  slot: Slot;
  /** The cell to mark while it is pointed at. */
  pair: Pair | undefined;
  isChanged: boolean;
  title?: string;
  tabIndex?: number;
  children: ComponentChildren;
}

export function Part({ debug, slot, pair, isChanged, ...props }: Props) {
  const pointAt = (cell?: Pair) => () => (debug.pointedAt.value = cell);
  return (
    <Button
      tabIndex={-1}
      class={classes(isChanged && "changed")}
      onClick={() => debug.goToChange(slot)}
      onPointerEnter={pointAt(pair)}
      onFocus={pointAt(pair)}
      onPointerLeave={pointAt(undefined)}
      onBlur={pointAt(undefined)}
      {...props}
    />
  );
}

/** For an item whose text is not all of it. */
export function Opener({ debug, name }: { debug: Debugger; name: string }) {
  return (
    <Toggle icon="down" label={debug.words.openValue(name)} names={debug.opened} name={name} />
  );
}

type ToggleProps = { icon: IconName; label: string; names: Debugger["opened"]; name: string };

/** Puts a name into a set of the debugger's, or takes it out. */
export function Toggle({ names, name, ...props }: ToggleProps) {
  const toggle = () => names.toggle(name);
  return (
    <IconButton
      class="tool"
      tabIndex={-1}
      aria-pressed={names.has(name)}
      onClick={toggle}
      {...props}
    />
  );
}

export function ShowAll({ debug, name }: { debug: Debugger; name: string }) {
  return (
    <Button class="tool" tabIndex={-1} onClick={() => debug.whole.toggle(name)}>
      {debug.whole.has(name) ? debug.words.showLess : debug.words.showAll}
    </Button>
  );
}
