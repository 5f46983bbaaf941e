// Node's `readline`, for a stream that is no terminal. No package offers it for a browser.

import { EventEmitter } from "events";
import { Readable, type Writable } from "readable-stream";

interface Options {
  input: Readable;
  output?: Writable;
  prompt?: string;
}

export function createInterface(options: Options | Readable, output?: Writable): Interface {
  return new Interface(options instanceof Readable ? { input: options, output } : options);
}

class Interface extends EventEmitter {
  readonly #options: Options;
  #unfinished = "";
  #isClosed = false;
  #answer: ((line: string) => void) | undefined;
  #lines: AsyncIterator<string> | undefined;

  constructor(options: Options) {
    super();
    this.#options = { ...options };
    options.input.on("data", (chunk) => {
      const lines = (this.#unfinished + chunk).split(/\r?\n/);
      this.#unfinished = lines.pop() ?? "";
      // As in Node, closing does not stop the lines of a chunk that has arrived.
      for (const line of lines) this.#deliver(line);
    });
    options.input.on("end", () => {
      if (this.#unfinished && !this.#isClosed) this.#deliver(this.#unfinished);
      this.close();
    });
  }

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pause().emit("close");
  }

  pause(): this {
    this.#options.input.pause();
    return this;
  }

  resume(): this {
    this.#options.input.resume();
    return this;
  }

  setPrompt(prompt: string): void {
    this.#options.prompt = prompt;
  }

  prompt(): void {
    this.#options.output?.write(this.#options.prompt ?? "> ");
  }

  question(prompt: string, answer: (line: string) => void): void {
    this.#options.output?.write(prompt);
    this.#answer = answer;
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    if (this.#lines) return this.#lines;
    const lines = new Readable({ objectMode: true, read() {} });
    this.on("line", (line) => this.#isClosed || lines.push(line));
    this.on("close", () => lines.push(null));
    this.#lines = lines.iterator({ destroyOnReturn: false });
    return this.#lines;
  }
}
