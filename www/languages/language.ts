import type { LRLanguage } from "@codemirror/language";
import type { EditTrier } from "./edits";
import type { Recorder } from "./recording";
import type { PageRun, Remark } from "./run";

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
  grammar(): Promise<LRLanguage>;
  /** The time for one run, given the judge's for C++. */
  seconds(judges: number): number;
  /**
   * Set where a program runs far more slowly here than at the judge: the seconds that all the tests
   * together may take. Then there is no verdict on speed, beyond an endless loop.
   */
  timeForAllTests?: number;
  /** Whether its runtime is a `Recorder`, and whether it is an `EditTrier`. */
  records?: boolean;
  offersHints?: boolean;
}

/** A program that has been built. */
export interface Runnable {
  warnings: Remark[];
  run(input: string, seconds: number): Promise<PageRun>;
  /** Puts a question to a runtime that offers more than runs. Gives nothing if time runs out. */
  ask<T>(
    seconds: number,
    question: (runtime: Recorder & EditTrier) => Promise<T>,
  ): Promise<T | undefined>;
  /** The program to ask for recordings. Where that is a second build, the first call makes it. */
  forRecording(): Promise<Runnable>;
}

export function countSigns(source: string, signs: RegExp[]): number {
  return signs.filter((sign) => sign.test(source)).length;
}
