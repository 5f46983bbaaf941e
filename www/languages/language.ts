import type { Extension } from "@codemirror/state";
import type { Run } from "../generated/jobs";

export interface Language {
  name: string;
  /** Of a file's name. */
  ending: string;
  /** How many of the language's signs a source has. */
  resembles(source: string): number;
  grammar(): Promise<Extension>;
  /** The time for one run, given the judge's for C++. */
  seconds(judges: number): number;
  /** Downloads what it needs, telling the part that it has, and compiles. */
  prepare(source: string, job: Job): Promise<Program | Diagnostic>;
}

export interface Job {
  signal: AbortSignal;
  onDownload(part: number): void;
}

export interface Program {
  run(input: string, seconds: number): Promise<PageRun>;
}

export interface Diagnostic {
  errors: string;
  line?: number;
}

export interface PageRun extends Run {
  /** What the browser lacked. Then the run says nothing about the program. */
  lacks?: string;
}

export function countSigns(source: string, signs: RegExp[]): number {
  return signs.filter((sign) => sign.test(source)).length;
}
