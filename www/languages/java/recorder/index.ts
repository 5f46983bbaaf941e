// Records a run, by looking at each instruction before the JVM runs it. It runs no Java of its own.

import type { Tape } from "../../tape";
import type { Method, StackFrame, Thread, Watcher } from "../doppio";
import { Heap } from "./heap";
import type { Outline, Program } from "./program";
import { Steps } from "./steps";
import { Variables } from "./variables";

const [IASTORE, LASTORE, DASTORE, SASTORE] = [0x4f, 0x50, 0x52, 0x56];
const [IRETURN, RETURN] = [0xac, 0xb1];
/** Doppio puts these in place of `putstatic` and `putfield`, once it has found the field. */
const [PUT_STATIC, PUT_WIDE_STATIC, PUT_FIELD, PUT_WIDE_FIELD] = [0xd9, 0xda, 0xdd, 0xde];

const INSTRUCTIONS_PER_CLOCK_CHECK = 50_000;
/** The library may hold a lock that later runs need, so after a cut it may go on for this long. */
const MOST_INSTRUCTIONS_AFTER_A_CUT = 5_000_000;

/** What the recorder needs of the run. */
export interface Watched {
  printed(): number;
  /** Stops a thread whose stack is too deep, and tells whether it did. */
  stopIfTooDeep(thread: Thread): boolean;
  stop(thread: Thread): void;
}

export class Recorder implements Watcher {
  readonly #heap: Heap;
  readonly #variables: Variables;
  readonly #steps: Steps;
  #method: Method | undefined;
  #outline: Outline | null = null;
  #instructions = 0;
  #instructionsAfterCut = 0;

  constructor(
    private readonly tape: Tape,
    private readonly program: Program,
    private readonly run: Watched,
  ) {
    this.#heap = new Heap(tape, program);
    this.#variables = new Variables(tape, this.#heap, program);
    this.#steps = new Steps(tape, this.#heap, this.#variables, run.printed);
    tape.statements = program.statements;
  }

  beforeInstruction(thread: Thread, frame: StackFrame, code: Uint8Array): void {
    if (frame.method !== this.#method) {
      this.#method = frame.method;
      this.#outline = this.program.outlineOf(frame.method);
    }
    if (++this.#instructions % INSTRUCTIONS_PER_CLOCK_CHECK === 0) this.tape.checkTheClock();
    if (this.tape.isStopped) {
      if (this.#outline || ++this.#instructionsAfterCut > MOST_INSTRUCTIONS_AFTER_A_CUT)
        this.run.stop(thread);
      return;
    }
    // A run that is recorded twice must end at the same step.
    if (frame.pc === 0 && this.run.stopIfTooDeep(thread)) return;
    const opcode = code[frame.pc] as number;
    if (this.#outline) {
      this.#steps.reach(thread, frame, this.#outline);
      if (opcode >= IRETURN && opcode <= RETURN) this.#steps.leave(frame);
    }
    this.#noteWrite(frame, opcode, code);
  }

  /** A native method, such as `arraycopy`, may write to whatever it is given. */
  beforeNative(values: unknown[]): void {
    for (const value of values) this.#heap.noteWrite(value);
  }

  /** An exception, an exit or a loop that met the clock has left its step unfinished. */
  finish(): void {
    this.#steps.end();
  }

  #noteWrite({ opStack, method, pc }: StackFrame, opcode: number, code: Uint8Array): void {
    if (opcode >= IASTORE && opcode <= SASTORE) {
      const width = opcode === LASTORE || opcode === DASTORE ? 2 : 1;
      this.#heap.noteWrite(opStack.fromTop(width + 1), opStack.fromTop(width) as number);
    } else if (opcode === PUT_FIELD || opcode === PUT_WIDE_FIELD) {
      this.#heap.noteWrite(opStack.fromTop(opcode === PUT_FIELD ? 1 : 2));
    } else if (opcode === PUT_STATIC || opcode === PUT_WIDE_STATIC) {
      const index = ((code[pc + 1] as number) << 8) | (code[pc + 2] as number);
      const statics = method.cls.constantPool.get(index).fieldOwnerConstructor;
      if (this.program.has(statics.cls)) this.#variables.meet(statics.cls);
      this.#heap.noteWrite(statics);
    }
  }
}
