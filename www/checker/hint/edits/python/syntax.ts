// Python's tree, in the shape of Java's.

import type { Parser, SyntaxNode } from "@lezer/common";
import { is, isOperation, joined, LOGIC, type Node, nodeMaker, partsOf } from "../syntax";

const JAVAS_NAMES: Record<string, string> = {
  VariableName: "Identifier",
  PropertyName: "Identifier",
  Number: "IntegerLiteral",
  Boolean: "BooleanLiteral",
  CallExpression: "MethodInvocation",
  ArgList: "ArgumentList",
  ArrayExpression: "ArrayInitializer",
  TupleExpression: "ArrayInitializer",
  FunctionDefinition: "MethodDeclaration",
};

export function parsePython(parser: Parser, source: string): Node {
  const made = nodeMaker(source);
  const spanning = (kind: string, parts: Node[]) =>
    made(kind, parts[0]?.from ?? 0, parts.at(-1)?.to ?? 0, parts);

  function converted(syntax: SyntaxNode): Node {
    const { name, from } = syntax;
    const parts = partsOf(syntax).map(converted);
    const [first, second] = parts;
    // The grammar lets a body run on over the blank lines and comments after it.
    const to = name === "Body" || syntax.getChild("Body") ? parts.at(-1)?.to : undefined;
    const as = (kind: string, children = parts) => made(kind, from, to ?? syntax.to, children);
    switch (name) {
      case "String":
        return as(syntax.to - from === 3 ? "CharacterLiteral" : "StringLiteral", []);
      case "ImportStatement":
      case "ScopeStatement":
        return as(name, []);
      case "Body":
        // Nothing can be put beside the body of `if x: break`.
        return as(source.slice(from, first?.from).includes("\n") ? "Block" : "InlineBlock");
      case "MemberExpression":
        if (!first || !second || !is(second, "Subscript")) return as("FieldAccess");
        return as("ArrayAccess", [first, ...second.children]);
      case "ConditionalExpression":
        return as("TernaryExpression", [...parts.slice(1, 2), ...parts.toSpliced(1, 1)]);
      case "AssignStatement":
      case "UpdateStatement":
        return as("ExpressionStatement", [as("AssignmentExpression", withTuples(parts))]);
      case "ForStatement":
      case "ReturnStatement":
        return as(name, withTuples(parts));
      case "BinaryExpression":
        return joined(parts, made);
      case "UnaryExpression":
        return first ? prefixed(from, first) : as(name);
      default:
        return as(JAVAS_NAMES[name] ?? name);
    }
  }

  /** The grammar has no node for a tuple without brackets. */
  function withTuples(parts: Node[]): Node[] {
    const rows: Node[][] = [];
    for (const [index, part] of parts.entries()) {
      const goesOn = source.slice(parts[index - 1]?.to ?? part.from, part.from).trim() === ",";
      rows.push([...((goesOn && rows.pop()) || []), part]);
    }
    return rows.flatMap((row) => (row.length > 1 ? spanning("ArrayInitializer", row) : row));
  }

  /** The grammar reads `not a and b` as `not (a and b)`. */
  function prefixed(from: number, operand: Node): Node {
    const [left, right] = operand.children;
    if (left && right && isOperation(operand, LOGIC))
      return joined([prefixed(from, left), right], made);
    return made("UnaryExpression", from, operand.to, [operand]);
  }

  const block = spanning("Block", partsOf(parser.parse(source).topNode).map(converted));
  return made("Script", 0, source.length, [block]);
}
