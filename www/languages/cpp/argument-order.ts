// Finds calls whose arguments affect one another. C++ leaves their order open, and clang works them
// out from the left where g++ does so from the right.

import type { SyntaxNode } from "@lezer/common";
import { lineAt, nodesIn } from "../../lib/source";
import { treeOf } from "./syntax";

/** The input is taken for one variable, which each of these changes. */
const INPUT = "the input";
const READERS = ["cin", "scanf", "getchar", "getchar_unlocked", "getc", "fgetc", "fgets", "stdin"];
const TAKERS = ["pop", "pop_back", "pop_front"];
/** Their result is the same in either order, and they often take two recursive calls. */
const SYMMETRIC = ["max", "min", "gcd", "__gcd"];
const DECLARERS = /Declarator$|^(Parameter)?Declaration$|^ForRangeLoop$/;

interface Effects {
  /** Variables, and the functions that are called. */
  uses: Set<string>;
  changes: Set<string>;
}

/** The lines of such calls. */
export function orderDependentCalls(source: string): number[] {
  const tree = treeOf(source);
  const textOf = (node?: SyntaxNode | null) => (node ? source.slice(node.from, node.to) : "");

  function ownEffects(code: SyntaxNode): Effects {
    const names = nodesIn(code, "Identifier", "FieldIdentifier").filter(isNamedAlone);
    const locals = names.filter(isLocalsDeclaration).map(textOf);
    const outer = names.filter((name) => !locals.includes(textOf(name)));
    const isTakenFrom = ({ parent }: SyntaxNode) =>
      parent?.name === "FieldExpression" && TAKERS.includes(textOf(parent.lastChild));
    const changed = outer.filter((name) => isAssigned(name) || isTakenFrom(name)).map(textOf);
    const input = outer.some((name) => READERS.includes(textOf(name))) ? [INPUT] : [];
    return {
      uses: new Set([...outer.map(textOf), ...input]),
      changes: new Set([...changed, ...input]),
    };
  }

  const functions = new Map<string, Effects>();
  for (const node of nodesIn(tree, "FunctionDefinition", "LambdaExpression")) {
    const heading =
      node.name === "LambdaExpression" ? node.parent : nodesIn(node, "FunctionDeclarator")[0];
    if (heading?.name.endsWith("Declarator"))
      functions.set(textOf(heading.firstChild), ownEffects(node));
  }

  function effectsOf(argument: SyntaxNode): Effects {
    const { uses, changes } = ownEffects(argument);
    // A function that is only passed on, as to `sort`, does not run yet.
    if (nodesIn(argument, "CallExpression").length === 0) return { uses, changes };
    for (const name of uses) {
      for (const used of functions.get(name)?.uses ?? []) uses.add(used);
      for (const changed of functions.get(name)?.changes ?? []) changes.add(changed);
    }
    return { uses, changes };
  }

  function dependsOnOrder(list: SyntaxNode): boolean {
    const callee = list.prevSibling;
    if (SYMMETRIC.includes(textOf(callee?.lastChild ?? callee))) return false;
    const given = list.getChildren("Expression");
    const all = given.filter(({ name }) => name !== "LambdaExpression").map(effectsOf);
    return all.some((one) =>
      all.some((other) => other !== one && [...one.changes].some((name) => other.uses.has(name))),
    );
  }

  return nodesIn(tree, "ArgumentList")
    .filter(dependsOnOrder)
    .map(({ from }) => lineAt(source, from));
}

/** A member after a dot counts only if it is called, since it may then be the program's function. */
function isNamedAlone({ name, parent }: SyntaxNode): boolean {
  return name === "Identifier" || parent?.parent?.name === "CallExpression";
}

function isAssigned({ parent, from }: SyntaxNode): boolean {
  return (
    parent?.name === "UpdateExpression" ||
    (parent?.name === "AssignmentExpression" && parent.from === from)
  );
}

function isLocalsDeclaration(name: SyntaxNode): boolean {
  const { parent, prevSibling } = name;
  if (!parent || !DECLARERS.test(parent.name)) return false;
  // In `a[n]` and `a = n` only the first name is declared.
  if (prevSibling?.name === "[" || (prevSibling && parent.name === "InitDeclarator")) return false;
  let declaration: SyntaxNode | null = parent;
  while (declaration?.name.endsWith("Declarator")) declaration = declaration.parent;
  return !declaration?.getChild("static");
}
