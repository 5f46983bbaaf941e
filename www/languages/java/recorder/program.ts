// What javac has noted of the learner's program: where its lines begin, and what its variables are.

import type { JavaClass, Local, Method } from "../doppio";
import type { Starts } from "../statements";
import { isClutter, isSynthetic, simpleName } from "./classes";

/** In place of a line, for code that belongs to no statement, such as that of a closing brace. */
export const NO_LINE = 0;
const MAIN = "main([Ljava/lang/String;)V";
const [GOTO, RETURN] = [0xa7, 0xb1];

export interface Outline {
  name: string;
  /** By the position of an instruction. */
  lines: Int32Array;
  /** In the order of their declarations. One may stand several times, for several stretches. */
  locals: Local[];
}

export class Program {
  /** As `Recording` has them. */
  readonly statements: Record<number, number> = {};
  readonly #names: Set<string>;
  readonly #outlines = new Map<Method, Outline | null>();

  /** The main class is known only once the run has begun. */
  constructor(
    classes: JavaClass[],
    private readonly starts: Starts,
    private readonly mainName: () => string,
  ) {
    this.#names = new Set(classes.map((cls) => cls.getExternalName()));
    const methods = classes.flatMap((cls) => cls.getMethods());
    const withCode = new Set(methods.flatMap((method) => this.#linesWithCode(method)));
    for (const [line, start] of Object.entries(starts))
      if (withCode.has(start)) this.statements[Number(line)] = start;
  }

  has(cls: JavaClass): boolean {
    return this.#names.has(cls.getExternalName());
  }

  isMainClass(cls: JavaClass): boolean {
    return cls.getExternalName() === this.mainName();
  }

  /** Only a method that the learner wrote has one. */
  outlineOf(method: Method): Outline | null {
    let outline = this.#outlines.get(method);
    if (outline === undefined) {
      outline = this.has(method.cls) && isWritten(method) ? this.#outline(method) : null;
      this.#outlines.set(method, outline);
    }
    return outline;
  }

  #outline(method: Method): Outline {
    const code = method.getAttribute("Code");
    const lines = new Int32Array(code?.getCode().length ?? 0);
    for (const { pc, line } of this.#stretchesOf(method)) lines.fill(line, pc);
    const locals = (code?.getAttribute("LocalVariableTable")?.entries ?? [])
      .filter(({ name, descriptor }) => !/^(this|val)\$/.test(name) && !isClutter(descriptor))
      .filter(({ ref }) => ref > 0 || !isMain(method))
      .sort((one, other) => one.ref - other.ref);
    return { name: nameOf(method), lines, locals };
  }

  /** Where each stretch of a method's code begins, and the line under which its steps stand. */
  #stretchesOf(method: Method): { pc: number; line: number; opcode?: number }[] {
    const code = method.getAttribute("Code");
    return (code?.getAttribute("LineNumberTable")?.entries ?? []).map(({ startPC, lineNumber }) => {
      const opcode = code?.getCode()[startPC];
      const start = this.starts[lineNumber] ?? NO_LINE;
      // An anonymous class or a lambda has some code on the lines of the statement around it.
      const isAnonymous = method.name === "<init>" && startPC === 0 && !simpleName(method.cls);
      const isClosingBrace = opcode === RETURN && start !== lineNumber;
      return { pc: startPC, line: isAnonymous || isClosingBrace ? NO_LINE : start, opcode };
    });
  }

  /**
   * A `break` or a `continue` does not count, since javac leads other jumps straight past it. Nor
   * does the start of a constructor, which javac may have made up.
   */
  #linesWithCode(method: Method): number[] {
    return (isWritten(method) ? this.#stretchesOf(method) : [])
      .filter(({ pc, opcode }) => opcode !== GOTO && (pc > 0 || method.name !== "<init>"))
      .map(({ line }) => line);
  }
}

function isMain({ signature, accessFlags }: Method): boolean {
  return signature === MAIN && accessFlags.isStatic();
}

function isLambda({ name }: Method): boolean {
  return name.startsWith("lambda$");
}

function isWritten(method: Method): boolean {
  return isLambda(method) || !(isSynthetic(method) || isSynthetic(method.cls));
}

function nameOf(method: Method): string {
  if (method.name === "<init>") return simpleName(method.cls) || "new";
  if (method.name === "<clinit>") return `static ${simpleName(method.cls)}`;
  return isLambda(method) ? "lambda" : method.name;
}
