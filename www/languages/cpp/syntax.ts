// A source as the editor's parser reads it.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

/** A word, a literal or a sign of the code. Comments are not among them. */
export interface Token {
  /** The parser's name for it. */
  kind: string;
  /** Its name for what it is a part of. */
  within: string;
  text: string;
  from: number;
  to: number;
  /** Where the body of its macro begins, or 0 outside any. */
  macro: number;
}

const LITERALS = ["String", "RawString", "CharLiteral"];

/** With those of the macros' bodies, which the parser takes whole. */
export function tokensOf(source: string, start = 0): Token[] {
  const tokens: Token[] = [];
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (node.firstChild && !LITERALS.includes(name)) return true;
      const text = source.slice(from, to);
      if (name === "PreprocArg" && text !== source) tokens.push(...tokensOf(text, start + from));
      else if (text && !name.endsWith("Comment")) {
        const within = node.parent?.name ?? "";
        tokens.push({ kind: name, within, text, from: start + from, to: start + to, macro: start });
      }
      return false;
    },
  });
  return tokens;
}

export function treeOf(source: string): SyntaxNode {
  return parser.parse(source).topNode;
}

/** The headers that a source includes, without their brackets or quotes. */
export function headersOf(tokens: Token[]): string[] {
  return tokens
    .filter((_, index) => tokens[index - 1]?.kind === "#include")
    .map(({ text }) => text.slice(1, -1));
}
