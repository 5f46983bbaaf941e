// The tape's containers that stand for parts of the memory, each for as long as something holds it.

import type { ContainerStyle, Id } from "../../recording";
import type { Tape } from "../../tape";
import type { Type } from "../types";
import type { Reading, Watch, Watches } from "./watches";

/** Garbage can look like containers without end. */
const MOST_ALIVE = 300_000;

interface Alive {
  id: Id;
  size: number;
  watch: Watch;
}

export class Containers {
  /** By place and type, so that a reference gives the same one as what it refers to. */
  readonly #alive = new Map<string, Alive>();

  constructor(
    private readonly tape: Tape,
    private readonly watches: Watches,
  ) {}

  /** The one that is there already, whatever its length. */
  find(key: string, address: number): Id | undefined {
    const found = this.#alive.get(`${address} ${key}`);
    if (found) this.watches.hold(found.watch);
    return found?.id;
  }

  /** If it is new, `readingOf` says how to keep it filled. */
  at(
    { key, size }: Type,
    address: number,
    style: ContainerStyle,
    readingOf: (id: Id) => Reading,
  ): Id {
    const place = `${address} ${key}`;
    let alive = this.#alive.get(place);
    if (alive?.size !== size) {
      if (this.#alive.size >= MOST_ALIVE) return this.tape.atom("…");
      const id = this.tape.container(style);
      const onDrop = () => this.#alive.get(place)?.id === id && this.#alive.delete(place);
      alive = { id, size, watch: this.watches.add(Object.assign(readingOf(id), { onDrop })) };
      this.#alive.set(place, alive);
    }
    this.watches.hold(alive.watch);
    return alive.id;
  }
}
