// The program's own board beside the right one, a click on its cells, and marking a cell on both.

import { computed, effect, signal } from "@preact/signals-core";
import { type Cell, engine } from "../../engine";
import type { Recording } from "../../languages/recording";
import { facts, now, problem } from "../../session";
import { framings } from "../../ui/board";
import { givenStandIn } from "../../ui/comparison";
import { byId, fill, h, label } from "../../ui/dom";
import { followedInput } from "../follow";
import { type BoardVariable, cellsOf } from "./boards";
import { earlier, lastChange, lookUp, type Sighting } from "./navigation";
import { canRecord, finding, goToChange, goToStep, index, open, opened } from "./state";
import { valueAt } from "./values";
import { words } from "./words";

/** In CSS pixels. Smaller cells have no room for their values. */
const LEAST_LABELLED = 22;

const canvas = byId<HTMLCanvasElement>("given-board");
/** The variable that the user has chosen. An empty name stands for the output. */
const chosen = signal<string | undefined>(undefined);
/** A pair of coordinates that the user points at, as the program counts them. */
export const pointedAt = signal<[number, number] | null>(null);

export const board = computed(() => {
  const { boards = [], recording, starts = [] } = opened.value ?? {};
  const own = boards.find(({ name }) => name === chosen.value);
  if (own || chosen.value === "" || !recording) return own;
  // A grid that only holds the input would pass for a board on which nothing ever moves.
  const isLive = ({ name }: BoardVariable) => {
    const last = lookUp(recording, recording.steps.length - 1, name);
    return last && lastChange(recording, last, []).at >= (starts[0] ?? 0);
  };
  const printsBoard =
    problem.value?.isPlayable && recording.run.ending === "finished" && !recording.isCut;
  return printsBoard ? boards.find(isLive) : boards[0];
});

const sighting = computed(
  () =>
    opened.value && board.value && lookUp(opened.value.recording, index.value, board.value.name),
);

export function mountBoardView(): void {
  effect(() => {
    const [recording, variable, seen] = [opened.value?.recording, board.value, sighting.value];
    const before = recording && seen?.at === index.value ? earlier(recording, seen) : seen;
    givenStandIn.value =
      recording && variable && seen
        ? {
            caption: words.value.yourVariable(variable.name),
            paint: () => paint(recording, variable, seen, before || seen),
          }
        : null;
  });
  effect(() => {
    const isClickable = Boolean(opened.value || (canRecord.value && followedInput.value));
    canvas.classList.toggle("clickable", isClickable);
    canvas.title = isClickable ? words.value.clickCell : "";
  });
  canvas.addEventListener("click", onClick);
  mountMark(byId("board"));
  mountMark(canvas);
}

export function boardMenu(): HTMLElement {
  const menu = h("select", { id: "board-variable", onchange: () => (chosen.value = menu.value) });
  effect(() => {
    const names = opened.value?.boards.map(({ name }) => name) ?? [];
    const options = names.map((name) => h("option", { value: name }, words.value.draw(name)));
    fill(menu, ...options, h("option", { value: "" }, words.value.drawOutput));
    menu.value = board.value?.name ?? "";
    menu.hidden = names.length === 0;
    label(menu, words.value.boardMenu);
  });
  return menu;
}

