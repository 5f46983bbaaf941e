import type { Run } from "../generated/jobs";

const OUTPUT_LIMIT = 1 << 20;
const ERRORS_KEPT = 8 << 10;

/** One run's output and clock. */
export class Capture {
  #output = "";
  #errors = "";
  readonly #started = performance.now();

  get flooded(): boolean {
    return this.#output.length > OUTPUT_LIMIT;
  }

  /** Throws past the limit, to stop the program. */
  write(text: string): void {
    if (!this.flooded) this.#output += text;
    if (this.flooded) throw new RangeError("Output limit exceeded");
  }

  complain(text: string): void {
    this.#errors = (this.#errors + text).slice(-ERRORS_KEPT);
  }

  finish(succeeded: boolean): Run {
    return {
      ending: this.flooded ? "flooded" : succeeded ? "finished" : "crashed",
      output: this.#output.slice(0, OUTPUT_LIMIT),
      errors: this.flooded ? "" : this.#errors,
      seconds: (performance.now() - this.#started) / 1000,
    };
  }
}
