// Places in a program's text, changes to it, and its syntax tree.

import type { SyntaxNode } from "@lezer/common";

export interface Stretch {
  from: number;
  to: number;
}

/** The text takes the stretch's place. */
export interface Splice extends Stretch {
  text: string;
}

export function spliced(source: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.from - a.from || b.to - a.to)
    .reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), source);
}

/** It counts from 1. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The nodes of some kinds, in the order of the text. */
export function nodesIn(root: SyntaxNode | undefined, ...kinds: string[]): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  root?.cursor().iterate(({ name, node }) => void (kinds.includes(name) && nodes.push(node)));
  return nodes;
}
