// The page's side of the sandbox: a frame without our origin, and the workers inside it.

import { type Remote, wrap } from "comlink";
import type { Run } from "../generated/jobs";
import { downloaded, fetchFile } from "../loading";
import type { Runner } from "../sandbox/runner";
import { h } from "../ui/dom";

export type Language = "python" | "javascript";

async function fetched(
  name: string,
  signal: AbortSignal,
  advance = (_bytes: number) => {},
): Promise<Blob> {
  const response = await fetchFile(name, signal);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return downloaded(new Response(response.body?.pipeThrough(counter)).blob());
}

let pyodideFiles: Record<string, Blob> | undefined;

/** Only the first use downloads it. */
export async function fetchPython(
  signal: AbortSignal,
  progress: (part: number) => void,
): Promise<void> {
  const total = ASSETS.pyodide.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const advance = (bytes: number) => {
    received += bytes;
    progress(received / total);
  };
  const one = async ({ name, file }: (typeof ASSETS.pyodide)[number]) => {
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return [name, new Blob([await fetched(file, signal, advance)], { type })];
  };
  pyodideFiles ??= Object.fromEntries(await Promise.all(ASSETS.pyodide.map(one)));
}

/** Gives a function that runs the program. All of it is gone once `closed` fires. */
export async function openSandbox(
  language: Language,
  code: string,
  closed: AbortSignal,
): Promise<(input: string, seconds: number) => Promise<Run>> {
  const source = await (await fetched(ASSETS.runner, closed)).text();
  const frame = h("iframe", { hidden: true, src: ASSETS.sandbox });
  frame.sandbox.add("allow-scripts");
  closed.addEventListener("abort", () => frame.remove());
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));

  let channel: MessageChannel | undefined;
  async function freshRunner(): Promise<Remote<Runner>> {
    channel?.port1.close();
    channel = new MessageChannel();
    frame.contentWindow?.postMessage(source, "*", [channel.port2]);
    const fresh = wrap<Runner>(channel.port1);
    await (language === "python" ? fresh.startPython(pyodideFiles ?? {}) : fresh.ready());
    return fresh;
  }

  let runner: Remote<Runner> | null = await freshRunner();
  return async (input, seconds) => {
    const started = performance.now();
    const current = runner ?? (await freshRunner());
    const running =
      language === "python" ? current.runPython(code, input) : current.runJavaScript(code, input);
    const timeOut = new Promise<Run>((resolve) => {
      setTimeout(resolve, seconds * 1000, { ending: "timed-out", output: "", errors: "", seconds });
    });
    const run = await Promise.race([running, timeOut]);
    runner = "broken" in run && !run.broken ? current : null;
    // A restart counts against the time for shrinking, since the user waits for it too.
    return run.ending === "finished"
      ? run
      : { ...run, seconds: (performance.now() - started) / 1000 };
  };
}
