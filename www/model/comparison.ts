// An output that was pasted, came with the input, or came from a program, against the right one.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GivenOutput } from "../store/schema";
import type { Engine } from "./engine";
import type { Input } from "./input";
import { END, type Playback } from "./playback";
import type { Session } from "./session";

/** What a program was seen to print. */
export interface ProgramOutput extends GivenOutput {
  /** Whether the program is still as it was then. */
  isProgramCurrent: ReadonlySignal<boolean>;
}

/** `gridstep check` puts this above the output in its links. */
const PRINTED_BY_PROGRAM = "\n; printed by the program\n";

export function createComparison(
  engine: Engine,
  session: Session,
  input: Input,
  playback: Playback,
  programOutput: ReadonlySignal<ProgramOutput | undefined>,
) {
  const { identity } = session;
  /** A program's output that the user has since written over. */
  const overwritten = signal<ProgramOutput | undefined>(undefined);
  const printed = computed(() => {
    const output = programOutput.value;
    return output !== overwritten.value && output?.identity === identity.value ? output : undefined;
  });
  /** It goes ahead of an output that came with the input. */
  const given = computed(() => {
    const pasted = input.draft.content.value.given;
    return (
      printed.value ?? pasted?.find((one) => one.identity === identity.value) ?? pasted?.at(-1)
    );
  });
  const isForAnotherInput = computed(() =>
    Boolean(given.value && identity.value && given.value.identity !== identity.value),
  );

  /** The games in which the outputs differ, if there are two to compare. */
  const differingGames = computed(() => {
    if (!session.loaded.value) return;
    const applies = given.value?.identity === identity.value;
    const games = engine.workspace.compare(applies ? given.value?.output : undefined);
    return session.isCurrent.value && session.loaded.value.output !== undefined ? games : undefined;
  });
  const outputs = computed(() =>
    session.game.value && differingGames.value ? engine.workspace.outputs() : undefined,
  );
  differingGames.subscribe(playback.redraw);

  function goToDifference(): void {
    const [first] = differingGames.value ?? [];
    if (first !== undefined) session.select(first);
    if (differingGames.value) playback.goTo(outputs.value?.step ?? END);
  }

  return {
    givenText: computed(() => given.value?.output ?? ""),
    isForAnotherInput,
    differingGames,
    outputs,
    goToDifference,

    /** The key of the words for where the output came from. */
    source: computed(() => {
      if (given.value && !isForAnotherInput.value) {
        return printed.value?.isProgramCurrent.value === false ? "earlierOutput" : "yourOutput";
      }
      return session.loaded.value?.text.includes(PRINTED_BY_PROGRAM)
        ? "yourOutput"
        : "expectedOutput";
    }),

    /** Whether the board is at the end of a game whose outputs differ. */
    isAtWrongEnd: computed(() => {
      const isAtEnd = session.position.value === session.move.value?.end;
      return isAtEnd && Boolean(differingGames.value?.includes(session.game.value?.index ?? 0));
    }),

    /** Takes an output for the input as it is now. */
    give(output: string): void {
      const own = identity.value ?? "";
      // Emptying the field deletes the output that it showed. One for other moves is kept otherwise.
      const replaced = output ? own : given.value?.identity;
      const others =
        input.draft.content.value.given?.filter((one) => one.identity !== replaced) ?? [];
      batch(() => {
        overwritten.value = programOutput.value;
        input.draft.change({ given: output ? [...others, { output, identity: own }] : others });
      });
    },
  };
}
