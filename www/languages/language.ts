import type { Extension } from "@codemirror/state";
import type { Phrase, Run } from "../generated/jobs";
import type { Mender } from "./mending";
import type { Recorder } from "./recording";

export interface Language {
  name: string;
  /** Of a file's name. */
  ending: string;
  /** The folder here whose files run it. */
  toolchain: string;
  /** A program with one mistake, for a visitor to try. */
  wrongExample: string;
  /** How many of the language's signs a source has. */
  resembles(source: string): number;
  grammar(): Promise<Extension>;
  /** The time for one run, given the judge's for C++. */
  seconds(judges: number): number;
  /**
   * Set where a program runs far more slowly here than at the judge: the seconds that all the tests
   * together may take. Then there is no verdict on speed, beyond an endless loop.
   */
  patience?: number;
  /** Whether its runtime is a `Recorder`, and whether it is a `Mender`. */
  records?: boolean;
  mends?: boolean;
}

export interface Program {
  warnings: Remark[];
  run(input: string, seconds: number): Promise<PageRun>;
  /** Puts a question to a runtime that offers more than runs. Gives nothing if time runs out. */
  ask<T>(
    seconds: number,
    question: (runtime: Recorder & Mender) => Promise<T>,
  ): Promise<T | undefined>;
}

/** Something to tell the user about their code. */
export interface Remark {
  text: Phrase;
  line?: number;
}

interface Caveats {
  /** What the browser lacked. Then the result says nothing about the program. */
  lacks?: string;
  remark?: Remark;
}

export interface Diagnostic extends Caveats {
  errors: string;
  line?: number;
}

export interface PageRun extends Run, Caveats {}

export function countSigns(source: string, signs: RegExp[]): number {
  return signs.filter((sign) => sign.test(source)).length;
}
