const SIGINT = 2;
/** Python looks for a signal once in this many calls and jumps. */
const STEPS_PER_LOOK = 50;
/** After an interrupt, the harness has this many looks in which to turn them off. */
const GRACE = 20;

/** Stands in for Pyodide's interrupt buffer, and so counts a program's steps at no cost to it. */
export class Effort {
  #looks = 0;

  constructor(private readonly allowed: number) {}

  get spent(): number {
    return this.#looks * STEPS_PER_LOOK;
  }

  get 0(): number {
    this.#looks++;
    return this.spent > this.allowed && this.#looks % GRACE === 0 ? SIGINT : 0;
  }

  set 0(_cleared: number) {}
}