function paint(
  recording: Recording,
  { offset, symbols, isLiteral }: BoardVariable,
  ...versions: Sighting[]
): void {
  const [cells = [], before = []] = versions.map(({ variable }) =>
    cellsOf(recording, valueAt(recording, variable[1]), offset),
  );
  const floor = problem.peek()?.symbols[0]?.[0];
  engine().paintSymbols(canvas, cells.map((text) => symbols.get(text) ?? floor).join(""));

  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { origin, side } = engine().placement(canvas);
  const [columns, style] = [facts.peek()?.columns ?? 1, getComputedStyle(canvas)];
  const [ink, card, changed] = ["--ink", "--card", "--event"].map((name) =>
    style.getPropertyValue(name),
  );
  const size = Math.min(side / 2.6, 14 * devicePixelRatio);
  pen.save();
  Object.assign(pen, { font: `600 ${size}px monospace`, textAlign: "left", textBaseline: "top" });
  for (const [at, text] of cells.entries()) {
    const [x, y] = [origin[0] + (at % columns) * side, origin[1] + Math.floor(at / columns) * side];
    // A sprite is only a guess at what a number means, so the number stands on it.
    const isGuessed = !isLiteral || !symbols.has(text);
    if (isGuessed && side >= LEAST_LABELLED * devicePixelRatio) {
      Object.assign(pen, {
        fillStyle: ink,
        strokeStyle: card,
        lineWidth: size / 4,
        lineJoin: "round",
      });
      pen.strokeText(text, x + size / 4, y + size / 4, side - size / 2);
      pen.fillText(text, x + size / 4, y + size / 4, side - size / 2);
    }
    if (text !== before[at]) {
      Object.assign(pen, { strokeStyle: changed, lineWidth: 3 * devicePixelRatio });
      pen.strokeRect(x + 2, y + 2, side - 4, side - 4);
    }
  }
  pen.restore();
}

async function onClick({ offsetX, offsetY }: MouseEvent): Promise<void> {
  if (!canvas.classList.contains("clickable")) return;
  const { origin, side } = engine().placement(canvas);
  const row = Math.floor((offsetY * devicePixelRatio - origin[1]) / side);
  const column = Math.floor((offsetX * devicePixelRatio - origin[0]) / side);
  if (!isOnBoard({ row, column })) return;
  const [seen, move] = [sighting.peek(), now.peek()?.position ?? 0];
  const offset = board.peek()?.offset ?? 0;
  if (seen) return goToChange(seen, [row + offset, column + offset]);
  if (!opened.peek()) await open();
  traceOutput({ row, column }, move);
}

/** A cell of the output came from the board that was printed, or else straight from a print. */
function traceOutput({ row, column }: Cell, move: number): void {
  const [current, variable] = [opened.peek(), board.peek()];
  if (!current) return;
  const { recording, starts } = current;
  const last = recording.steps.length - 1;
  const end = move < (now.peek()?.end ?? 0) ? (starts[move] ?? last) : last;
  const seen =
    variable && (lookUp(recording, end, variable.name) ?? lookUp(recording, last, variable.name));
  if (seen) {
    goToChange(seen, [row + variable.offset, column + variable.offset]);
    return;
  }
  const lines = recording.run.output.trimEnd().split("\n");
  const before = lines.slice(0, lines.length - (facts.peek()?.rows ?? 0) + row);
  const place = before.reduce((length, line) => length + line.length + 1, column);
  const printer = recording.steps.findIndex(({ printed }) => printed > place);
  goToStep(printer < 0 ? last : printer);
  finding.value = () => words.value.printedIt;
}

function isOnBoard({ row, column }: Cell): boolean {
  const { rows = 0, columns = 0 } = facts.peek() ?? {};
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

function mountMark(on: HTMLElement): void {
  const mark = h("i", { className: "cell-mark", hidden: true });
  on.after(mark);
  effect(() => {
    const pair = opened.value && pointedAt.value;
    mark.hidden = true;
    if (!pair) return;
    framings.value;
    const offset = (board.value ?? opened.value?.boards[0])?.offset ?? 0;
    const [row, column] = [pair[0] - offset, pair[1] - offset];
    const { origin, side } = engine().placement(on === canvas ? canvas : undefined);
    const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
    mark.hidden = !isOnBoard({ row, column }) || (on === canvas && !byId("given-text").hidden);
    Object.assign(mark.style, {
      left: css(origin[0] + column * side),
      top: css(origin[1] + row * side),
      width: css(side),
      height: css(side),
    });
  });
}
