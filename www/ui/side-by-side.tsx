// Two whole outputs side by side, with what differs marked, and made visible if it would not show.

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../lib/numbers";
import { LongText } from "./long-text";
import { useText } from "./state";

/** Fewer lines are counted at a glance. */
const LEAST_NUMBERED = 10;
/** Each mark is an element. Past the first number lines are marked whole, and past the second not. */
const MOST_LINES_IN_DETAIL = 100;
const MOST_LINES_MARKED = 1000;
const MOST_MARKS_IN_A_LINE = 120;

interface Props {
  right: string;
  given: string;
  /** The indices of the given lines that are no part of the answer. */
  extra: number[];
  rightTitle: string;
  givenTitle: string;
  /** For the element that holds exactly the given text. */
  givenId?: string;
}

export function SideBySide({ right, given, extra, rightTitle, givenTitle, givenId }: Props) {
  const { t } = useText();
  const { count, rightColumn, givenColumn } = useMemo(
    () => columnsOf(right, given, extra, t.noLine),
    [right, given, extra, t.noLine],
  );
  return (
    <div class="side-by-side">
      {count >= LEAST_NUMBERED && (
        <div class="numbers" aria-hidden="true">
          <small> </small>
          <LongText text={range(1, count + 1).join("\n")} />
        </div>
      )}
      <div>
        <small>{rightTitle}</small>
        <pre>{rightColumn}</pre>
      </div>
      <div>
        <small>{givenTitle}</small>
        <pre id={givenId}>{givenColumn}</pre>
      </div>
    </div>
  );
}

function columnsOf(right: string, given: string, extra: number[], noLine: string) {
  const givenLines = linesOf(given);
  const rest = linesOf(right).values();
  // A gap stands opposite each extra line, so that the lines after it still meet.
  const gaps = new Set(extra);
  const count = Math.max(linesOf(right).length + gaps.size, givenLines.length);
  const rightLines = range(0, count).map((row) => (gaps.has(row) ? null : rest.next().value));
  const differing = range(0, count)
    .filter((row) => rightLines[row] !== givenLines[row])
    .slice(0, MOST_LINES_MARKED);

  const rightText = rightLines.flatMap((line) => (line === undefined ? [] : `${line ?? ""}\n`));
  const rightColumn = marked(rightText, rightLines, givenLines, differing);
  const givenText = given.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const givenColumn = marked(givenText, givenLines, rightLines, differing);
  if (givenLines.length < count) givenColumn.push(<mark class="missing" data-shows={noLine} />);
  return { count, rightColumn, givenColumn };
}

/** An output's lines, as far as they count. */
export function linesOf(output: string): string[] {
  const lines = output.split("\n").map(withoutTrailingSpaces);
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

function withoutTrailingSpaces(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r".includes(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

/** A line is null where it is a gap, and absent once its output has ended. */
type Lines = (string | null | undefined)[];

/** `written` has each line with its trailing spaces and its end. */
function marked(
  written: string[],
  own: Lines,
  other: Lines,
  differing: number[],
): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let done = 0;
  for (const [index, row] of differing.entries()) {
    const line = own[row];
    if (typeof line !== "string") continue;
    const opposite = index < MOST_LINES_IN_DETAIL ? other[row] : null;
    parts.push(
      <LongText text={written.slice(done, row).join("")} />,
      typeof opposite === "string" && line ? markedSymbols(line, opposite) : markOf(line),
      written[row]?.slice(line.length),
    );
    done = row + 1;
  }
  return [...parts, <LongText key="rest" text={written.slice(done).join("")} />];
}

function markedSymbols(line: string, opposite: string): ComponentChild[] {
  const others = [...opposite];
  const parts: ComponentChild[] = [];
  let same = "";
  for (const [at, symbol] of [...line].entries()) {
    if (symbol === others[at] || parts.length >= 2 * MOST_MARKS_IN_A_LINE) {
      same += symbol;
    } else {
      parts.push(same, markOf(symbol));
      same = "";
    }
  }
  return [...parts, same];
}

/** What stands for an invisible text is drawn by the styles, so a copy has the true text. */
function markOf(text: string) {
  const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const stand = text === "" ? "↵" : text === " " ? "␣" : `‹U+${code}›`;
  const isInvisible = /^[\p{C}\p{Z}]?$/u.test(text);
  return <mark data-shows={isInvisible ? stand : undefined}>{text}</mark>;
}

/** Only the box scrolls, so that the board stays where it is. */
export function scrollToFirstMark(box: HTMLElement): void {
  const marks = [...box.querySelectorAll("pre")].flatMap(
    (column) => column.querySelector("mark") ?? [],
  );
  const [first] = marks.map((mark) => mark.getBoundingClientRect()).sort((a, b) => a.top - b.top);
  if (!first) return;
  const frame = box.getBoundingClientRect();
  const isInView = first.top >= frame.top && first.bottom <= frame.bottom;
  if (!isInView) box.scrollTop += first.top - frame.top - frame.height / 2;
  if (first.right > frame.right || first.left < frame.left) {
    box.scrollLeft += first.left - frame.left - frame.width / 2;
  }
}
