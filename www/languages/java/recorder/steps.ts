// Parts a run into steps, by following the learner's methods from line to line.

import type { Id } from "../../recording";
import type { Tape } from "../../tape";
import type { StackFrame, Thread } from "../doppio";
import type { Heap } from "./heap";
import { NO_LINE, type Outline } from "./program";
import type { Call, Variables } from "./variables";

/** In instructions. A loop on one line is one step, but an endless one must be seen too. */
const LONGEST_STEP = 200_000;

export class Steps {
  readonly #calls = new WeakMap<StackFrame, Call>();
  /** The call whose step is under way. What the library does meanwhile is part of that step. */
  #open: Call | undefined;
  #isResumed = false;
  #length = 0;

  constructor(
    private readonly tape: Tape,
    private readonly heap: Heap,
    private readonly variables: Variables,
    private readonly printed: () => number,
  ) {}

  /** Before each instruction of the learner's. A call counts from its first statement. */
  reach(thread: Thread, frame: StackFrame, outline: Outline): void {
    const line = outline.lines[frame.pc] ?? NO_LINE;
    let call = this.#open?.frame === frame ? this.#open : this.#calls.get(frame);
    if (!call && line === NO_LINE) return;
    call ??= this.#enter(thread, frame, outline);
    if (line === call.line && ++this.#length < LONGEST_STEP) {
      this.#resume(call);
    } else {
      this.end();
      this.#open = call;
      call.line = line;
    }
    call.lastPc = frame.pc;
  }

  /** Before the instruction that returns. */
  leave(frame: StackFrame): void {
    const call = this.#open;
    if (call?.frame !== frame) return;
    this.end(frame.method.returnType);
    call.hasReturned = true;
    this.#resume(call.caller);
  }

  /** Ends the step that is under way. A result is taken from the stack, if it has a type. */
  end(resultType = "V"): void {
    const [call, isResumed] = [this.#open, this.#isResumed];
    this.#open = undefined;
    this.#isResumed = false;
    this.#length = 0;
    if (!call || call.line === NO_LINE) return;
    let result: Id | undefined;
    if (this.tape.wantsValues) {
      this.variables.read(call);
      if (resultType !== "V") result = this.heap.idOf(call.frame.opStack.bottom(), resultType);
      this.heap.settle();
    }
    const printed = this.printed();
    this.tape.endStep({ frame: call, line: call.line, printed, isResumed, result });
  }

  /** Goes on with a call's line, after a return, an exception or another thread's turn. */
  #resume(call: Call | undefined): void {
    if (call === this.#open) return;
    this.end();
    this.#open = call;
    this.#isResumed = true;
  }

  #enter(thread: Thread, frame: StackFrame, outline: Outline): Call {
    const below = thread.stack.findLast((other) => this.#calls.has(other));
    const caller = below && this.#calls.get(below);
    const call = { name: outline.name, caller, frame, outline, line: NO_LINE, lastPc: frame.pc };
    this.#calls.set(frame, call);
    this.#resume(caller);
    this.variables.meet(frame.method.cls);
    // The parameters get their values on the caller's line.
    if (this.tape.wantsValues) this.variables.read(call);
    return call;
  }
}
