// Runs Python programs on Pyodide.

import type * as Pyodide from "pyodide";
import { Capture, type Echo } from "../../sandbox/capture";
import { type Build, type Files, serve } from "../../sandbox/runtime";
import type { Diagnostic } from "../language";
import harness from "./harness.py";

/** The harness opens this as standard input, so that it is a real file, as at the judge. */
const INPUT = "/tmp/input";

interface Harness {
  /** Returns a diagnostic, as JSON. */
  compile_error(source: string): string | undefined;
  run(source: string): void;
}

let pyodide: Pyodide.PyodideAPI;
let python: Harness;
let program = "";
let capture = new Capture(() => {});

/** What the harness calls. */
const host = {
  echo: (text: string) => capture.echo("output", text),
  finish(succeeded: boolean, line?: number, lacks?: string): void {
    capture.finish({ ending: succeeded ? "finished" : "crashed", line, lacks });
  },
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
  // Set once, since the harness keeps copies of the descriptors that this opens.
  pyodide.setStdout(writer((text) => capture.write(text)));
  pyodide.setStderr(writer((text) => capture.complain(text)));
  pyodide.registerJsModule("host", host);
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

async function run(input: string, echo: Echo) {
  pyodide.FS.writeFile(INPUT, input);
  capture = new Capture(echo);
  try {
    python.run(program);
    return capture.finish({ ending: "finished" });
  } catch (thrown) {
    // The interpreter itself has died, as it does when the browser's stack runs out.
    return { ...capture.finish({ ending: "crashed", lacks: String(thrown) }), isBroken: true };
  }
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

serve({ start, compile, load, run });
