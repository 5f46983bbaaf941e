// The user's program, and what its text gives away about it.

import { batch, computed, signal } from "@preact/signals-core";
import { isText, persisted, persistedChoice } from "../saved";
import { loaded } from "../session";
import wrongExample from "./wrong-example.py";

const SIGNS = {
  language: {
    other: /#include|\bclass Main\b/,
    javascript: /\brequire\(|console\.log/,
    python: /\bprint\(|sys\.std/,
  },
  rules: { arduino: /kraj/, sokoban: /complete/ },
};

const own = persisted("program", "", isText);
export const code = signal(own.peek());
export const programLanguage = persistedChoice<string>(
  "programLanguage",
  Object.keys(SIGNS.language),
  "python",
);
export const programRules = signal(loaded.peek()?.rules ?? "arduino");
/** The example only stands in front of the user's program, until it is edited. */
export const hidesOwn = computed(() => own.value !== "" && code.value !== own.value);

let previous = code.peek();
programRules.value = guess(SIGNS.rules, previous) ?? programRules.peek();
code.subscribe((current) => {
  if (current === previous) return;
  batch(() => {
    // A guess is made when it changes, so that it does not undo the user's choice at each keystroke.
    for (const [choice, signs] of [
      [programLanguage, SIGNS.language],
      [programRules, SIGNS.rules],
    ] as const) {
      const guessed = guess(signs, current);
      if (guessed && (guessed !== guess(signs, previous) || current === wrongExample))
        choice.value = guessed;
    }
    if (current !== wrongExample) own.value = current;
  });
  previous = current;
});

function guess(signs: Record<string, RegExp>, text: string): string | undefined {
  return Object.entries(signs).find(([, sign]) => sign.test(text))?.[0];
}

export function toggleExample(): void {
  code.value = hidesOwn.peek() ? own.peek() : wrongExample;
}
