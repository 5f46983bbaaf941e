// The one current problem, which the board and the checker share. It follows the input.

import { batch, computed } from "@preact/signals";
import { OTHER } from "../store/schema";
import { inEachLocale } from "../text";
import type { Engine, Phrase } from "./engine";
import { type Input, otherTitle } from "./input";
import type { Session } from "./session";

export function createCurrentProblem(engine: Engine, session: Session, input: Input) {
  const name = computed(() => input.problem.value ?? engine.problems.value[0]?.name);
  name.subscribe((current) => {
    if (current !== input.choice.value) input.choice.value = undefined;
  });

  /** Keeps the text in the field if it may be that problem's, and shows another otherwise. */
  function show(wanted: string): void {
    const { text, isExample } = input.draft.content.peek();
    const hasOwnText = text.trim() !== "" && !isExample;
    const isSettled = !input.draft.content.peek().isUntold;
    if (wanted === name.peek() && isSettled && (text.trim() !== "" || wanted === OTHER)) return;
    const isInDoubt = session.messages.peek().length > 0 && !session.loaded.peek()?.isCollection;
    const mayBeIts = () =>
      wanted === OTHER
        ? isInDoubt
        : wanted === name.peek() || engine.workspace.canPlay(wanted, text);
    if (hasOwnText && mayBeIts()) input.readAs(wanted);
    else showExample(wanted);
  }

  function showExample(wanted: string): void {
    if (wanted === OTHER) input.draft.showSample({ text: "", problem: OTHER });
    else input.showExample(engine.problemNamed(wanted));
  }

  return {
    name,
    /** Absent for a problem that Gridstep does not know. */
    info: computed(() => engine.problemNamed(name.value)),
    show,
    showExample,

    choose(wanted: string): void {
      batch(() => {
        show(wanted);
        input.choice.value = wanted;
      });
    },

    /** Keeps the text, whatever it is. With no problem, that is told from the text again. */
    readAs(wanted: string | undefined): void {
      batch(() => {
        input.choice.value = wanted;
        input.readAs(wanted);
      });
    },

    /** The title, with the number. */
    label(named = name.value): Phrase {
      const info = engine.problemNamed(named);
      return info ? inEachLocale(({ say }) => `${say(info.title)} (${info.number})`) : otherTitle();
    },
  };
}
