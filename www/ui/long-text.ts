// Text of any length. Laying out a megabyte takes a browser seconds, so it is cut into parts.

import { fill, h } from "./dom";

export interface Part {
  start: number;
  end: number;
  /** The index of its first line, and how many line ends it holds. */
  line: number;
  lines: number;
}

/** Parts end at a line's end, unless one line is too long for that. There is always one. */
export function partsOf(text: string, mostLines: number, mostLength: number): [Part, ...Part[]] {
  const partFrom = (start: number, line: number): Part => {
    const window = text.slice(start, start + mostLength);
    const whole = window.split("\n", mostLines + 1).slice(0, -1);
    const [length, lines] = [whole.join("\n").length + 1, whole.length];
    const takesAll = lines === 0 || (lines < mostLines && start + window.length === text.length);
    return { start, end: start + (takesAll ? window.length : length), line, lines };
  };
  const parts: [Part, ...Part[]] = [partFrom(0, 0)];
  for (let last = parts[0]; last.end < text.length; parts.push(last))
    last = partFrom(last.end, last.line + last.lines);
  return parts;
}

/** All of the text is in the element, but only the parts in view are laid out. */
export function showText(element: HTMLElement, text: string): void {
  const parts = partsOf(text, 110, 12_000);
  const block = ({ start, end, lines }: Part) => {
    const content = text.slice(start, end);
    const part = h("span", { className: "part" }, content);
    part.style.setProperty("--lines", String(Math.max(lines, 1)));
    return part;
  };
  fill(element, ...(parts.length > 1 ? parts.map(block) : [text]));
}
