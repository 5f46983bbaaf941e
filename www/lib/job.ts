// Work in the background, of which only the latest counts.

import { type ReadonlySignal, signal } from "@preact/signals";

/** `show` does nothing once the work has been cancelled, replaced or ended. */
export type Work<State> = (show: (state: State) => void, cancelled: AbortSignal) => Promise<void>;

export class Job<State> {
  readonly #state;
  #current: AbortController | undefined;
  #ended = Promise.resolve();

  constructor(private readonly idle: State) {
    this.#state = signal(idle);
  }

  get state(): ReadonlySignal<State> {
    return this.#state;
  }

  /** Settles once the latest work is over, however it ends. */
  get ended(): Promise<void> {
    return this.#ended;
  }

  /** Cancels any earlier work. `onFailure` does not hear of what cancelled work throws. */
  start(work: Work<State>, onFailure = (_thrown: unknown) => this.idle): Promise<void> {
    this.#current?.abort();
    const mine = new AbortController();
    this.#current = mine;
    const show = (state: State) => {
      if (this.#current === mine) this.#state.value = state;
    };
    this.#ended = work(show, mine.signal)
      .catch((thrown) => void (this.#current === mine && show(onFailure(thrown))))
      .finally(() => {
        if (this.#current === mine) this.#current = undefined;
      });
    return this.#ended;
  }

  /** Cancels any work, and shows this in its place. */
  set(state: State): void {
    this.#current?.abort();
    this.#current = undefined;
    this.#state.value = state;
  }

  readonly cancel = (): void => this.set(this.idle);
}
