// The page's words. The engine's words come with its values, as a `Phrase`.

import type { Phrase } from "../generated/engine";
import { en } from "./en";
import { ko } from "./ko";

export type Locale = keyof Phrase;
export type Text = ReturnType<typeof textIn>;

/** The language is read at each use of a word. So if it is a signal, they all follow it. */
export function textIn(locale: { readonly value: Locale }) {
  const say = (phrase: Phrase) => phrase[locale.value];
  const wordsOf = <T extends object>(tables: Record<Locale, T>) =>
    new Proxy(tables.en, { get: (_, key) => Reflect.get(tables[locale.value], key) });
  return {
    t: wordsOf({ en, ko }),
    /** For a tool's own words. */
    wordsOf,
    say,
    asSentence: (phrase: Phrase) => say(phrase).replace(/^[a-z]/, (first) => first.toUpperCase()),
  };
}

export function inEachLocale(word: (text: Text) => string): Phrase {
  return { en: word(textIn({ value: "en" })), ko: word(textIn({ value: "ko" })) };
}
