// A grid among the variables: the corner of it that is in use, or else all of it.

import { useMemo } from "preact/hooks";
import { range } from "../lib/numbers";
import { Opener, Part, ShowAll, type Shown } from "./part";
import { partNamed } from "./slots";
import type { Debugger } from "./state";
import { cellText, isSame, partOf, rowsOf, widthOf } from "./values";

/** Each cell is a button, so a side is bounded even when the user has asked for all. */
const USUAL_SIDE = 24;
const LONGEST_SIDE = 130;

export function Table({ debug, named, old }: Shown & { debug: Debugger }) {
  const rows = rowsOf(named.value) ?? [];
  const widest = Math.max(...rows.map(widthOf));
  const corner = debug.corners.value?.ofGrid(rows) ?? { rows: 0, columns: 0 };
  const isWhole = debug.whole.has(named.name);
  const height = isWhole ? Math.min(rows.length, LONGEST_SIDE) : Math.min(corner.rows, USUAL_SIDE);
  const width = isWhole ? Math.min(widest, LONGEST_SIDE) : Math.min(corner.columns, USUAL_SIDE);

  const cells = rows.slice(0, height).map((row, index) => {
    const oldRow = partOf(old, [index]);
    return range(0, Math.min(width, widthOf(row))).map((column) => {
      const part = partOf(row, [column]);
      const text = cellText(part);
      const canOpen = Boolean(part && "items" in part && text.includes("…"));
      return { text, canOpen, isChanged: Boolean(old) && !isSame(part, partOf(oldRow, [column])) };
    });
  });

  // Most grids look the same at the next step, and laying one out again is slow.
  const body = useMemo(() => {
    const cell = (row: number, column: number) => {
      const { text, canOpen, isChanged = false } = cells[row]?.[column] ?? {};
      const slot = { ...named, path: [...named.path, row, column] };
      const inRow = canOpen && partNamed(named, row);
      const name = inRow && partNamed(inRow, column)?.name;
      return (
        <td key={column}>
          {text !== undefined && (
            <Part
              {...{ debug, slot, isChanged }}
              pair={[row, column]}
              title={`[${row}][${column}]`}
            >
              {text}
            </Part>
          )}
          {name && <Opener debug={debug} name={name} />}
        </td>
      );
    };
    return (
      <tbody>
        <tr>
          <td />
          {range(0, width).map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
        {range(0, height).map((row) => (
          <tr key={row}>
            <th>{row}</th>
            {range(0, width).map((column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    );
  }, [JSON.stringify([cells, named.scope, named.path])]);

  const length = rows.length + ("more" in named.value ? named.value.more : 0);
  const isPart = height < length || width < widest;
  return (
    <table class="grid">
      {(isPart || isWhole) && (
        <caption>
          {isPart && debug.words.partOf(length, widest)} <ShowAll debug={debug} name={named.name} />
        </caption>
      )}
      {body}
    </table>
  );
}
