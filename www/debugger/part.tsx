// The button that shows one value, and leads to the line that made it.

import type { ComponentChildren } from "preact";
import { Button, classes, IconButton } from "../ui/controls";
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
  const point = () => {
    debug.pointedAt.value = pair;
  };
  const leave = () => {
    debug.pointedAt.value = undefined;
  };
  return (
    <Button
      tabIndex={-1}
      class={classes(isChanged && "changed")}
      onClick={() => debug.goToChange(slot)}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
      {...props}
    />
  );
}

/** For an item whose text is not all of it. */
export function Opener({ debug, name }: { debug: Debugger; name: string }) {
  return (
    <IconButton
      class="tool"
      icon="down"
      tabIndex={-1}
      label={debug.words.openValue(name)}
      aria-pressed={debug.opened.has(name)}
      onClick={() => debug.opened.toggle(name)}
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
