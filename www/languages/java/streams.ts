// Java's standard streams. Doppio's own wait for a terminal, and are closed for good by a program.

import type { Bytes, Jvm, Native, Natives, Thread } from "./jvm.js";

export interface Streams {
  /** What is left to read. */
  input: Uint8Array;
  write(thread: Thread, isError: boolean, data: Uint8Array | string): void;
}

type Stream = Record<string, Record<string, number> | undefined>;
type Method = (thread: Thread, descriptor: number, ...values: never[]) => unknown;

const NUMBER = "java/io/FileDescriptor/fd";

export function standardStreams(jvm: Jvm, streams: Streams): Natives {
  /** For descriptors 0 to 2, `methods` take the place of Doppio's. */
  const replacing = (name: string, methods: Record<string, Method>) => {
    const builtIn = jvm.builtIn(name);
    const natives = Object.entries(methods).map(([signature, method]): [string, Native] => [
      signature,
      (thread, stream: Stream, ...values) => {
        const descriptor = stream[`${name}/fd`]?.[NUMBER] ?? -1;
        return descriptor >= 0 && descriptor <= 2
          ? method(thread, descriptor, ...(values as never[]))
          : builtIn[signature]?.(thread, stream, ...values);
      },
    ]);
    return Object.fromEntries(natives);
  };
  const take = (count: number) => {
    const taken = streams.input.subarray(0, count);
    streams.input = streams.input.subarray(count);
    return taken;
  };
  const [input, output] = ["java/io/FileInputStream", "java/io/FileOutputStream"];
  const open = "open0(Ljava/lang/String;)V";
  const openFile = jvm.builtIn(input)[open];

  return {
    [input]: {
      ...replacing(input, {
        "read0()I": () => take(1)[0] ?? -1,
        "readBytes([BII)I": (_thread, _descriptor, { array }: Bytes, at: number, count: number) => {
          const taken = take(count);
          array.set(taken, at);
          return taken.length === 0 && count > 0 ? -1 : taken.length;
        },
        "available()I": () => streams.input.length,
        "close0()V": () => {},
      }),
      [open]: (thread, stream: Stream, path) => {
        if (String(path) !== "/dev/stdin") return openFile?.(thread, stream, path);
        Object.assign(stream[`${input}/fd`] ?? {}, { [NUMBER]: 0 });
      },
    },
    [output]: replacing(output, {
      "write(IZ)V": (thread, descriptor, byte: number) =>
        streams.write(thread, descriptor === 2, Uint8Array.of(byte)),
      "writeBytes([BIIZ)V": (thread, descriptor, { array }: Bytes, at: number, count: number) =>
        streams.write(thread, descriptor === 2, new Uint8Array(array.subarray(at, at + count))),
      "close0()V": () => {},
    }),
    "gridstep/Printer": {
      "send(ZLjava/lang/String;)V": (thread, isError, text) =>
        streams.write(thread, Boolean(isError), String(text)),
    },
  };
}
