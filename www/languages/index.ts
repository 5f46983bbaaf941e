// The languages that the page can run. Each is a folder here, and a line of this list.

import { javascript } from "./javascript";
import type { Language } from "./language";
import { python } from "./python";

export const LANGUAGES: Record<string, Language> = {
  python,
  javascript,
};

/** What C, C++, Java and their like have, and a script has not. */
const COMPILED =
  /^\s*#\s*include\b|^\s*(import|package) java[.x]|\bvoid\s+main\s*\(|\bSystem\.(out|in)\b|^\s*(fun|fn|func|int) main\s*\(/m;

/** The id of the language that a source looks most like. */
export function guessLanguage(source: string): string | undefined {
  if (COMPILED.test(source)) return "other";
  const [best] = Object.entries(LANGUAGES)
    .map(([id, language]) => ({ id, likeness: language.resembles(source) }))
    .sort((a, b) => b.likeness - a.likeness);
  return best?.likeness ? best.id : undefined;
}
