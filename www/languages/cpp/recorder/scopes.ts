// The variables that are alive in each call, and the globals.

import type { Id } from "../../recording";
import type { Frame } from "../../tape";
import type { Variable } from "../plan";
import { withLengths } from "../types";
import type { Values } from "./values";
import type { Watch } from "./watches";

interface Binding {
  variable: Variable;
  address: number;
  watch: Watch;
  /** Its name and its value, once it has been read. */
  entry?: [Id, Id];
}

export class Scope {
  /** In the order of their declarations, so those of the innermost block are last. */
  readonly #bindings: Binding[] = [];

  constructor(
    private readonly values: Values,
    /** The scopes that have something to tell the tape. */
    private readonly changed: Set<Scope>,
    /** The globals have none. */
    private readonly frame?: Frame,
  ) {
    changed.add(this);
  }

  declare(variable: Variable, address: number): void {
    const { tape, watches } = this.values;
    // A loop comes to the same declaration again.
    const earlier = this.#bindings.findIndex((binding) => binding.variable === variable);
    if (earlier >= 0) this.#dropFrom(earlier);
    const type = withLengths(variable.type, (id) => this.#lengthIn(id));
    const read = () => {
      if (variable.role === "length") return;
      let at = address;
      for (const step of variable.path) at = step === "follow" ? this.values.follow(at) : at + step;
      binding.entry = [binding.entry?.[0] ?? tape.atom(variable.name), this.values.at(type, at)];
      this.changed.add(this);
    };
    const binding: Binding = { variable, address, watch: watches.addRoot({ read }) };
    this.#bindings.push(binding);
  }

  /** Drops the variables of any other blocks. */
  keepTo(blocks: number[]): void {
    const kept =
      this.#bindings.findLastIndex(({ variable }) => blocks.includes(variable.block)) + 1;
    if (kept < this.#bindings.length) this.#dropFrom(kept);
  }

  /** The tape keeps the variables as they last were. */
  close(): void {
    this.#dropFrom(0);
    this.changed.delete(this);
  }

  tell(): void {
    const { tape } = this.values;
    // An inner variable hides an outer one of the same name.
    const visible = new Map<Id, Id>();
    for (const { entry } of this.#bindings) if (entry) visible.set(entry[0], entry[1]);
    const entries: Id[] = [];
    for (const [name, value] of visible) entries.push(name, value);
    if (this.frame) tape.setVariables(this.frame, entries);
    else tape.update(tape.globals, entries);
  }

  #dropFrom(index: number): void {
    this.values.watches.release(this.#bindings.splice(index).map(({ watch }) => watch));
    this.changed.add(this);
  }

  #lengthIn(id: number): number {
    const { memory } = this.values;
    memory.renew();
    return memory.word(this.#bindings.findLast(({ variable }) => variable.id === id)?.address ?? 0);
  }
}
