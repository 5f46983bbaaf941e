// Runs a JavaScript program. It leaves its globals behind, so a worker serves one run only.

import type { Run } from "../generated/jobs";
import { Capture } from "./capture";
import { nodeGlobals } from "./node";

export function runJavaScript(code: string, input: string): Promise<Run> {
  const capture = new Capture();
  const { promise, resolve } = Promise.withResolvers<Run>();
  const end = (succeeded: boolean) => resolve(capture.finish(succeeded));

  const crash = (thrown: unknown, knownLine?: number) => {
    const line = Number(String((thrown as Error)?.stack).match(/main\.js:(\d+)/)?.[1] ?? knownLine);
    const place = line
      ? `main.js, line ${line}\n    ${code.split("\n")[line - 1]?.trim() ?? ""}\n`
      : "";
    capture.complain(`${place}${thrown}\n`);
    end(false);
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  const exit = (status = 0): never => {
    end(status === 0);
    throw new Error("The program has exited");
  };
  watchTimers(() => end(true));
  setTimeout(() => {
    Object.assign(globalThis, nodeGlobals(input, capture, exit));
    // On the program's first line, so that line numbers stay as they are.
    const wrapped = `(function () {${code.replace(/^#!.*/, "")}\n})()\n//# sourceURL=main.js`;
    // biome-ignore lint/security/noGlobalEval: running the user's own program is this sandbox's job
    globalThis.eval(wrapped);
  });
  return promise;
}

/** As in Node, the program ends when it has nothing left to wait for. */
function watchTimers(idle: () => void): void {
  const { setTimeout: start, clearTimeout: cancel } = globalThis;
  const pending = new Set<unknown>();
  Object.assign(globalThis, {
    setTimeout: (action: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) => {
      const timer = start(() => {
        pending.delete(timer);
        action(...values);
        // Two turns later, a promise that was rejected in this one has been reported.
        start(() => start(() => pending.size === 0 && idle()));
      }, delay);
      pending.add(timer);
      return timer;
    },
    clearTimeout: (timer: number) => {
      pending.delete(timer);
      cancel(timer);
    },
  });
}
