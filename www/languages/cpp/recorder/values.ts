// Reads a value of any type out of the memory, and onto the tape. None of the program's code runs.

import type { ContainerStyle, Id } from "../../recording";
import { MOST_ITEMS, MOST_LETTERS, type Tape } from "../../tape";
import { type ArrayType, arrayOf, keptOf, type Struct, type Type } from "../types";
import { Atoms } from "./atoms";
import { Containers } from "./containers";
import { itemsReading } from "./items";
import { lettersAt, type Run } from "./layouts";
import type { Memory } from "./memory";
import { Watches } from "./watches";

const ARRAY: ContainerStyle = { kind: "list", brackets: ["[", "]"] };
const TARGET: ContainerStyle = { kind: "tuple", brackets: ["→ ", ""], access: "(*$)" };
/** `new[]` may keep a count before the first item. */
const HEADERS = [0, 4, 8];

export class Values {
  readonly watches = new Watches();
  readonly atoms: Atoms;
  /** The sizes of the blocks that the learner's code has allocated, by their addresses. */
  readonly blocks = new Map<number, number>();
  readonly #containers: Containers;

  constructor(
    readonly tape: Tape,
    readonly memory: Memory,
  ) {
    this.atoms = new Atoms(tape, memory);
    this.#containers = new Containers(tape, this.watches);
  }

  /** For a variable, or a field of one. */
  at(type: Type, address: number): Id {
    if (!this.memory.holds(address, type.size)) return this.tape.atom("?");
    switch (type.kind) {
      case "reference":
        return this.at(type.to, this.follow(address));
      case "pointer":
        return this.#pointingTo(type.to, this.follow(address));
      case "string":
        this.watches.dependOn(address, type.size);
        return this.#string(lettersAt(this.memory, address));
      case "array":
        return this.#textIn(type, address) ?? this.#array(type, address);
      case "struct":
        if (type.style.kind === "tuple") return this.itemAt(type, address);
        // Its twin is kept from now on, so that a later pointer to it has its history too.
        this.#record(type, address, "$->#");
        return this.#record(type, address, "$.#");
    }
    if ("item" in type)
      return this.#containers.at(type, address, type.style, itemsReading(this, type, address));
    this.watches.dependOn(address, type.size);
    return this.atoms.at(type, address);
  }

  /** Inside a container a struct has no identity, so that it is the same one after a shift. */
  itemAt(type: Type, address: number): Id {
    if (type.kind === "array") return this.#array(type, address);
    if (type.kind !== "struct") return this.at(type, address);
    const read = (field: Type, at: number) =>
      field.kind === "struct" ? this.itemAt(field, at) : this.at(field, at);
    return this.tape.constant(type.style, this.entriesOf(type, address, read));
  }

  entriesOf(type: Struct, address: number, read: (type: Type, address: number) => Id): Id[] {
    const entries: Id[] = [];
    for (const field of type.fields) {
      if (type.style.kind === "record") entries.push(this.tape.atom(field.name));
      entries.push(read(field.type, address + field.offset));
    }
    return entries;
  }

  /** The pointer that is at an address. */
  follow(address: number): number {
    if (this.memory.holds(address, 4)) this.watches.dependOn(address, 4);
    return this.memory.word(address);
  }

  #record(type: Struct, address: number, access: string): Id {
    const named = { ...type, key: type.key + access };
    return this.#containers.at(named, address, { ...type.style, access }, (id) => ({
      read: () => this.tape.update(id, this.entriesOf(type, address, this.at.bind(this))),
    }));
  }

  #array(type: ArrayType, address: number): Id {
    return this.#containers.at(type, address, ARRAY, itemsReading(this, type, address));
  }

  #string(run: Run): Id {
    this.watches.dependOn(run.address, Math.min(run.count, MOST_LETTERS));
    return this.atoms.string(run);
  }

  /** An array of `char` is shown as a string while it holds one and nothing else. */
  #textIn(type: ArrayType, address: number): Id | undefined {
    if (type.item.kind !== "char") return;
    const bytes = this.memory.bytes(address, keptOf(type));
    this.watches.dependOn(address, bytes.length);
    const count = bytes.findLastIndex((byte) => byte !== 0) + 1;
    const isText = bytes.subarray(0, count).every((byte) => byte >= 9);
    return isText ? this.atoms.string({ address, count }) : undefined;
  }

  #pointingTo(type: Type, address: number): Id {
    if (address === 0) return this.tape.atom("NULL");
    if (type.size > 0 || type.kind === "array") {
      const length = this.#allocatedAt(type, address);
      const found =
        length > (type.kind === "struct" ? 1 : 0)
          ? this.at(arrayOf(type, length), address)
          : this.#containers.find(arrayOf(type, 0).key, address);
      if (found !== undefined) return found;
    }
    // A pointer to a pointer is not followed, since it may lead to itself.
    if (!this.memory.holds(address, type.size) || type.size === 0 || type.kind === "pointer")
      return this.tape.atom(`0x${address.toString(16)}`);
    if (type.kind === "struct" && type.style.kind === "record")
      return this.#record(type, address, "$->#");
    if (type.kind !== "char") return this.tape.constant(TARGET, [this.at(type, address)]);
    const end = this.memory.bytes(address, MOST_ITEMS).indexOf(0);
    this.watches.dependOn(address + Math.max(end, 0), 1);
    return this.#string({ address, count: end < 0 ? MOST_ITEMS : end });
  }

  /** How many items the block that begins there has room for. */
  #allocatedAt({ size }: Type, address: number): number {
    const header = HEADERS.find((bytes) => this.blocks.has(address - bytes));
    if (header === undefined || size === 0) return 0;
    const length = Math.floor(((this.blocks.get(address - header) ?? 0) - header) / size);
    return header === 0 || this.memory.word(address - 4) === length ? length : 0;
  }
}
