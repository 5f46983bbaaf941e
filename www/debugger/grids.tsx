// The program's grids as the picture of its run, for when there is no game to draw.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { range } from "../lib/numbers";
import { useSharpCanvas } from "../ui";
import type { GridSize } from "./corner";
import { cellAt, paintGrid } from "./paint";
import type { Value } from "./replay";
import { find, gridsAt, type Named } from "./slots";
import type { ViewProps } from "./state";
import { cellText, partOf, rowsOf, widthOf } from "./values";

const MOST_GRIDS = 4;
const LONGEST_SIDE = 200;
/** A program's grids live long, so this many of its steps show whether it has any. */
const STEPS_LOOKED_AT = 40;

export function Grids({ debug, replay }: ViewProps) {
  const hasAny = useMemo(() => {
    const stepOf = (sample: number) => Math.round(((replay.length - 1) * sample) / STEPS_LOOKED_AT);
    return range(0, STEPS_LOOKED_AT + 1).some(
      (sample) => gridsAt(replay, stepOf(sample)).length > 0,
    );
  }, [replay]);
  const grids = gridsAt(replay, debug.index.value).slice(0, MOST_GRIDS);
  return (
    hasAny && (
      <section id="grids" class="card" aria-label={debug.words.grids}>
        {grids.map((grid, index) => (
          <GridFigure key={index} {...{ debug, replay, grid }} />
        ))}
        {grids.length === 0 && <p class="hint">{debug.words.noGridYet}</p>}
      </section>
    )
  );
}

function GridFigure({ debug, replay, grid }: ViewProps & { grid: Named }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resizes = useSharpCanvas(canvas).value;
  const { name, value } = grid;
  const tinted = useMemo<string[]>(() => [], [name]);
  const rows = rowsOf(value) ?? [];
  const whole = { rows: rows.length, columns: Math.max(...rows.map(widthOf)) };
  const size = (!debug.whole.has(name) && debug.corners.value?.ofGrid(rows)) || whole;
  const cells = cellsOf(value, size);
  const before = cellsOf(find(replay, grid, debug.index.value - 1)?.value ?? value, size);
  const isPart = cells.length < whole.rows || Math.min(size.columns, LONGEST_SIDE) < whole.columns;
  const marks = debug.marks.value;
  useLayoutEffect(() => {
    if (canvas.current) paintGrid(canvas.current, { cells, before, marks, tinted });
  }, [JSON.stringify([cells, before, marks]), resizes]);

  const cellUnder = ({ offsetX, offsetY }: MouseEvent) =>
    canvas.current ? cellAt(canvas.current, cells, offsetX, offsetY) : undefined;
  const follow = (event: MouseEvent) => {
    const cell = cellUnder(event);
    if (cell) debug.goToChange({ ...grid, path: [...grid.path, ...cell] });
  };
  const point = (event: MouseEvent) => {
    const cell = cellUnder(event);
    if (String(cell) !== String(debug.pointedAt.value)) debug.pointedAt.value = cell;
  };
  const [row = -1, column = -1] = marks.at(-1)?.pair ?? [];
  const marked = cells[row]?.[column];
  return (
    <figure>
      <figcaption>
        <b>{name}</b>
        {marked !== undefined && `[${row}][${column}] = ${marked}`}
        {isPart && <small> {debug.words.partOf(whole.rows, whole.columns)}</small>}
      </figcaption>
      <div>
        <canvas
          ref={canvas}
          role="img"
          aria-label={name}
          title={debug.words.clickCell}
          onClick={follow}
          onPointerMove={point}
          onPointerLeave={() => (debug.pointedAt.value = undefined)}
        />
      </div>
    </figure>
  );
}

function cellsOf(grid: Value, { rows, columns }: GridSize): string[][] {
  return range(0, Math.min(rows, LONGEST_SIDE)).map((index) => {
    const row = partOf(grid, [index]);
    const width = Math.min(row ? widthOf(row) : 0, columns, LONGEST_SIDE);
    return range(0, width).map((column) => cellText(partOf(row, [column])));
  });
}
