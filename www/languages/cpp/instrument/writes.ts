// Makes a linked program tell of every write to its memory, the library's too. Each instruction that
// writes becomes a call of its writer.

import { type Bytes, encoded, joined, Reader, sized } from "./binary";
import { COPY, FILL, OPCODES, WRITERS } from "./writers";

const [CALL, CONSTANT, PREFIX] = [0x10, 0x41, 0xfc];
const [IMPORTS, EXPORTS, CODE] = [2, 7, 10];

/** The opcodes that clang emits, and how many numbers end an instruction with one of them. */
const OPERANDS: [first: number, last: number, numbers: 0 | 1 | 2][] = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0e, 1], // branches
  [0x0f, 0x0f, 0], // return
  [CALL, CALL, 1],
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x26, 1], // locals, globals and tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and constants of integers
  [0x43, 0xc4, 0], // arithmetic
  [0xfc00, 0xfc07, 0], // conversions that saturate
  [COPY, COPY, 2],
  [FILL, FILL, 1],
];

export function withWritesTold(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new Reader(wasm.subarray(8));
  const parts: Bytes[] = [wasm.subarray(0, 8)];
  const writers = new Map<number, number>();
  let imported = 0;
  while (!file.isDone) {
    const id = file.byte();
    let content = file.sized();
    const section = new Reader(content);
    // All of its imports are functions, and those are numbered first.
    if (id === IMPORTS) imported = section.number();
    if (id === EXPORTS)
      section.list(() => {
        const opcode = OPCODES[WRITERS.indexOf(new TextDecoder().decode(section.sized()))];
        const [_kind, index] = [section.byte(), section.number()];
        if (opcode) writers.set(opcode, index);
      });
    if (id === CODE) {
      const spared = [...writers.values()];
      const bodies = section.list((index) =>
        spared.includes(imported + index) ? section.sized() : rewritten(section.sized(), writers),
      );
      content = joined([encoded(bodies.length), ...bodies.flatMap(sized)]);
    }
    parts.push([id], ...sized(content));
  }
  return joined(parts);
}

function rewritten(body: Uint8Array, writers: Map<number, number>): Uint8Array {
  const code = new Reader(body);
  const parts: Bytes[] = [];
  let copied = 0;
  // Its locals come first.
  code.list(() => [code.number(), code.byte()]);
  while (!code.isDone) {
    const [start, first] = [code.at, code.byte()];
    const opcode = first === PREFIX ? (first << 8) + code.number() : first;
    const offset = lastOperand(code, opcode);
    const writer = writers.get(opcode);
    if (writer === undefined) continue;
    parts.push(body.subarray(copied, start));
    if (first !== PREFIX) parts.push([CONSTANT], encoded(offset));
    parts.push([CALL], encoded(writer));
    copied = code.at;
  }
  return joined([...parts, body.subarray(copied)]);
}

/**
 * Passes over an instruction's operands. Those of one that is not known would be read as
 * instructions, and a write might be missed or made up.
 */
function lastOperand(code: Reader, opcode: number): number {
  const isIn = (first: number, last = first) => opcode >= first && opcode <= last;
  const found = OPERANDS.find(([first, last]) => isIn(first, last));
  if (!found) throw new Error(`The wasm opcode 0x${opcode.toString(16)} is not known`);
  // The constants of `float` and `double`, and the labels of a `switch`.
  if (isIn(0x43, 0x44)) code.at += isIn(0x43) ? 4 : 8;
  if (isIn(0x0e)) code.list(() => code.number());
  const [, , count] = found;
  if (count === 2) code.number();
  return count > 0 ? code.number() : 0;
}
