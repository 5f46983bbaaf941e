// Runs a compiled C or C++ program once, in a fresh instance.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Phrase } from "../../generated/jobs";
import { Capture, type Echo, type End, exitWith } from "../../sandbox/capture";
import type { PageRun } from "../run";
import { type Executable, LINE } from "./hooks";
import { type Exports, Fatal, hooks, Thrown } from "./undefined-behaviour";
import { words } from "./words";

export interface Loaded extends Executable {
  module: WebAssembly.Module;
}

/** Follows a program that was built for recording. */
export interface Observer {
  imports: WebAssembly.ModuleImports;
  begin(exports: WebAssembly.Exports): void;
  line(): number | undefined;
  onOutput(text: string): void;
  /** Input is put into the memory from outside, so no instruction tells of that. */
  onInput(address: number, size: number): void;
}

function stream(receive: (text: string) => void): ConsoleStdout {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => receive(decoder.decode(bytes, { stream: true })));
}

export async function execute(
  { module, catches }: Loaded,
  input: string,
  echo: Echo,
  observer?: Observer,
): Promise<PageRun> {
  const capture = new Capture(echo);
  const stdin = new File(new TextEncoder().encode(input));
  const standardInput = new OpenFile(stdin);
  const finish = (end: End) =>
    capture.finish({ ...end, leftInputUnread: standardInput.file_pos === 0n });
  const descriptors = [
    standardInput,
    stream((text) => {
      capture.echo("output", text);
      observer?.onOutput(text);
      capture.write(text);
    }),
    stream((text) => capture.complain(text)),
    new PreopenDirectory("/dev", new Map([["stdin", stdin]])),
  ];
  const wasi = new WASI(["main"], [], descriptors, { debug: false });
  let exports: (Exports & { [LINE]: WebAssembly.Global }) | undefined;
  const line = (): number | undefined =>
    observer ? observer.line() : exports?.[LINE].value || undefined;
  const env = hooks(
    () => exports as Exports,
    (text) => capture.hasRemark || capture.remark({ text: text(), line: line() }),
  );
  try {
    const imports = {
      wasi_snapshot_preview1: observer ? withInputObserved(wasi, observer) : wasi.wasiImport,
      env: { ...env, ...observer?.imports },
    };
    const instance = await WebAssembly.instantiate(module, imports);
    exports = instance.exports as unknown as NonNullable<typeof exports>;
    observer?.begin(instance.exports);
    return finish(exitWith(wasi.start({ exports })));
  } catch (thrown) {
    const end = exports
      ? crash(thrown, line(), capture, catches)
      : beyond(thrown, words.tooLarge());
    try {
      exports?.fflush(0);
    } catch {
      // The program may have written over the buffer that held its last prints.
    }
    return finish(end);
  }
}

function withInputObserved(wasi: WASI, observer: Observer): WebAssembly.ModuleImports {
  const fd_read = (file: number, buffers: number, count: number, result: number) => {
    const view = new DataView(wasi.inst.exports.memory.buffer);
    for (let at = buffers; at < buffers + 8 * count; at += 8)
      observer.onInput(view.getUint32(at, true), view.getUint32(at + 4, true));
    return wasi.wasiImport.fd_read?.(file, buffers, count, result);
  };
  return { ...wasi.wasiImport, fd_read };
}

function crash(thrown: unknown, line: number | undefined, capture: Capture, catches: boolean): End {
  if (/call stack size|too much recursion/.test(String(thrown))) {
    return beyond(thrown, words.tooDeep(), line);
  }
  // The library was built without exceptions, so its own end in an abort that says so.
  const isException = thrown instanceof Thrown || capture.errors.includes("-fno-exceptions");
  if (isException && catches) return beyond(thrown, words.noCatch(), line);
  if (thrown instanceof Fatal)
    return { ending: "crashed", line, remark: { text: thrown.text, line } };
  const text = /unreachable/i.test(String(thrown)) ? words.aborted() : words.wildAccess();
  // An earlier remark has the likelier cause, and so keeps its place.
  capture.remark({ text, line });
  return { ending: "crashed", line };
}

function beyond(thrown: unknown, text: Phrase, line?: number): End {
  return { ending: "crashed", unsupported: String(thrown), remark: { text, line } };
}
