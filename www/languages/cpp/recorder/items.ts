// Keeps the items of an array, or of one of the library's containers, up to date on the tape.

import type { Id } from "../../recording";
import { MOST_ITEMS, type Tape } from "../../tape";
import {
  type ArrayType,
  type Collection,
  keptOf,
  type Opaque,
  type Scalar,
  type Struct,
  type Type,
} from "../types";
import type { Atoms } from "./atoms";
import { bitsAt, type Layout, layoutOf, type Run } from "./layouts";
import type { Memory } from "./memory";
import type { Reading, Watches } from "./watches";

/** What reads the items themselves. */
interface ItemReader {
  tape: Tape;
  memory: Memory;
  watches: Watches;
  atoms: Atoms;
  itemAt(type: Type, address: number): Id;
  entriesOf(type: Struct, address: number, read: (type: Type, address: number) => Id): Id[];
}

/** A list's nodes can be linked anew without a write to the list itself. */
const LINKS_SIZE = 8;

export function itemsReading(reader: ItemReader, type: ArrayType | Collection, address: number) {
  return (id: Id): Reading =>
    type.kind === "bits"
      ? { read: () => readBits(reader, id, type, address) }
      : new Items(reader, id, type, address);
}

function readBits(reader: ItemReader, id: Id, type: Collection, at: number) {
  const { tape, memory, watches, atoms } = reader;
  const { address, count } = bitsAt(memory, at);
  const length = Math.min(count, MOST_ITEMS);
  const bytes = memory.bytes(address, Math.ceil(length / 8));
  watches.dependOn(at, type.size);
  watches.dependOn(address, bytes.length);
  const [no, yes] = [0, 1].map((bit) => atoms.of(type.item as Scalar, bit)) as [Id, Id];
  const items: Id[] = [];
  for (let bit = 0; bit < length; bit++)
    items.push(((bytes[bit >> 3] ?? 0) >> (bit & 7)) & 1 ? yes : no);
  tape.update(id, items, count - length);
}

/** Whether a value is all in its own bytes, and holds no container. */
function isFlat(type: Type): boolean {
  if (type.kind === "struct") return type.fields.every((field) => isFlat(field.type));
  return !("item" in type || "to" in type || type.kind === "string");
}

interface Seen {
  bytes: Uint8Array;
  items: Id[];
}

class Items implements Reading {
  /** Set if the items are flat, and so can be read again one by one. */
  #flatRuns: Run[] = [];
  /** The runs of flat structs as they were last read, by their addresses. */
  #seen = new Map<number, Seen>();

  constructor(
    private readonly reader: ItemReader,
    private readonly id: Id,
    private readonly type: ArrayType | Collection,
    private readonly address: number,
  ) {}

  #layout(): Layout {
    const { type, address } = this;
    if (type.kind === "array")
      return { runs: [{ address, count: keptOf(type) }], length: type.length };
    this.reader.watches.dependOn(address, type.size);
    return layoutOf(this.reader.memory, type, address);
  }

  read(): void {
    const { reader, type } = this;
    const { item } = type;
    const { runs, length } = this.#layout();
    const isMap = type.kind !== "array" && type.style.kind === "map";
    const areFlat = isFlat(item) && !isMap;
    const items: Id[] = [];
    const seen = new Map<number, Seen>();
    for (const { address, count } of runs) {
      if (type.kind === "list") reader.watches.dependOn(address - type.itemOffset, LINKS_SIZE);
      if (areFlat) reader.watches.dependOn(address, count * item.size);
      if (areFlat && item.kind === "struct" && count > 1) {
        const run = this.#structsIn({ address, count }, item);
        seen.set(address, run);
        items.push(...run.items);
        continue;
      }
      for (let index = 0, at = address; index < count; index++, at += item.size) {
        if (isMap) items.push(...reader.entriesOf(item as Struct, at, reader.itemAt.bind(reader)));
        else items.push(areFlat ? this.#flatAt(item, at) : reader.itemAt(item, at));
      }
    }
    this.#seen = seen;
    this.#flatRuns = areFlat ? runs : [];
    reader.tape.update(this.id, items, length - items.length / (isMap ? 2 : 1));
  }

  /** A struct is slow to read, and a push leaves all but the last as they were. */
  #structsIn({ address, count }: Run, type: Struct): Seen {
    const bytes = this.reader.memory.bytes(address, count * type.size).slice();
    const { bytes: old, items: oldItems } = this.#seen.get(address) ?? { bytes, items: [] };
    const shorter = Math.min(bytes.length, old.length);
    let same = 0;
    while (same < shorter && bytes[same] === old[same]) same++;
    const items = oldItems.slice(0, Math.floor(same / type.size));
    while (items.length < count) items.push(this.#flatAt(type, address + items.length * type.size));
    return { bytes, items };
  }

  patch(from: number, to: number): boolean {
    const { item, kind } = this.type;
    let before = 0;
    for (const { address, count } of this.#flatRuns) {
      const end = address + count * item.size;
      // One `memset` may cover many rows, and an array has nothing but its items to be changed.
      if (kind === "array" || (from >= address && to <= end)) {
        const first = Math.max(Math.floor((from - address) / item.size), 0);
        for (let index = first; index < count && address + index * item.size < to; index++) {
          const value = this.#flatAt(item, address + index * item.size);
          this.reader.tape.set(this.id, before + index, value);
        }
        return true;
      }
      before += count;
    }
    return false;
  }

  #flatAt(type: Type, address: number): Id {
    const { tape, atoms } = this.reader;
    if (type.kind !== "struct") return atoms.at(type as Scalar | Opaque, address);
    const entries = this.reader.entriesOf(type, address, (field, at) => this.#flatAt(field, at));
    return tape.constant(type.style, entries);
  }
}
