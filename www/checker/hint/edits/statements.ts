// Edits of whole statements: one is dropped, moved or added.

import { table } from "../../../lib/table";
import { type Change, type Context, type Rewrite, type Rule, replace, SIZE } from "./change";
import {
  BLOCKS,
  is,
  isStatement,
  JUMPS,
  LOOPS,
  marginOf,
  type Node,
  rootOf,
  within,
} from "./syntax";

/** A statement is moved past at most this many others. */
const FARTHEST = { built: 3, unbuilt: 5 };
const MOST_LINES_MOVED = 6;
/** Of the values that a grid's cells are given. */
const MOST_MARKS = 3;
const BLANKS = table({ int: "0", boolean: "false", bool: "false" });

type Anchor = Omit<Change, "text">;

const drops: Rule = function* (node, context) {
  const isGuard = is(node, "IfStatement") && node.children.length === 2;
  const isStep = is(node, "ExpressionStatement", "BreakStatement", "ContinueStatement");
  const isBareReturn = is(node, "ReturnStatement") && node.children.length === 0;
  if (is(node.parent, ...BLOCKS) && (isGuard || isStep || isBareReturn))
    yield replace(node, leftBy(node, context), isStep ? SIZE.addition : SIZE.move);
};

const moves: Rule = function* (node, context) {
  const { parent } = node;
  if (!is(node, "ExpressionStatement", "IfStatement") || !parent || !is(parent, ...BLOCKS)) return;
  if (node.text.split("\n").length > MOST_LINES_MOVED || neverEnds(node)) return;
  const row = parent.children;
  const index = row.indexOf(node);
  const farthest = context.needsBuilds ? FARTHEST.built : FARTHEST.unbuilt;
  const earlier = row.slice(0, index).reverse().slice(0, farthest);
  const later = row.slice(index + 1, index + 1 + farthest);
  for (const [side, others] of [["before", earlier] as const, ["after", later] as const]) {
    for (const [passed, other] of others.entries()) {
      if (!isStatement(other)) break;
      // Two statements that share no name can hardly be in the wrong order.
      const matters = is(other, "IfStatement") || sharesAName(node, other);
      const size = passed > 0 ? SIZE.neighbour : SIZE.move;
      if (matters || !context.needsBuilds) yield* moved(node, { node: other, side }, size, context);
    }
  }
  if (!is(node, "ExpressionStatement")) return;
  // Out of the braces that it is in, or into those before it.
  const owner = parent.parent;
  if (owner && is(owner, "IfStatement", ...LOOPS)) {
    if (index === 0) yield* moved(node, { node: owner, side: "before" }, SIZE.move, context);
    if (!later[0]) yield* moved(node, { node: owner, side: "after" }, SIZE.move, context);
  }
  for (const block of earlier[0]?.children.filter((one) => is(one, "Block")) ?? []) {
    const last = block.children.at(-1);
    if (last) yield* moved(node, { node: last, side: "after" }, SIZE.addition, context);
  }
};

/** A `case` that runs on into the next. */
const breaks: Rule = function* (node) {
  const row = node.parent?.children ?? [];
  const next = row[row.indexOf(node) + 1];
  const endsACase = is(node.parent, "CaseStatement") ? !next : is(next, "SwitchLabel");
  const anchor: Anchor = { node, side: "after" };
  if (endsACase && isStatement(node) && isOpen(anchor))
    yield { changes: [{ ...anchor, text: "break;" }], size: SIZE.constant };
};

/** A cell that was looked at, or copied, and then not cleared or marked. */
const marks: Rule = function* (node, context) {
  const { names, nodes } = context;
  const [condition, ...branches] = is(node, "IfStatement") ? node.children : [node];
  if (!condition || !is(node, "IfStatement", "ExpressionStatement")) return;
  const ends = branches.flatMap((one) => (is(one, "Block") ? one.children.slice(-1) : []));
  const anchors = (branches.length > 0 ? ends : [node]).map(
    (last): Anchor => ({ node: last, side: is(last, ...JUMPS) ? "before" : "after" }),
  );
  for (const cell of within(condition).filter(isCellRead)) {
    const written = nodes
      .filter((one) => is(one, "AssignmentExpression") && isCell(one.children[0]))
      .filter((one) => rootOf(one).text === rootOf(cell).text)
      .flatMap(({ children }) => children.slice(1).filter(({ kind }) => kind.endsWith("Literal")))
      .map(({ text }) => text);
    const blank = BLANKS[names.typeOf(cell)];
    const values = [...new Set(blank ? [blank, ...written] : written)].slice(0, MOST_MARKS);
    for (const anchor of anchors.filter(isOpen)) {
      for (const [rank, value] of values.entries()) {
        const changes = [{ ...anchor, text: `${cell.text} = ${value}${context.spelling.end}` }];
        yield { changes, size: rank === 0 ? SIZE.statement : SIZE.move };
      }
    }
  }
};

function isCell(node: Node | undefined): boolean {
  return is(node, "ArrayAccess") && is(node?.children[0], "ArrayAccess");
}

function isCellRead(node: Node): boolean {
  const { parent } = node;
  const isWritten = is(parent, "AssignmentExpression") && parent?.children[0] === node;
  return isCell(node) && !isWritten && !is(parent, "ArrayAccess");
}

export function* moved(
  node: Node,
  anchor: Anchor,
  size: number,
  context: Context,
): Iterable<Rewrite> {
  const { names } = context;
  const at = anchor.side === "before" ? anchor.node.from : anchor.node.to;
  const known = names.visibleAt({ ...anchor.node, from: at });
  const isKnown = (name: Node) => {
    const meant = names.meaningOf(name);
    if (!meant || is(meant.scope, "ClassBody") || within(node).includes(meant.node)) return true;
    return known.includes(meant) && meant.scope !== anchor.node;
  };
  if (!isOpen(anchor) || !within(node).every(isKnown)) return;
  const changes = [
    { node, text: leftBy(node, context) },
    { ...anchor, text: indentedLike(anchor.node, node) },
  ];
  yield { changes, size };
}

/** What stays where a statement is taken out. */
function leftBy(node: Node, { spelling }: Context): string {
  return node.parent?.children.length === 1 ? spelling.nothing : "";
}

function indentedLike(model: Node, node: Node): string {
  const indentOf = (one: Node) => `\n${marginOf(one).replace(/\S.*/, "")}`;
  return node.text.replaceAll(indentOf(node), indentOf(model));
}

/** Whether a statement could stand there, and be reached. */
function isOpen({ node, side }: Anchor): boolean {
  return is(node.parent, ...BLOCKS) && !(side === "after" && neverEnds(node));
}

function neverEnds(node: Node | undefined): boolean {
  const [first, ...others] = node?.children ?? [];
  if (is(node, "Block")) return neverEnds(node?.children.at(-1));
  if (is(node, "IfStatement")) return others.length === 2 && others.every(neverEnds);
  if (is(node, "WhileStatement") && first?.children[0]?.text === "true")
    return !others.flatMap(within).some((one) => is(one, "BreakStatement"));
  return is(node, ...JUMPS);
}

function sharesAName(one: Node, other: Node): boolean {
  const namesIn = (node: Node) =>
    within(node).flatMap((part) => (is(part, "Identifier") ? [part.text] : []));
  return namesIn(one).some((name) => namesIn(other).includes(name));
}

export const STATEMENT_RULES = [drops, moves, breaks, marks];
