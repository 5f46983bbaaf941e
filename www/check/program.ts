// The user's program, and what its text gives away about it.

import { computed, signal } from "@preact/signals-core";
import { problemNamed, problems } from "../engine";
import { guessLanguage, LANGUAGES } from "../languages";
import { python } from "../languages/python";
import { problem as shownProblem } from "../session";
import { Draft } from "../store/draft";
import type { Content } from "../store/records";
import { readValue, SETTINGS, writeValue } from "../store/values";
import { inEachLanguage } from "../text";

/** A later release may store ids that this one does not know. They are kept as they are. */
export interface ProgramContent extends Content {
  language: string;
  problem?: string;
  /** What the user has chosen, which no guess changes. */
  chosen?: Choice;
}

interface Choice {
  language?: string;
  problem?: string;
}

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
  const { language: stored, chosen, text } = program.content.value;
  // A release that could not run C++ or Java stored them as "other".
  const id = stored === "other" && !chosen?.language ? guessLanguage(text) : stored;
  return id && id in LANGUAGES ? id : "other";
});
/** The problem on the board when the panel first opens, unless the program tells its own. */
const firstProblem = shownProblem.peek()?.name;
export const chosenProblem = computed(() => program.content.value.chosen?.problem);
/** The problem that trying the program has shown. */
const tried = signal({ generation: -1, problem: "" });
export const problem = computed(() => {
  const { problem: id, text } = program.content.value;
  const found = tried.value.generation === program.generation.value ? tried.value.problem : id;
  const known = problemNamed(chosenProblem.value ?? found ?? guessProblem(text));
  return known?.name ?? firstProblem ?? problems.value[0]?.name ?? "";
});

function guessProblem(text: string): string | undefined {
  return Object.entries(problemSigns()).find(([, sign]) => sign.test(text))?.[0];
}

function withGuesses(text: string, chosen: Choice | undefined): ProgramContent {
  return {
    text,
    chosen,
    language: chosen?.language ?? guessLanguage(text) ?? program.content.peek().language,
    problem: chosen?.problem ?? guessProblem(text) ?? problem.peek(),
  };
}

/** A choice holds for the first program after it, and for later versions of that program. */
function choiceFor(text: string): Choice | undefined {
  const { text: old, chosen } = program.content.peek();
  const linesOf = (source: string) => source.match(/\S.*\S/g) ?? [];
  const [before, after] = [linesOf(old), new Set(linesOf(text))];
  const kept = before.filter((line) => after.has(line));
  return 2 * kept.length >= before.length ? chosen : undefined;
}

export function enterProgram(text: string, fileName?: string): void {
  program.begin({ ...withGuesses(text, choiceFor(text)), fileName });
}

/** An edit in the field, which took out `removed` characters. */
export function typeProgram(text: string, removed: number): void {
  if (program.isReplacedBy(text, removed)) enterProgram(text);
  else program.change(withGuesses(text, program.content.peek().chosen));
}

export function choose(choice: Choice): void {
  if (choice.language) writeValue(SETTINGS, "programLanguage", choice.language);
  const changes = { ...choice, chosen: { ...program.content.peek().chosen, ...choice } };
  if (program.id.peek()) program.change(changes);
  else program.showSample({ ...program.content.peek(), ...changes });
}

export function takeProblem(name: string): void {
  tried.value = { generation: program.generation.peek(), problem: name };
  if (program.id.peek() && program.content.peek().problem !== name)
    program.change({ problem: name });
}

export function showWrongExample(): void {
  const { wrongExample } = LANGUAGES[language.peek()] ?? python;
  program.showSample(withGuesses(wrongExample, undefined));
}
