// The page's words in the chosen language. The engine's words come with its values.

import { computed } from "@preact/signals-core";
import type { Phrase } from "../engine";
import { isLoadFailure } from "../loading";
import { language } from "../settings";
import { en } from "./en";
import { ko } from "./ko";

export const t = computed(() => ({ en, ko })[language.value]);

export function say(phrase: Phrase): string {
  return phrase[language.value];
}

export function asSentence(phrase: Phrase): string {
  return say(phrase).replace(/^[a-z]/, (first) => first.toUpperCase());
}

export function inEachLanguage(word: (words: typeof en, language: keyof Phrase) => string): Phrase {
  return { en: word(en, "en"), ko: word(ko, "ko") };
}

/** Only a file that could not be fetched is blamed on the connection. The page hears of that. */
export function explain(thrown: unknown): string {
  if (!isLoadFailure(thrown)) return t.value.ownFault(String(thrown));
  dispatchEvent(new Event("loadfailure"));
  return t.value.cannotLoad;
}
