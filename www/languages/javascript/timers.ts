// A run's timers. As in Node, the program ends when it has nothing left to wait for.

const { setTimeout: start, setInterval: repeat, clearTimeout: cancel } = globalThis;
const soon = queueMicrotask;

type Action = (...values: unknown[]) => void;

export class Timers {
  readonly #pending = new Set<unknown>();
  /** Counts the timers that are done, so that only the last decides on the end. */
  #cleared = 0;

  constructor(
    private readonly onIdle: () => void,
    private readonly onThrow: (thrown: unknown) => void,
  ) {}

  readonly nextTick = (action: Action, ...values: unknown[]): void => {
    soon(() => this.#call(action, values));
  };

  /** For the program's globals. */
  readonly functions = {
    setTimeout: (action: Action, delay?: number, ...values: unknown[]) => {
      const timer = start(() => {
        this.#clear(timer);
        this.#call(action, values);
      }, delay);
      this.#pending.add(timer);
      return timer;
    },
    setInterval: (action: Action, delay?: number, ...values: unknown[]) => {
      const timer = repeat(() => this.#call(action, values), delay);
      this.#pending.add(timer);
      return timer;
    },
    setImmediate: (action: Action, ...values: unknown[]): unknown =>
      this.functions.setTimeout(action, 0, ...values),
    queueMicrotask: (action: Action) => this.nextTick(action),
    clearTimeout: (timer: unknown) => this.#clear(timer),
    clearInterval: (timer: unknown) => this.#clear(timer),
    clearImmediate: (timer: unknown) => this.#clear(timer),
  };

  /** Of what is left uncaught, WebKit tells a sandbox only "Script error." */
  #call(action: Action, values: unknown[]): void {
    try {
      action(...values);
    } catch (thrown) {
      this.onThrow(thrown);
    }
  }

  #clear(timer: unknown): void {
    cancel(timer as number);
    if (!this.#pending.delete(timer)) return;
    const mine = ++this.#cleared;
    afterPromises(() => {
      if (mine === this.#cleared && this.#pending.size === 0) this.#call(this.onIdle, []);
    });
  }

  clearAll(): void {
    for (const timer of this.#pending) cancel(timer as number);
    this.#pending.clear();
  }
}

/** Two turns later, a promise that was rejected in this one has been reported. */
export function afterPromises(action: () => void): void {
  start(() => start(action));
}
