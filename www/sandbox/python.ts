// Runs Python programs on Pyodide, whose files the page hands in: nothing can be fetched here.

import type * as Pyodide from "pyodide";
import type { Run } from "../generated/jobs";
import { Capture } from "./capture";
import harness from "./harness.py";

let pyodide: Pyodide.PyodideAPI;
let run: (code: string) => boolean;
let capture = new Capture();
let unread = new Uint8Array();

export async function startPython(files: Record<string, Blob>): Promise<void> {
  const load = (name: string) => import(URL.createObjectURL(files[name] ?? new Blob()));
  Object.assign(globalThis, {
    fetch: async (url: URL | string) => new Response(files[String(url).split("/").pop() ?? ""]),
    // Pyodide takes a worker with this function for one that cannot import modules.
    importScripts: undefined,
  });
  const { loadPyodide }: typeof Pyodide = await load("pyodide.mjs");
  pyodide = await loadPyodide({
    indexURL: "file:///pyodide/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    // Leaves `import js` empty.
    jsglobals: {},
  });
  // Set once, since the harness keeps copies of the descriptors that this opens.
  pyodide.setStdin({ read });
  pyodide.setStdout(writer((text) => capture.write(text)));
  pyodide.setStderr(writer((text) => capture.complain(text)));
  run = pyodide.runPython(harness, { globals: pyodide.toPy({}) });
}

/** `broken` tells that the interpreter has died, as it can in deep recursion. */
export function runPython(code: string, input: string): Run & { broken: boolean } {
  capture = new Capture();
  unread = new TextEncoder().encode(input);
  try {
    return { ...capture.finish(run(code)), broken: false };
  } catch (thrown) {
    capture.complain(`Python stopped: ${thrown}\n`);
    return { ...capture.finish(false), broken: true };
  }
}

function read(buffer: Uint8Array): number {
  const taken = unread.subarray(0, buffer.length);
  buffer.set(taken);
  unread = unread.subarray(taken.length);
  return taken.length;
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
