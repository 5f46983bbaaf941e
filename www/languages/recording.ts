// A whole run of a program, line by line. `crates/check/src/recording.rs` has the schema,
// `tape.ts` writes it, and `debugger/replay.ts` reads it.

import type { Container, Recording } from "../generated/jobs";

export type { Atom, Bound, Call, Container, Id, Recording } from "../generated/jobs";

/** What a container is, apart from its items. */
export type ContainerStyle = Omit<Container, "constant">;

/** In place of a change's index. Its next number then says how many further items are left out. */
export const LEFT_OUT = -1;

export interface RecordingOptions {
  /** Without variables it is quicker, and every scope is empty. */
  withVariables: boolean;
  /** A lower bound than the usual. */
  mostSteps?: number;
  /** For a run that is known to crash: if it is too long, its end is kept and not its start. */
  keepsTheEnd?: boolean;
}

export interface Recorder {
  record(input: string, options: RecordingOptions): Promise<Recording>;
}
