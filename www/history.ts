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
  /** The game's text after the last change, and how many games the input had. */
  spelling: string;
  games: number;
  done: Change[];
  undone: Change[];
}

const history = computed<History>(() => {
  const { index = 0, start, end } = game.value ?? {};
  const spelling = loaded.value?.text.slice(start, end) ?? "";
  const games = gameCount.value;
  const kept = input.content.value.histories?.[index];
  // Once games are added or removed, the index may be another's.
  if (!isCurrent.value || kept?.games !== games) return { spelling, games, done: [], undone: [] };
  if (kept.spelling === spelling) return kept;
  const { at } = place.peek();
  const typed = changeFrom({ text: kept.spelling, at }, { text: spelling, at });
  return { spelling, games, done: [...kept.done, typed], undone: [] };
});

export const canUndo = computed(() => history.value.done.length > 0);
export const canRedo = computed(() => history.value.undone.length > 0);

/** Makes `spelling` the game's text, and goes to a move. `extend` joins it to the last change. */
export function change(spelling: string | null, at: number, extend = false): void {
  if (!isCurrent.peek()) return;
  const current = history.peek();
  const joined = extend ? current.done.at(-1) : undefined;
  const before = joined
    ? crossed(current.spelling, joined, "after", "before")
    : { text: current.spelling, at: place.peek().at };
  const after = { text: spelling ?? current.spelling, at };
  const earlier = joined ? current.done.slice(0, -1) : current.done;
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
  const { index = 0, start, end } = game.peek() ?? {};
  const { text, histories } = input.content.peek();
  const kept: History = { spelling, games: gameCount.peek(), done, undone };
  // Going forward, the last move is left to be animated.
  const approach = at > place.peek().at ? at - 1 : at;
  batch(() => {
    const edited = text.slice(0, start) + spelling + text.slice(end);
    input.change({
      text: edited,
      isExample: undefined,
      histories: { ...histories, [index]: kept },
    });
    seek(approach);
  });
  goTo(at);
}
