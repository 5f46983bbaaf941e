// Undo and redo for the selected game. A change is kept as the stretch of the game's text that
// differs, and is stored with the input, so there is no limit and a reload loses nothing.

import { batch, computed } from "@preact/signals-core";
import { input } from "./input";
import { goTo } from "./playback";
import { game, gameCount, isCurrent, loaded, place, seek } from "./session";
import { differingStretch } from "./stretch";

/** A text, and the number of moves played in it. */
interface State {
  text: string;
  at: number;
}

interface Change {
  start: number;
  before: State;
  after: State;
}

export interface History {
  /** The game's text after the last change, its index, and how many games the input had. */
  spelling: string;
  game: number;
  games: number;
  done: Change[];
  undone: Change[];
}

const current = computed(() => {
  const { index = 0, start, end } = game.value ?? {};
  return {
    spelling: loaded.value?.text.slice(start, end) ?? "",
    game: index,
    games: gameCount.value,
  };
});

/** Once games are added or removed, an index may be another's, and only the text can tell. */
const kept = computed(() => {
  const [histories, { spelling, game, games }] = [input.content.value.histories, current.value];
  return (
    histories?.find((old) => old.games === games && old.game === game) ??
    histories?.find((old) => old.games !== games && old.spelling === spelling)
  );
});

const history = computed<History>(() => {
  const [old, { spelling }] = [kept.value, current.value];
  if (!isCurrent.value || !old) return { ...current.value, done: [], undone: [] };
  if (old.spelling === spelling) return old;
  const { at } = place.peek();
  const typed = changeFrom({ text: old.spelling, at }, { text: spelling, at });
  return { ...current.value, done: [...old.done, typed], undone: [] };
});

export const canUndo = computed(() => history.value.done.length > 0);
export const canRedo = computed(() => history.value.undone.length > 0);

/** Makes `spelling` the game's text, and goes to a move. `extend` joins it to the last change. */
export function change(spelling: string | null, at: number, extend = false): void {
  if (!isCurrent.peek()) return;
  const { spelling: old, done } = history.peek();
  const joined = extend ? done.at(-1) : undefined;
  const before = joined
    ? crossed(old, joined, "after", "before")
    : { text: old, at: place.peek().at };
  const after = { text: spelling ?? old, at };
  const earlier = joined ? done.slice(0, -1) : done;
  apply(after, [...earlier, changeFrom(before, after)], []);
}

export function undo(): void {
  const { spelling, done, undone } = history.peek();
  const last = done.at(-1);
  if (last) apply(crossed(spelling, last, "after", "before"), done.slice(0, -1), [...undone, last]);
}

export function redo(): void {
  const { spelling, done, undone } = history.peek();
  const next = undone.at(-1);
  if (next) apply(crossed(spelling, next, "before", "after"), [...done, next], undone.slice(0, -1));
}

function changeFrom(before: State, after: State): Change {
  const { start, tail } = differingStretch(before.text, after.text);
  // A slice would keep the whole of its text alive.
  const middle = ({ text, at }: State) => ({
    text: structuredClone(text.slice(start, text.length - tail)),
    at,
  });
  return { start, before: middle(before), after: middle(after) };
}

/** The state on the other side of a change. */
function crossed(
  spelling: string,
  change: Change,
  from: "before" | "after",
  to: "before" | "after",
): State {
  const rest = spelling.slice(change.start + change[from].text.length);
  return { text: spelling.slice(0, change.start) + change[to].text + rest, at: change[to].at };
}

function apply({ text: spelling, at }: State, done: Change[], undone: Change[]): void {
  const { start, end } = game.peek() ?? {};
  const { text, histories = [] } = input.content.peek();
  const others = histories.filter((other) => other !== kept.peek());
  const changed: History = { ...current.peek(), spelling, done, undone };
  // Going forward, the last move is left to be animated.
  const approach = at > place.peek().at ? at - 1 : at;
  batch(() => {
    const edited = text.slice(0, start) + spelling + text.slice(end);
    input.change({
      text: edited,
      isExample: undefined,
      histories: [...others, changed],
    });
    seek(approach);
  });
  goTo(at);
}
