// The input in this tab's field. Each new text goes to the engine, and the user's own to the store.

import { computed, effect } from "@preact/signals-core";
import { type Link, type Phrase, problems } from "./engine";
import type { History } from "./history";
import { isCurrent, load, loaded, place, problem } from "./session";
import { Draft } from "./store/draft";
import type { Content } from "./store/records";
import { inEachLanguage } from "./text";

export interface InputContent extends Content {
  /** Whether it is one of the menu's examples, for as long as it is untouched. */
  isExample?: boolean;
  /** A program's outputs, the latest last, each with the identity of the input that it was pasted for. */
  given?: { output: string; identity: string }[];
  /** What can be undone, for each game that was changed. */
  histories?: History[];
}

export const input = new Draft<InputContent>({
  kind: "input",
  blank: { text: "" },
  onText: load,
  titleOf,
});

export const text = computed(() => input.content.value.text);

effect(() => {
  if (isCurrent.value) input.moveTo(place.value);
});

/** Fields hold only LF, and places in the text are counted as they hold it. */
export function withPlainLineEnds(pasted: string): string {
  return pasted.replace(/\r\n?/g, "\n");
}

export function showExample(example = problems.peek()[0]?.examples[0]?.text ?? ""): void {
  input.showSample({ text: example, isExample: true });
}

export function showLink({ text, game, at }: Link): void {
  input.showSample({ text }, { game, at });
}

/** An edit in the field, which took out `removed` characters. */
export function type(edited: string, removed: number): void {
  if (input.isReplacedBy(edited, removed)) input.begin({ text: edited });
  else input.change({ text: edited, isExample: undefined });
}

/** Nobody means to paste into the middle of an example, or a whole input into any other sample. */
export function givesWayTo(pasted: string): boolean {
  const isWhole = input.content.peek().isExample || pasted.trim().includes("\n");
  return !input.id.peek() && isWhole;
}

/** The name goes into the text, so that a reload, a link and the terminal all read it alike. */
export function nameProblem(name: string): void {
  const rest = text.peek().replace(/^; problem:.*\n/, "");
  input.change({ text: name ? `; problem: ${name}\n${rest}` : rest });
}

function titleOf(): Phrase | null {
  const [name, games] = [problem.peek()?.title, loaded.peek()?.found.games];
  const first = games?.[0];
  if (!isCurrent.peek() || !name || !first) return null;
  return inEachLanguage((words, language) => {
    const size =
      games.length > 1
        ? words.gameCount(games.length)
        : words.gameSize(first.rows, first.columns, first.moves);
    return [name[language], first.title?.slice(0, 60), size].filter(Boolean).join(" · ");
  });
}
