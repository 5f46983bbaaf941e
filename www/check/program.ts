// The user's program, and what its text gives away about it.

import { computed } from "@preact/signals-core";
import { problemNamed, problems } from "../engine";
import { problem as shownProblem } from "../session";
import { Draft } from "../store/draft";
import type { Content } from "../store/records";
import { readValue, SETTINGS, writeValue } from "../store/values";
import { inEachLanguage } from "../text";
import wrongExample from "./wrong-example.py";

/** A later release may store ids that this one does not know. They are kept as they are. */
export interface ProgramContent extends Content {
  language: string;
  problem?: string;
}

export const LANGUAGES: Record<string, { name: string; ending: string }> = {
  python: { name: "Python", ending: "py" },
  javascript: { name: "JavaScript", ending: "js" },
};

const LANGUAGE_SIGNS = {
  other: /#include|\bclass Main\b/,
  javascript: /\brequire\(|console\.log/,
  python: /\bprint\(|sys\.std/,
};

function problemSigns(): Record<string, RegExp> {
  const signs = problems
    .peek()
    .map(({ name, number, telltales }) => [
      name,
      new RegExp([name, number, ...telltales].join("|"), "i"),
    ]);
  return Object.fromEntries(signs);
}

export const program = new Draft<ProgramContent>({
  kind: "program",
  blank: { text: "", language: String(readValue(SETTINGS, "programLanguage") ?? "python") },
  titleOf: (content) => {
    const problem = problemNamed(content.problem)?.title;
    const name = LANGUAGES[content.language]?.name;
    if (!problem && !name) return null;
    return inEachLanguage((_, language) => [problem?.[language], name].filter(Boolean).join(" · "));
  },
});
export const isResumed = program.resume();

export const code = computed(() => program.content.value.text);
export const language = computed(() => {
  const { language: id } = program.content.value;
  return id in LANGUAGES ? id : "other";
});
/** The problem on the board when the panel first opens, unless the program tells its own. */
const firstProblem = shownProblem.peek()?.name;
export const problem = computed(() => {
  const { problem: id, text } = program.content.value;
  return (
    problemNamed(id ?? guess(problemSigns(), text))?.name ??
    firstProblem ??
    problems.value[0]?.name ??
    ""
  );
});

function guess(signs: Record<string, RegExp>, text: string): string | undefined {
  return Object.entries(signs).find(([, sign]) => sign.test(text))?.[0];
}

/** A guess counts only when it changes, so that it does not undo the user's choice at each key. */
function withGuesses(text: string, before: string): ProgramContent {
  const choice = (signs: Record<string, RegExp>, chosen: string) => {
    const guessed = guess(signs, text);
    return guessed && guessed !== guess(signs, before) ? guessed : chosen;
  };
  return {
    text,
    language: choice(LANGUAGE_SIGNS, program.content.peek().language),
    problem: choice(problemSigns(), problem.peek()),
  };
}

export function enterProgram(text: string, fileName?: string): void {
  program.begin({ ...withGuesses(text, ""), fileName });
}

/** An edit in the field, which took out `removed` characters. */
export function typeProgram(text: string, removed: number): void {
  const content = withGuesses(text, code.peek());
  if (program.isReplacedBy(text, removed)) program.begin(content);
  else program.change(content);
}

export function choose(choice: Partial<ProgramContent>): void {
  if (choice.language) writeValue(SETTINGS, "programLanguage", choice.language);
  if (program.id.peek()) program.change(choice);
  else program.showSample({ ...program.content.peek(), ...choice });
}

export function showWrongExample(): void {
  program.showSample(withGuesses(wrongExample, ""));
}
