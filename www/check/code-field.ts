// The field for the program: CodeMirror, with highlighting.

import { indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { mountCodeMirror } from "../ui/code-mirror";
import { h } from "../ui/dom";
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

export function codeField(): HTMLElement {
  const host = h("div", { id: "code" });
  mountCodeMirror(host, {
    text: code,
    generation: program.generation,
    extensions: [
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(COLOURS),
      LOOK,
    ],
    changing: () => [
      language.value === "python" ? pythonLanguage : javascriptLanguage,
      EditorView.contentAttributes.of({ "aria-label": words.value.program, tabindex: "0" }),
      placeholder(words.value.placeholder),
    ],
    onEdit: typeProgram,
  });
  return host;
}
