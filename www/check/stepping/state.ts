// The recorded run that is open, the step that is shown, and keeping the game's timeline beside it.

import { batch, computed, signal } from "@preact/signals-core";
import { engine } from "../../engine";
import { LANGUAGES } from "../../languages";
import type { Recording } from "../../languages/recording";
import { goTo } from "../../playback";
import { game, isCurrent, loaded, now } from "../../session";
import { explain } from "../../text";
import { clamp } from "../../ui/dom";
import { toast } from "../../ui/toast";
import { checkerOpen, workshopOpen } from "../../ui/tools";
import { hasPrefixes } from "../follow";
import { language } from "../program";
import { built, isProgramCurrent } from "../search";
import { type BoardVariable, boardVariables } from "./boards";
import { findMoveLine, moveStarts } from "./moves";
import { earlier, lastChange, type Sighting } from "./navigation";
import { isSame, type Path, partOf, textOf, valueAt } from "./values";
import { words } from "./words";

/** The recorder stops by itself well within this. */
const SECONDS = 10;

interface Opened {
  recording: Recording;
  /** The step at which each move begins. Empty where that is not known. */
  starts: number[];
  boards: BoardVariable[];
}

export const opened = signal<Opened | null>(null);
export const isRecording = signal(false);
export const index = signal(0);
export const step = computed(() => opened.value?.recording.steps[index.value]);
/** What the last jump found, until the next step is taken. */
export const finding = signal<(() => string) | null>(null);

export const canRecord = computed(() =>
  Boolean(
    LANGUAGES[language.value]?.records && built.value && isProgramCurrent.value && isCurrent.value,
  ),
);

/** A recording is of one program, on one game of one input. */
const subject = computed(() =>
  [
    checkerOpen.value,
    workshopOpen.value,
    isCurrent.value && loaded.value?.identity,
    game.value?.index,
  ].join(),
);
for (const changing of [subject, built]) changing.subscribe(close);

export function close(): void {
  opened.value = null;
}

/** Records the run on the input on the board, and opens it at the move on the board. */
export async function open(): Promise<void> {
  if (isRecording.peek()) return;
  workshopOpen.value = false;
  const [program, about] = [built.peek(), subject.peek()];
  const isWanted = () => program === built.peek() && about === subject.peek();
  isRecording.value = true;
  try {
    const made = await record();
    if (!isWanted()) return;
    if (made?.recording.steps.length) show(made);
    else toast(words.value.notRecorded);
  } catch (thrown) {
    if (isWanted()) toast(explain(thrown));
  } finally {
    isRecording.value = false;
  }
}

async function record(): Promise<Omit<Opened, "boards"> | undefined> {
  const { program } = built.peek() ?? {};
  const trace = async (input: string, withVariables = false) =>
    program?.ask(SECONDS, (runtime) => runtime.record(input, withVariables));
  const recording = await trace(engine().cleanInput(), true);
  if (!recording) return;
  const line = hasPrefixes.peek() && (await findMoveLine(trace));
  return { recording, starts: line ? await moveStarts(recording, line, trace) : [] };
}

function show({ recording, starts }: Omit<Opened, "boards">): void {
  batch(() => {
    opened.value = { recording, starts, boards: boardVariables(recording) };
    const hasCrashed = recording.run.ending === "crashed" && !recording.isCut;
    if (hasCrashed) return goToStep(recording.steps.length - 2);
    if (starts.length === 0) goTo(0);
    goToStep(startOf(now.peek()?.position ?? 0));
  });
}

/** Before the first move, it is where the program has read its input. */
function startOf(move: number): number {
  const { starts = [], recording } = opened.peek() ?? {};
  if (starts.length === 0) return 0;
  return move === 0
    ? (starts[0] ?? 0) - 1
    : (starts[move - 1] ?? (recording?.steps.length ?? 0) - 1);
}

function moveAt(at: number): number {
  const begun = opened.peek()?.starts.filter((start) => start <= at).length ?? 0;
  return Math.min(begun, now.peek()?.end ?? 0);
}

export function goToStep(wanted: number): void {
  const { recording, starts = [] } = opened.peek() ?? {};
  const at = clamp(wanted, 0, (recording?.steps.length ?? 1) - 1);
  batch(() => {
    index.value = at;
    finding.value = null;
    if (starts.length > 0 && moveAt(at) !== now.peek()?.position) goTo(moveAt(at));
  });
}

computed(() => now.value?.position ?? 0).subscribe((move) => {
  if (!opened.peek()?.starts.length || move === moveAt(index.peek())) return;
  index.value = Math.max(startOf(move), 0);
  finding.value = null;
});

/** From the step that made a change, it goes on to the change before that. */
export function goToChange(seen: Sighting, path: Path): void {
  const recording = opened.peek()?.recording;
  if (!recording) return;
  const before = (one: Sighting) => earlier(recording, one, path.length > 0);
  const part = (one?: Sighting) =>
    one && partOf(recording, valueAt(recording, one.variable[1]), path);
  let change = lastChange(recording, seen, path);
  const previous = before(change);
  if (change.at === index.peek() && finding.peek() && previous && part(previous)) {
    change = lastChange(recording, previous, path);
  }
  const [old, value] = [part(before(change)), part(change)];
  const place = change.variable[0] + path.map((at) => `[${at}]`).join("");
  const text = value ? textOf(recording, value, 30) : "";
  batch(() => {
    goToStep(change.at);
    finding.value = () =>
      old && !isSame(old, value)
        ? words.value.changed(place, textOf(recording, old, 30), text)
        : words.value.made(place, text);
  });
}
