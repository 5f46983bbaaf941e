// The languages that the page can run. Each is a folder here, and a line of this list.

import { c, cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import type { Language } from "./language";
import { python } from "./python";

const ALL: Record<string, Language> = { cpp, java, python, javascript, c };

/** Those whose toolchains this site was built with. */
export const LANGUAGES = Object.fromEntries(
  Object.entries(ALL).filter(([, { toolchain }]) => toolchain in ASSETS.toolchains),
);

/** How a program begins in Kotlin, Rust, Go and C#. */
const OTHER = /^\s*(fun|fn|func) main\s*\(|^\s*using System\b/m;

/** The id of the language that a source looks most like. */
export function guessLanguage(source: string): string | undefined {
  if (OTHER.test(source)) return "other";
  const [best] = Object.entries(ALL)
    .map(([id, language]) => ({ id, likeness: language.resembles(source) }))
    .sort((a, b) => b.likeness - a.likeness);
  return best?.likeness ? best.id : undefined;
}
