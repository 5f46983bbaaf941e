// Puts what `tools/recorder.py` tells of a run on the tape. It comes in batches, since each call
// out of Python costs more than a step does.

import type { ContainerStyle, Id } from "../recording";
import { type Frame, MOST_ITEMS, MOST_LETTERS, type Tape } from "../tape";

/** Things and calls go by Python's own numbers for them. Thing 0 is the record of the globals. */
type Entry =
  | ["atom", text: string, letters: string | null]
  | ["container", ContainerStyle]
  | ["constant", ContainerStyle, items: number[]]
  | ["update", thing: number, items: number[], leftOut: number]
  | ["set", thing: number, index: number, item: number]
  | ["call", call: number, name: string, caller: number, enclosing: number]
  | ["variables", call: number, entries: number[]]
  | ["step", call: number, line: number, printed: number, isResumed: boolean, result: number]
  | ["end", call: number]
  | ["statements", Record<number, number>];

/** What the recorder in Python is handed. */
export function portOf(tape: Tape, withVariables: boolean) {
  const ids: Id[] = [tape.globals];
  const frames = new Map<number, Frame>();
  const idOf = (thing: number) => ids[thing] ?? -1;
  const frameOf = (call: number) => frames.get(call) as Frame;

  function take(entry: Entry): unknown {
    switch (entry[0]) {
      case "atom":
        return ids.push(tape.atom(entry[1], entry[2] ?? undefined));
      case "container":
        return ids.push(tape.container(entry[1]));
      case "constant":
        return ids.push(tape.constant(entry[1], entry[2].map(idOf)));
      case "update":
        return tape.update(idOf(entry[1]), entry[2].map(idOf), entry[3]);
      case "set":
        return tape.set(idOf(entry[1]), entry[2], idOf(entry[3]));
      case "call": {
        const [, call, name, caller, enclosing] = entry;
        return frames.set(call, { name, caller: frameOf(caller), enclosing: frameOf(enclosing) });
      }
      case "variables":
        return tape.setVariables(frameOf(entry[1]), entry[2].map(idOf));
      case "step": {
        const [, call, line, printed, isResumed, result] = entry;
        const frame = frameOf(call);
        return tape.endStep({ frame, line, printed, isResumed, result: idOf(result) });
      }
      case "end":
        return frames.delete(entry[1]);
      case "statements":
        return Object.assign(tape.statements, entry[1]);
    }
  }

  return {
    most_items: MOST_ITEMS,
    most_letters: MOST_LETTERS,
    /** The number of steps after which values are first wanted, or -1 if they never are. */
    first_kept: withVariables ? tape.skipped : -1,
    send(batch: string): "values" | "steps" | "stop" {
      for (const entry of JSON.parse(batch)) take(entry);
      tape.checkTheClock();
      if (tape.isStopped) return "stop";
      return tape.wantsValues ? "values" : "steps";
    },
  };
}

export type Port = ReturnType<typeof portOf>;
