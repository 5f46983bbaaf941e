// Follows one run by its probes, and parts it into the tape's steps.

import type { Id } from "../../recording";
import type { Frame, Tape } from "../../tape";
import type { Plan, Probe, Routine, Site, Variable } from "../plan";
import { Scope } from "./scopes";
import type { Values } from "./values";

/** The library may work for long without a step, so the clock is read after this many writes. */
const WRITES_BETWEEN_CHECKS = 1 << 20;

/** Ends a run that the tape has had enough of. */
export class Stopped extends Error {}

interface Call {
  routine: Routine;
  frame: Frame;
  scope: Scope;
  /** Where it is, and the line under which its step stands. That is 0 before its first statement. */
  line: number;
  start: number;
  /** Numbers this pass through a line. */
  pass: number;
  isResumed: boolean;
}

export class Tracer implements Record<Probe, (...values: number[]) => void> {
  readonly #tape: Tape;
  readonly #changed = new Set<Scope>();
  readonly #globals: Scope;
  readonly #calls: Call[] = [];
  /** The parameters and captures of the call that is about to be entered. */
  readonly #passed: [Variable, number][] = [];
  /** The pass in which each site was last reached. */
  readonly #reachedIn: number[];
  #passes = 0;
  #writes = 0;
  /** Whether the values were read before destructors began, and so must not be read again. */
  #isCleaningUp = false;

  constructor(
    private readonly plan: Plan,
    private readonly values: Values,
    private readonly printed: () => number,
  ) {
    this.#tape = values.tape;
    this.#globals = new Scope(values, this.#changed);
    this.#reachedIn = plan.sites.map(() => -1);
    this.#tape.statements = plan.statements;
  }

  get line(): number | undefined {
    return this.#calls.at(-1)?.line;
  }

  global(index: number, address: number): void {
    this.#globals.declare(this.plan.variables[index] as Variable, address);
  }

  declare(index: number, address: number): void {
    const variable = this.plan.variables[index] as Variable;
    if (variable.role === "parameter" || variable.role === "capture")
      this.#passed.push([variable, address]);
    else this.#calls.at(-1)?.scope.declare(variable, address);
  }

  enter(index: number): void {
    const routine = this.plan.routines[index] as Routine;
    const { name, line, enclosing } = routine;
    const caller = this.#calls.at(-1);
    const maker = enclosing && this.#calls.findLast((call) => call.routine.id === enclosing);
    const frame = { name, caller: caller?.frame, enclosing: maker ? maker.frame : undefined };
    // The caller's arrays must be known before a parameter can be found to point to one.
    this.#update();
    const scope = new Scope(this.values, this.#changed, frame);
    const call = { routine, frame, scope, line, start: 0, pass: ++this.#passes, isResumed: false };
    const passed = this.#passed.splice(0);
    this.#isCleaningUp = false;
    for (const role of ["parameter", "capture"]) {
      for (const [variable, address] of passed)
        if (variable.role === role) scope.declare(variable, address);
      this.#update();
    }
    // A first call has a step on its heading, at which the globals get their values.
    this.#endStep(caller ?? call);
    this.#calls.push(call);
  }

  reach(index: number): void {
    const { kind, line, start, blocks } = this.plan.sites[index] as Site;
    const call = this.#calls.at(-1) as Call;
    if (kind === "cleanup") {
      this.#update();
      this.#isCleaningUp = true;
    } else {
      // A loop on one line has a step for each pass.
      if (start !== call.start || this.#reachedIn[index] === call.pass) {
        if (call.start) this.#endStep(call);
        call.start = start;
        call.pass = ++this.#passes;
      }
      this.#reachedIn[index] = call.pass;
      call.scope.keepTo(blocks);
      if (kind === "work") this.#isCleaningUp = false;
    }
    call.line = line;
  }

  leave(resultAt: number): void {
    const call = this.#calls.at(-1) as Call;
    this.#update();
    call.scope.close();
    this.#isCleaningUp = false;
    this.#endStep(call, this.#resultOf(call, resultAt));
    this.#calls.pop();
    const caller = this.#calls.at(-1);
    if (caller) caller.isResumed = true;
  }

  allocated(address: number, size: number): void {
    this.values.blocks.set(address, size);
  }

  wrote(address: number, size: number): void {
    this.values.watches.wrote(address, size);
    if (++this.#writes % WRITES_BETWEEN_CHECKS > 0) return;
    this.#tape.checkTheClock();
    if (this.#tape.isStopped) throw new Stopped();
  }

  /** Ends the step in which the program crashed, or called `exit`. */
  finish(): void {
    const call = this.#calls.at(-1);
    if (!call || this.#tape.isStopped) return;
    // The tape would leave out the rest of a line that changed nothing.
    call.isResumed = false;
    this.#tell(call);
  }

  #resultOf({ routine: { result } }: Call, address: number): Id | undefined {
    if (!result || !this.#tape.wantsValues) return;
    const { watches } = this.values;
    let id: Id | undefined;
    const read = () => {
      id = this.values.at(result, address);
    };
    const watch = watches.addRoot({ read });
    this.#update();
    watches.release([watch]);
    return id;
  }

  #update(): void {
    if (!this.#tape.wantsValues) return;
    this.values.memory.renew();
    if (!this.#isCleaningUp) this.values.watches.settle();
    for (const scope of this.#changed) scope.tell();
    this.#changed.clear();
  }

  #tell(call: Call, result?: Id): void {
    const { frame, start, routine, isResumed } = call;
    this.#update();
    const line = start || routine.line;
    this.#tape.endStep({ frame, line, printed: this.printed(), isResumed, result });
    call.isResumed = false;
  }

  #endStep(call: Call, result?: Id): void {
    this.#tell(call, result);
    if (this.#tape.isStopped) throw new Stopped();
  }
}
