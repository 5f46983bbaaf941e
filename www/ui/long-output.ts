// Text of any length. Laying out a megabyte takes a browser seconds, so it is cut into parts.

import { fill, h } from "./dom";

interface Part {
  start: number;
  end: number;
  /** How many line ends it holds. */
  lines: number;
}

/** Parts end at a line's end, unless one line is too long for that. There is always one. */
function partsOf(text: string, mostLines: number, mostLength: number): [Part, ...Part[]] {
  const partFrom = (start: number): Part => {
    const window = text.slice(start, start + mostLength);
    const whole = window.split("\n", mostLines + 1).slice(0, -1);
    const [length, lines] = [whole.join("\n").length + 1, whole.length];
    const takesAll = lines === 0 || (lines < mostLines && start + window.length === text.length);
    return { start, end: start + (takesAll ? window.length : length), lines };
  };
  const parts: [Part, ...Part[]] = [partFrom(0)];
  for (let last = parts[0]; last.end < text.length; parts.push(last)) last = partFrom(last.end);
  return parts;
}

/** Blocks are nested this many at a time, since a browser styles every child of one in view. */
const GROUP = 12;

/** All of the text is in the element, but only the parts in view are laid out. */
export function showText(element: HTMLElement, text: string): void {
  const contentOf = (parts: Part[]): (HTMLElement | string)[] => {
    if (parts.length === 1) return parts.map(({ start, end }) => text.slice(start, end));
    const size = Math.ceil(parts.length / GROUP);
    return Array.from({ length: Math.ceil(parts.length / size) }, (_, index) => {
      const group = parts.slice(index * size, (index + 1) * size);
      const block = h("span", { className: "part" }, ...contentOf(group));
      const lines = group.reduce((sum, part) => sum + Math.max(part.lines, 1), 0);
      block.style.setProperty("--lines", String(lines));
      return block;
    });
  };
  fill(element, ...contentOf(partsOf(text, 110, 12_000)));
}
