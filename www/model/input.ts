// The input in this tab's field. Each new text goes to the engine, and the user's own to the store.

import { computed, effect, signal } from "@preact/signals";
import { Draft } from "../store/draft";
import { absorbTwins, fingerprintOf, newEntry } from "../store/entries";
import type { Records } from "../store/records";
import { type InputContent, OTHER, type Playhead } from "../store/schema";
import { inEachLocale } from "../text";
import type { Engine, Link, Phrase } from "./engine";
import type { Session } from "./session";

/** Reading a longer text after every key would hold up the typing. */
const HUGE = 300_000;

export type Input = ReturnType<typeof createInput>;

export function createInput(engine: Engine, session: Session, records: Records) {
  let isTyping = false;
  const draft = new Draft<InputContent>(records, {
    kind: "input",
    blank: (previous) => ({ text: "", problem: previous && lastProblem(previous) }),
    upgrade(content) {
      if (content.problem || content.isUntold || content.text.trim() === "") return content;
      const problem =
        !engine.awaitedFor(content.text) && engine.workspace.impliedProblem(content.text);
      return problem ? { ...content, problem } : { ...content, isUntold: true };
    },
    onText: read,
    titleOf: ({ problem }) => (problem === OTHER ? otherTitle() : titleOf(session)),
  });
  const text = computed(() => draft.content.value.text);
  const isOther = computed(() => draft.content.value.problem === OTHER);
  /** The problem that the user has chosen, for as long as it is the current one. */
  const choice = signal<string | undefined>(undefined);
  /** Set whenever a text with several samples has been split, to how many there were. */
  const lastSplit = signal<{ samples: number } | undefined>(undefined);
  /** Set whenever the reader of a collection could not be downloaded. */
  const failure = signal<{ thrown: unknown } | undefined>(undefined);
  /** The text of the last link. It is stored once an output is pasted for it, and is a sample still. */
  let linked = "";
  /** The content just after a new expected output has taken another's place, ahead of its input. */
  let awaitingInput: InputContent | undefined;

  effect(() => {
    if (session.isCurrent.value) draft.moveTo(session.place.value);
  });

  function read(content: InputContent, place: Playhead): void {
    const isAwaited = content.problem !== OTHER && engine.awaitedFor(content.text);
    const load = isTyping && content.text.length > HUGE ? session.loadAfterPause : session.load;
    load(content.problem === OTHER || isAwaited ? { text: "" } : content, place);
    if (isAwaited) readOnceWhole(content, place).catch((thrown) => (failure.value = { thrown }));
  }

  async function readOnceWhole(content: InputContent, place: Playhead): Promise<void> {
    await engine.complete();
    if (content.text !== text.peek()) return;
    read(draft.content.peek(), place);
    draft.retitle();
  }

  /** It stays while the field is empty, or holds a text that cannot be read. */
  function lastProblem({ problem }: InputContent): string | undefined {
    return problem === OTHER ? OTHER : (session.problem.value?.name ?? problem);
  }

  /** For any change but one of the moves. A puzzle or a file that is changed is no longer that. */
  function alter(changes: Partial<InputContent>): void {
    const own = { ...changes, isExample: undefined, fingerprint: undefined, puzzle: undefined };
    if (draft.content.peek().puzzle) draft.branch(own);
    else draft.change(own);
  }

  /** Gives the first sample of a text, and stores each further one as an input of its own. */
  function firstSampleOf(text: string): InputContent {
    const samples = engine.workspace.samplesIn(text);
    const [first, ...rest] = samples.map(({ input, expected }) => ({
      text: input,
      expected,
      problem: OTHER,
    }));
    for (const sample of rest) {
      const entry = newEntry("input", sample, otherTitle());
      // The sample that is on screen stays the latest.
      entry.summary.used--;
      records.save(entry, () => absorbTwins(records, entry));
    }
    if (rest.length > 0) lastSplit.value = { samples: samples.length };
    return first ?? { text, problem: OTHER };
  }

  /** The chosen problem wins. Without one, a text is settled only if no other problem can play it. */
  function told(text: string, problem = choice.peek()): InputContent {
    if (problem) return { text, problem, isUntold: undefined };
    const awaited = engine.awaitedFor(text);
    if (awaited) return { text, problem: awaited, isUntold: true };
    const { likeliest, candidates } = engine.workspace.readingsOf(text);
    const last = isOther.peek() ? undefined : lastProblem(draft.content.peek());
    // A single line may be the first letters that somebody types.
    const isSettled = likeliest && candidates.length === 1 && text.includes("\n");
    return { text, problem: likeliest ?? last, isUntold: isSettled ? undefined : true };
  }

  /** A new text of the user's. */
  function enter(entered: string, fileName?: string): void {
    if (!engine.isStarted.peek()) {
      draft.begin({ text: entered, isUntold: true, fileName });
      return;
    }
    const { workspace } = engine;
    const named = workspace.withoutName(entered);
    const staysOther = () =>
      choice.peek() === OTHER ||
      engine.awaitedFor(entered) ||
      !workspace.readingsOf(entered).isUnmistakable;
    if (named?.problem ? named.problem === OTHER : isOther.peek() && staysOther()) {
      // The expected output may have been given first.
      const now = draft.content.peek();
      const sample = { ...firstSampleOf(named?.problem ? named.text : entered), fileName };
      if (now === awaitingInput) draft.change(sample);
      else draft.begin({ expected: now.text.trim() === "" ? now.expected : undefined, ...sample });
    } else {
      draft.begin({ ...told(entered, named?.problem), fileName });
    }
  }

  /** What a link puts into the fields. */
  function contentOf({ text, expected }: { text: string; expected?: string }): InputContent {
    const named = engine.workspace.withoutName(text);
    if (!named?.problem) return { text };
    return named.problem === OTHER ? { ...named, expected } : named;
  }

  return {
    draft,
    text,
    isOther,
    expected: computed(() => draft.content.value.expected ?? ""),
    choice,
    lastSplit,
    failure,
    read,
    alter,
    enter,
    contentOf,
    problem: computed(() => lastProblem(draft.content.value)),
    /** The problem that a link to the text names, unless that is still in doubt. */
    linkedProblem: computed(() => {
      const content = draft.content.value;
      return content.isUntold && !session.isCurrent.value ? undefined : lastProblem(content);
    }),

    showExample(problem = engine.problems.peek()[0], text = problem?.example ?? ""): void {
      draft.showSample({ text, problem: problem?.name, isExample: true });
    },

    /** `problem` is for a text that does not name its own. */
    showLink(
      { game, at, ...link }: Pick<Link, "text" | "game" | "at"> & Partial<Link>,
      problem?: string,
    ): void {
      const content = { problem, ...contentOf(link) };
      linked = content.text;
      draft.showSample(content, { game, at });
    },

    /** Tells whether the file is a collection that was played before, and has opened as it was left. */
    async openFile(content: string, fileName: string): Promise<boolean> {
      const fingerprint = fingerprintOf(content);
      const played = (await records.summaries("input")).find(
        (one) => one.fingerprint === fingerprint,
      );
      if (played && (await draft.open(played.id))) return true;
      enter(content, fileName);
      const isCollection = session.isCurrent.peek() && session.loaded.peek()?.isCollection;
      if (isCollection) draft.change({ fingerprint });
      return false;
    },

    /** An edit in the field, which took out `removed` characters. */
    type(edited: string, removed: number): void {
      if (draft.isReplacedBy(edited, removed)) {
        enter(edited);
        return;
      }
      isTyping = true;
      alter({ text: edited, problem: lastProblem(draft.content.peek()) });
      isTyping = false;
    },

    /** An edit of the expected output. One that replaces it whole leaves the old sample in My work. */
    expect(expected: string, replacesAll: boolean): void {
      const old = draft.content.peek();
      if (replacesAll && engine.workspace.samplesIn(expected).length > 0) {
        draft.begin(firstSampleOf(expected));
      } else if (replacesAll && old.expected?.trim()) {
        draft.branch({ expected });
        awaitingInput = draft.content.peek();
      } else {
        alter({ expected });
      }
    },

    /** Nobody means to paste into the middle of an example, or a whole input into any other sample. */
    givesWayTo(pasted: string): boolean {
      const isSample = !draft.id.peek() || text.peek() === linked;
      return Boolean(draft.content.peek().isExample) || (isSample && pasted.trim().includes("\n"));
    },

    /** Makes the text a problem's input, even if it is wrong for that. With none, it is told again. */
    readAs(problem: string | undefined): void {
      // A line that names another problem would overrule the user.
      const named = engine.workspace.withoutName(text.peek());
      const rest =
        named && (named.problem !== problem || problem === OTHER) ? named.text : text.peek();
      alter(
        problem === OTHER ? { ...firstSampleOf(rest), isUntold: undefined } : told(rest, problem),
      );
    },

    /** What a program gets on its standard input. */
    forProgram: () =>
      isOther.peek()
        ? asTyped(text.peek()).replace(/[^\n]$/, "$&\n")
        : engine.workspace.cleanInput(),
  };
}

/** Without the no-break and invisible spaces that a copy from a web page brings along. */
export function asTyped(copied: string): string {
  return copied.replaceAll("\u00a0", " ").replace(/[\u200b\ufeff]/g, "");
}

export function otherTitle(): Phrase {
  return inEachLocale(({ t }) => t.anotherProblem);
}

/** Fields hold only LF, and places in the text are counted as they hold it. */
export function withPlainLineEnds(pasted: string): string {
  return pasted.replace(/\r\n?/g, "\n");
}

function titleOf({ problem, loaded, error }: Session): Phrase | null {
  const name = problem.peek()?.title;
  const games = loaded.peek()?.found.games ?? [];
  const [first] = games;
  if (error.peek() || !name || !first) return null;
  return inEachLocale(({ t, say }) => {
    const size =
      games.length > 1
        ? t.gameCount(games.length)
        : t.gameSize(first.rows, first.columns, first.moves);
    return [say(name), first.title?.slice(0, 60), size].filter(Boolean).join(" · ");
  });
}
