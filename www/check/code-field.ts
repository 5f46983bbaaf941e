// The field for the program: CodeMirror, tied to a signal.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { h } from "../ui/dom";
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
  "&": { position: "absolute !important", inset: 0, fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--ink) !important" },
  ".cm-gutters": {
    border: "0 !important",
    background: "var(--well) !important",
    color: "var(--muted) !important",
  },
  ".cm-placeholder": {
    width: "min(70vw, 320px)",
    color: "var(--muted)",
    fontFamily: "var(--sans)",
    whiteSpace: "normal",
  },
  ".cm-specialChar": { background: "var(--bad-wash)", color: "var(--bad) !important" },
});

export function codeField(code: Signal<string>, language: ReadonlySignal<string>): HTMLElement {
  const host = h("div", { id: "code" });
  const changing = new Compartment();
  const view = new EditorView({
    // In a shadow root its styles need no inline style element, which our policy forbids.
    parent: host.attachShadow({ mode: "open" }),
    doc: code.peek(),
    extensions: [
      lineNumbers(),
      history(),
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      indentUnit.of("    "),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      syntaxHighlighting(COLOURS),
      LOOK,
      changing.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) code.value = state.doc.toString();
      }),
    ],
  });
  effect(() => {
    const grammar = language.value === "python" ? pythonLanguage : javascriptLanguage;
    const label = EditorView.contentAttributes.of({
      "aria-label": words.value.program,
      tabindex: "0",
    });
    view.dispatch({
      effects: changing.reconfigure([grammar, label, placeholder(words.value.placeholder)]),
    });
  });
  code.subscribe((insert) => {
    if (insert !== view.state.doc.toString())
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  });
  return host;
}
