// What a program's names mean. Knowing scopes and types saves builds that the compiler would refuse.

import { ARITHMETIC, around, is, isFirst, isOperation, LOOPS, type Node, within } from "./syntax";

export interface Declared {
  name: string;
  /** As it is written, and then `[]` for each dimension, or a function's parameters. */
  type: string;
  node: Node;
  scope: Node;
  modifiers: string[];
}

const DECLARATIONS = [
  "LocalVariableDeclaration",
  "FieldDeclaration",
  "FormalParameter",
  "MethodDeclaration",
  "EnhancedForStatement",
  "ForSpec",
];
const SCOPES = [
  ...LOOPS,
  ...["Block", "SwitchBlock", "ClassBody", "Program"],
  ...["MethodDeclaration", "ConstructorDeclaration", "ConstructorBody", "LambdaExpression"],
];
const NUMBERS = ["int", "long", "longlong", "short", "char", "byte", "Integer"];
const LITERALS: Record<string, string> = {
  IntegerLiteral: "int",
  CharacterLiteral: "char",
  StringLiteral: "String",
  BooleanLiteral: "boolean",
};

export class Names {
  constructor(
    tree: Node,
    protected readonly declared = within(tree).flatMap((node) => declaredBy(node) ?? []),
  ) {}

  /** Those that could be written in place of a name. */
  visibleAt(node: Node): Declared[] {
    const outer = around(node);
    const method = outer.find((one) => is(one, "MethodDeclaration"));
    const isStatic = method && modifiersOf(method).includes("static");
    const visible = this.declared.filter(({ scope, node: { parent, to }, modifiers }) => {
      if (!outer.includes(scope)) return false;
      if (method && is(scope, "ClassBody")) return !isStatic || modifiers.includes("static");
      return (is(parent, "VariableDeclarator", "ForSpec") ? (parent?.to ?? to) : to) <= node.from;
    });
    const outermostFirst = visible.toSorted((a, b) => a.scope.from - b.scope.from);
    return [...new Map(outermostFirst.map((one) => [one.name, one])).values()];
  }

  meaningOf(name: Node): Declared | undefined {
    if (!is(name, "Identifier") || declaredBy(name)) return undefined;
    const known = isMember(name) ? this.#members() : this.visibleAt(name);
    return known.find((one) => one.name === name.text);
  }

  /** The other names that would fit in its place. */
  alternativesTo(name: Node): Declared[] {
    const meant = this.meaningOf(name);
    const known = isMember(name)
      ? this.#members().filter(({ scope }) => scope === meant?.scope)
      : this.visibleAt(name);
    return known.filter((one) => one !== meant && one.type === meant?.type);
  }

  /** It is empty where that takes more than a glance. */
  typeOf(node: Node | undefined): string {
    if (!node) return "";
    const [first, second] = node.children;
    if (is(node, "Identifier")) return this.meaningOf(node)?.type ?? "";
    if (is(node, "FieldAccess")) return this.typeOf(second);
    if (is(node, "ParenthesizedExpression", "UnaryExpression")) return this.typeOf(first);
    if (is(node, "ArrayAccess")) {
      const whole = this.typeOf(first);
      return whole.endsWith("[]") ? whole.slice(0, -2) : "";
    }
    if (isOperation(node, ARITHMETIC)) {
      const isSum = isOperation(node, ["+"]);
      return !isSum || (this.isNumber(first) && this.isNumber(second)) ? "int" : "";
    }
    return LITERALS[node.kind] ?? "";
  }

  isNumber(node: Node | undefined): boolean {
    return NUMBERS.includes(this.typeOf(node));
  }

  #members(): Declared[] {
    return this.declared.filter(({ scope }) => is(scope, "ClassBody"));
  }
}

export function isConstant(modifiers: string[]): boolean {
  return ["final", "const", "constexpr"].some((word) => modifiers.includes(word));
}

/** The words before a declaration's type. */
export function modifiersOf(declaration: Node): string[] {
  const end = writtenType(declaration)?.from ?? declaration.from;
  return declaration.text.slice(0, end - declaration.from).split(/\s+/);
}

export function writtenType(declaration: Node): Node | undefined {
  return declaration.children.find(({ kind }) => kind.includes("Type") || kind === "void");
}

/** Whether it comes after a dot. */
function isMember(name: Node): boolean {
  const { parent } = name;
  if (is(parent, "MethodName")) return !isFirst(parent as Node);
  return is(parent, "FieldAccess") && !isFirst(name);
}

function declaredBy(node: Node): Declared | undefined {
  if (!is(node, "Identifier", "Definition")) return undefined;
  const path = around(node);
  const depth = path.findIndex((one, at) => at > 0 && !one.kind.endsWith("Declarator"));
  const [declaration, declarators] = [path[depth], path.slice(1, depth)];
  if (!declaration || !is(declaration, ...DECLARATIONS)) return undefined;
  if (!path.slice(0, depth - 1).every(isFirst)) return undefined;
  // After the name, a loop has what it goes through.
  const isLoop = is(declaration, "ForSpec", "EnhancedForStatement");
  const written = writtenType(declaration);
  const afterType = written && declaration.children[declaration.children.indexOf(written) + 1];
  if (isLoop && path[depth - 1] !== afterType) return undefined;

  const isFunction = is(declaration, "MethodDeclaration");
  const beside = [...declarators, ...(isFunction ? [declaration] : [])].flatMap((one) => [
    one,
    ...one.children.filter((child) => is(child, "Dimension", "FormalParameters")),
  ]);
  const suffixes = beside.map((one) => {
    if (is(one, "FormalParameters")) return one.text;
    return is(one, "Dimension", "ArrayDeclarator", "PointerDeclarator") ? "[]" : "";
  });
  const scope = path.slice(isFunction ? depth + 1 : depth).find((one) => is(one, ...SCOPES));
  const isOfAPrototype = is(declaration, "FormalParameter") && is(scope, "Program", "ClassBody");
  if (!scope || isOfAPrototype) return undefined;
  return {
    name: node.text,
    type: `${written?.text ?? "auto"}${suffixes.join("")}`.replaceAll(" ", ""),
    node,
    scope,
    modifiers: modifiersOf(declaration),
  };
}
