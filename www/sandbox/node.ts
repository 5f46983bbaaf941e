// As much of Node as a judge's solutions use: standard input and output, and exiting.

import type { Capture } from "./capture";

type Listener = (data?: string) => void;

class Emitter {
  readonly #listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const wrapped: Listener = (data) => {
      this.#listeners.set(
        event,
        this.#listeners.get(event)?.filter((other) => other !== wrapped) ?? [],
      );
      listener(data);
    };
    return this.on(event, wrapped);
  }

  /** Tells whether anyone listened. */
  emit(event: string, data?: string): boolean {
    const listeners = this.#listeners.get(event) ?? [];
    for (const listener of listeners) listener(data);
    return listeners.length > 0;
  }
}

class LineReader extends Emitter {
  readonly #lines: string[];
  #closed = false;
  #iterated = false;

  constructor(input: string) {
    super();
    this.#lines = input.replace(/\n$/, "").split("\n");
    setTimeout(() => this.#flow());
  }

  #flow(): void {
    if (this.#iterated) return;
    for (const line of this.#lines) this.emit("line", line);
    this.close();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  question(_prompt: string, answer: Listener): void {
    this.once("line", answer);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#iterated = true;
    yield* this.#lines;
    this.close();
  }
}

function format(values: unknown[]): string {
  const show = (value: unknown): string => {
    if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
    if (typeof value === "bigint") return `${value}n`;
    return value?.constructor === Object ? JSON.stringify(value) : String(value);
  };
  const [first, ...rest] = values;
  if (typeof first !== "string") return `${values.map(show).join(" ")}\n`;
  const filled = first.replace(/%[sdi]/g, (slot) =>
    rest.length > 0 ? String(rest.shift()) : slot,
  );
  return `${[filled, ...rest.map(show)].join(" ")}\n`;
}

/** The globals that a program sees. */
export function nodeGlobals(
  input: string,
  capture: Capture,
  exit: (code?: number) => never,
): Record<string, unknown> {
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: () => stdin,
    resume: () => stdin,
    [Symbol.asyncIterator]: async function* () {
      yield input;
    },
  });
  setTimeout(() => {
    stdin.emit("data", input);
    stdin.emit("end");
  });
  const process = {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    stdin,
    stdout: { fd: 1, write: (text: unknown) => capture.write(String(text)) },
    stderr: { fd: 2, write: (text: unknown) => capture.complain(String(text)) },
    exit,
  };
  const write = (file: unknown, text: unknown) =>
    (file === 2 ? process.stderr : process.stdout).write(text);
  const readFileSync = (file: unknown, encoding?: unknown) => {
    if (![0, "/dev/stdin", "dev/stdin", "./dev/stdin"].includes(file as string)) {
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    }
    // As in Node, bytes are not yet a string, and have no trim or split.
    return encoding
      ? input
      : Object.assign(new TextEncoder().encode(input), { toString: () => input });
  };
  const modules = new Map<string, unknown>([
    ["fs", { readFileSync, writeSync: write, writeFileSync: write }],
    ["readline", { createInterface: () => new LineReader(input) }],
    ["process", process],
    [
      "path",
      {
        join: (...parts: string[]) => parts.join("/"),
        resolve: (...parts: string[]) => parts.join("/"),
      },
    ],
  ]);
  const module = { exports: {} };
  const require = (name: string) => {
    const found = modules.get(name.replace(/^node:/, ""));
    if (!found) throw new Error(`The module '${name}' is not available in the browser`);
    return found;
  };
  const log = (...values: unknown[]) => capture.write(format(values));
  const error = (...values: unknown[]) => capture.complain(format(values));
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console: { log, info: log, debug: log, error, warn: error },
    global: globalThis,
    __dirname: "",
    setImmediate: (action: () => void) => setTimeout(action),
  };
}
