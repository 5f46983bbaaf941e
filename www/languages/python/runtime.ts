// Runs Python programs on Pyodide.

import type * as Pyodide from "pyodide";
import { Capture, type Echo, exitWith } from "../../sandbox/capture";
import { type Build, type Files, serve } from "../../sandbox/runtime";
import type { Recording, RecordingOptions } from "../recording";
import type { Diagnostic } from "../run";
import { recordRun } from "../tape";
import { Effort } from "./effort";
import harness from "./harness.py";
import { type Port, portOf } from "./recorder";
import effects from "./tools/effects.py";
import heap from "./tools/heap.py";
import recorder from "./tools/recorder.py";
import values from "./tools/values.py";

/** The harness opens this as standard input, so that it is a real file, as at the judge. */
const INPUT = "/tmp/input";

interface Harness {
  /** Returns a diagnostic, as JSON. */
  compile_error(source: string): string | undefined;
  run(source: string): void;
  attempt(source: string): void;
  record(source: string, port: Port): void;
}

let pyodide: Pyodide.PyodideAPI;
let python: Harness;
let program = "";
let capture = new Capture(() => {});
let effort = new Effort(0);

/** What the harness calls. */
const host = {
  echo: (text: string) => capture.echo("output", text),
  allow_interrupts: (isAllowed: boolean) =>
    pyodide.setInterruptBuffer((isAllowed ? effort : undefined) as never),
  exit: (status: number) => void capture.finish(exitWith(status)),
  crash: (line?: number, unsupported?: string) =>
    void capture.finish({ ending: "crashed", line, unsupported }),
};

async function start(files: Files): Promise<void> {
  const module = (name: string) => import(URL.createObjectURL(files[name] ?? new Blob()));
  Object.assign(globalThis, {
    fetch: async (url: URL | string) => new Response(files[String(url).split("/").pop() ?? ""]),
    // Pyodide takes a worker with this function for one that cannot import modules.
    importScripts: undefined,
  });
  const { loadPyodide }: typeof Pyodide = await module("pyodide.mjs");
  pyodide = await loadPyodide({
    indexURL: "file:///pyodide/",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    // Leaves `import js` empty.
    jsglobals: {},
  });
  pyodide.setStdin({ error: true });
  // Set once, since the harness keeps copies of the descriptors that this opens.
  pyodide.setStdout(writer((text) => capture.write(text)));
  pyodide.setStderr(writer((text) => capture.complain(text)));
  pyodide.registerJsModule("host", host);
  pyodide.FS.mkdirTree("/tmp/tools");
  for (const [name, text] of Object.entries({ effects, heap, recorder, values }))
    pyodide.FS.writeFile(`/tmp/tools/${name}.py`, text);
  python = pyodide.runPython(`${harness}\ntypes.SimpleNamespace(**globals())`, {
    globals: pyodide.toPy({}),
    filename: "harness",
  });
}

async function compile(source: string): Promise<Build<string> | Diagnostic> {
  const found = python.compile_error(source);
  return found ? JSON.parse(found) : { built: source };
}

async function load(source: string): Promise<void> {
  program = source;
}

function begin(input: string, echo: Echo = () => {}): void {
  pyodide.FS.writeFile(INPUT, input);
  capture = new Capture(echo);
}

async function run(input: string, echo: Echo) {
  begin(input, echo);
  try {
    python.run(program);
    return capture.finish({ ending: "finished" });
  } catch (thrown) {
    // The interpreter itself has died, as it does when the browser's stack runs out.
    const result = capture.finish({ ending: "crashed", unsupported: String(thrown) });
    return { ...result, isBroken: true };
  }
}

function record(input: string, options: RecordingOptions): Promise<Recording> {
  return recordRun(options, async (tape) => {
    begin(input);
    python.record(program, portOf(tape, options.withVariables));
    return capture.finish({ ending: "finished" });
  });
}

async function attempt(source: string, input: string, allowed: number) {
  begin(input);
  effort = new Effort(allowed);
  python.attempt(source);
  return { ...capture.finish({ ending: "crashed" }), effort: effort.spent };
}

function writer(receive: (text: string) => void): { write: (bytes: Uint8Array) => number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      try {
        receive(decoder.decode(bytes, { stream: true }));
      } catch {
        throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EPIPE ?? 0);
      }
      return bytes.length;
    },
  };
}

serve({ start, compile, load, run, record, attempt });
