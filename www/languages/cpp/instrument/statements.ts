// Finds the statement at a place that the debug information names.

import type { SyntaxNode } from "@lezer/common";
import { lineAt, nodesIn } from "../../../lib/source";
import { treeOf } from "../syntax";

const STATEMENTS = /Statement$|^(Declaration|ForRangeLoop|FieldInitializer)$/;
/** These hold statements, and do nothing themselves. */
const HOLDERS = ["CompoundStatement", "CaseStatement", "LabeledStatement"];

export interface Spot {
  /** The first line of the statement. */
  start: number;
  /** The word or the sign that stands there. */
  token: string;
}

export class Statements {
  readonly #tree: SyntaxNode;
  readonly #errors: number[];
  readonly #lineStarts = [0];

  constructor(private readonly source: string) {
    this.#tree = treeOf(source);
    this.#errors = nodesIn(this.#tree, "⚠").map(({ from }) => from);
    for (const line of source.split("\n"))
      this.#lineStarts.push((this.#lineStarts.at(-1) ?? 0) + line.length + 1);
  }

  /** The column counts bytes. Both count from 1. */
  at(line: number, column: number): Spot {
    const [from = 0, to = 0] = this.#lineStarts.slice(line - 1, line + 1);
    const bytes = new TextEncoder().encode(this.source.slice(from, to));
    const offset = from + new TextDecoder().decode(bytes.subarray(0, column - 1)).length;
    const node = this.#tree.resolveInner(offset, 1);
    const statement = statementAround(node);
    const isSure = statement && !this.#hasError(statement.from, offset);
    return {
      start: isSure ? lineAt(this.source, statement.from) : line,
      token: node.firstChild ? "" : this.source.slice(node.from, node.to),
    };
  }

  /** A macro can make the parser take two statements for one. */
  #hasError(from: number, to: number): boolean {
    return this.#errors.some((at) => at >= from && at <= to);
  }
}

function statementAround(node: SyntaxNode): SyntaxNode | undefined {
  const { name, parent } = node;
  if (!parent || HOLDERS.includes(name)) return;
  // The condition of a `do` stands far from the statement's start.
  if (name === "ParenthesizedExpression" && parent.name === "DoStatement") return node;
  return STATEMENTS.test(name) ? node : statementAround(parent);
}
