// The page's words in the chosen language. The engine's words come with its values.

import { computed } from "@preact/signals-core";
import type { Phrase } from "../engine";
import { language } from "../settings";
import { en } from "./en";
import { ko } from "./ko";

export const t = computed(() => ({ en, ko })[language.value]);

export function say(phrase: Phrase): string {
  return phrase[language.value];
}

/** A phrase as the start of a sentence. */
export function sayAloud(phrase: Phrase): string {
  return say(phrase).replace(/^[a-z]/, (first) => first.toUpperCase());
}
