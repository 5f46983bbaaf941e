// Small edits of a program, and a quick way to try them.

import type { Edit as Outline, Run } from "../generated/jobs";

/** Puts `lines` in place of the lines from `first` to `last`, which count from 1. */
export interface Edit extends Outline {
  first: number;
  last: number;
  lines: string[];
}

export interface EditTrier {
  /** Stops the program once it has spent the effort. */
  attempt(source: string, input: string, effort: number): Promise<Run>;
}

export function edited(source: string, { first, last, lines }: Edit): string {
  return source
    .split("\n")
    .toSpliced(first - 1, last - first + 1, ...lines)
    .join("\n");
}
