// The field for the program: CodeMirror, with highlighting.

import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { signal } from "@preact/signals-core";
import { LANGUAGES } from "../languages";
import { mountCodeMirror } from "../ui/code-mirror";
import { h } from "../ui/dom";
import { LINE_EXTENSIONS, lineMarks, lineOfInterest } from "./line-marks";
import { code, language, program, typeProgram } from "./program";
import { words } from "./words";

/** Blogs turn spaces into the first kind, and slip in the second. */
export const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]|([\u200b\u2060\ufeff])/g;

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const LOOK = EditorView.theme({
  ".cm-placeholder": {
    width: "min(70vw, 320px)",
    color: "var(--muted)",
    fontFamily: "var(--sans)",
    whiteSpace: "normal",
  },
  ".cm-specialChar": { background: "var(--bad-wash)", color: "var(--bad) !important" },
});

let view: EditorView | undefined;

export function codeField(): HTMLElement {
  const host = h("div", { id: "code" });
  const grammar = signal<Extension>([]);
  language.subscribe(async (id) => {
    // Without its grammar the code has no colours, and nothing else is lost.
    const loaded = await LANGUAGES[id]?.grammar().catch(() => undefined);
    if (id === language.peek()) grammar.value = loaded ?? [];
  });
  view = mountCodeMirror(host, {
    text: code,
    generation: program.generation,
    extensions: [
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(COLOURS),
      LOOK,
      LINE_EXTENSIONS,
    ],
    changing: () => [
      grammar.value,
      lineMarks(),
      EditorView.contentAttributes.of({ "aria-label": words.value.program, tabindex: "0" }),
      placeholder(words.value.placeholder),
    ],
    onEdit: typeProgram,
  });
  const keepInView = (number?: number) => number && scrollToLine(number);
  lineOfInterest.subscribe(keepInView);
  new ResizeObserver(() => view?.hasFocus || keepInView(lineOfInterest.peek())).observe(host);
  return host;
}

/** Gives the line's start, if there is such a line. */
function scrollToLine(number: number): number | undefined {
  if (!view || number > view.state.doc.lines) return;
  const { from } = view.state.doc.line(number);
  view.dispatch({
    effects: EditorView.scrollIntoView(from, {
      y: "nearest",
      yMargin: view.scrollDOM.clientHeight / 3,
    }),
  });
  return from;
}

/** Puts the caret on a line. */
export function showLine(number: number): void {
  const anchor = scrollToLine(number);
  if (anchor === undefined) return;
  view?.dispatch({ selection: { anchor } });
  view?.focus();
}
