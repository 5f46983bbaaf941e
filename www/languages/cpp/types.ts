// The types of C and C++, as far as they are needed to read a value out of memory.

import type { ContainerStyle } from "../recording";
import { MOST_ITEMS } from "../tape";

interface Common {
  /** The same for the same type, and for arrays that differ only in length. */
  key: string;
  /** In bytes. */
  size: number;
}

export interface Scalar extends Common {
  kind: "signed" | "unsigned" | "float" | "bool" | "char";
  /** An enum's names, by their values. */
  names?: Record<string, string>;
  bitField?: { shift: number; width: number };
}

/** One that is shown by its name alone, such as a stream or an iterator. */
export interface Opaque extends Common {
  kind: "opaque";
  name: string;
}

export interface Text extends Common {
  kind: "string";
}

export interface Pointer extends Common {
  kind: "pointer" | "reference";
  to: Type;
}

export interface ArrayType extends Common {
  kind: "array";
  item: Type;
  length: number;
  /** For a variable-length array, the id of the variable that holds its length. */
  lengthIn?: number;
}

export interface Field {
  name: string;
  offset: number;
  type: Type;
}

/** A pair and a tuple are among these. */
export interface Struct extends Common {
  kind: "struct";
  style: ContainerStyle;
  fields: Field[];
}

/** One of the library's containers. */
export interface Collection extends Common {
  kind: "vector" | "bits" | "deque" | "list" | "tree" | "hash";
  style: ContainerStyle;
  item: Type;
  /** Where a node has its item. */
  itemOffset: number;
}

export type Type = Scalar | Opaque | Text | Pointer | ArrayType | Struct | Collection;

export function arrayOf(item: Type, length: number, lengthIn?: number): ArrayType {
  return { kind: "array", key: `${item.key}[]`, size: item.size * length, item, length, lengthIn };
}

/** A variable-length array's type, once its lengths are known. */
export function withLengths(type: Type, lengthIn: (id: number) => number): Type {
  if (type.kind !== "array") return type;
  const length = type.lengthIn === undefined ? type.length : lengthIn(type.lengthIn);
  return arrayOf(withLengths(type.item, lengthIn), length);
}

/** Of one array, about this many numbers are recorded. It is enough for 1001 × 1001. */
const MOST_WEIGHT = 1_200_000;
const WEIGHT_OF_A_CONTAINER = 30;

/** How many of an array's first items are recorded. */
export function keptOf({ item, length }: ArrayType): number {
  return Math.min(length, MOST_ITEMS, Math.ceil(MOST_WEIGHT / weightOf(item)));
}

function weightOf(type: Type): number {
  if (type.kind === "array") return WEIGHT_OF_A_CONTAINER + keptOf(type) * weightOf(type.item);
  if (type.kind === "struct") return type.fields.reduce((sum, one) => sum + weightOf(one.type), 5);
  return "item" in type ? WEIGHT_OF_A_CONTAINER : 1;
}
