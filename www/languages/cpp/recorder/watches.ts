// Reads a value again only when the bytes that it was read from have been written.

/** Spans are found by their pages, which are of 2 ** 7 bytes. */
const PAGE_BITS = 7;

interface Span {
  from: number;
  to: number;
  watch: Watch;
}

export interface Reading {
  /** It says what it rests on, with `dependOn` and `hold`. */
  read(): void;
  /** A quicker `read`, where only these bytes were written. It says whether that was enough. */
  patch?(from: number, to: number): boolean;
  onDrop?(): void;
}

export class Watch {
  spans: Span[] = [];
  /** The watches of the containers inside its value. One that nothing holds is dropped. */
  held: Watch[] = [];
  holders = 0;
  /** The writes since it was read lie between these. */
  from = 0;
  to = Infinity;

  constructor(readonly reading: Reading) {}
}

export class Watches {
  readonly #pages = new Map<number, Span[]>();
  readonly #stale = new Set<Watch>();
  #current = new Watch({ read() {} });

  /** It is first read at the next `settle`. */
  add(reading: Reading): Watch {
    const watch = new Watch(reading);
    this.#stale.add(watch);
    return watch;
  }

  /** One that lives until it is released. */
  addRoot(reading: Reading): Watch {
    const watch = this.add(reading);
    watch.holders++;
    return watch;
  }

  dependOn(address: number, size: number): void {
    const watch = this.#current;
    const last = watch.spans.at(-1);
    if (last?.to === address) last.to += size;
    else if (size > 0) watch.spans.push({ from: address, to: address + size, watch });
  }

  hold(watch: Watch): void {
    watch.holders++;
    this.#current.held.push(watch);
  }

  release(released: Watch[]): void {
    // A linked list may be too long for recursion.
    const waiting = [...released];
    for (const watch of waiting) {
      if (--watch.holders > 0) continue;
      this.#stale.delete(watch);
      for (const span of watch.spans) this.#remove(span);
      for (const inner of watch.held) waiting.push(inner);
      watch.reading.onDrop?.();
    }
  }

  wrote(from: number, size: number): void {
    const to = from + size;
    for (let page = from >>> PAGE_BITS; page <= (to - 1) >> PAGE_BITS; page++) {
      const spans = this.#pages.get(page);
      if (!spans) continue;
      for (const span of spans) {
        if (span.from >= to || span.to <= from) continue;
        const { watch } = span;
        if (watch.to === 0) this.#stale.add(watch);
        watch.from = Math.min(watch.from, from);
        watch.to = Math.max(watch.to, to);
      }
    }
  }

  /** Reads all that is new or has been written. */
  settle(): void {
    for (const watch of this.#stale) {
      const { reading, from, to } = watch;
      this.#stale.delete(watch);
      watch.from = Infinity;
      watch.to = 0;
      if (!reading.patch?.(from, to)) this.#read(watch);
    }
  }

  #read(watch: Watch): void {
    const { spans, held } = watch;
    watch.spans = [];
    watch.held = [];
    this.#current = watch;
    watch.reading.read();
    for (let index = 0; index < Math.max(spans.length, watch.spans.length); index++) {
      const [old, now] = [spans[index], watch.spans[index]];
      if (old && now && old.from === now.from && old.to === now.to) watch.spans[index] = old;
      else {
        if (old) this.#remove(old);
        if (now) this.#insert(now);
      }
    }
    if (held.length > 0) this.release(held);
  }

  #insert(span: Span): void {
    for (let page = span.from >>> PAGE_BITS; page <= (span.to - 1) >>> PAGE_BITS; page++) {
      const spans = this.#pages.get(page);
      if (spans) spans.push(span);
      else this.#pages.set(page, [span]);
    }
  }

  #remove(span: Span): void {
    for (let page = span.from >>> PAGE_BITS; page <= (span.to - 1) >>> PAGE_BITS; page++) {
      const others = this.#pages.get(page)?.filter((other) => other !== span) ?? [];
      if (others.length > 0) this.#pages.set(page, others);
      else this.#pages.delete(page);
    }
  }
}
