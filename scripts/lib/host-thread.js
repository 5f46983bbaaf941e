// Makes a thread of Node look like a browser's worker, and runs a language's script in it.

import { resolveObjectURL } from "node:buffer";
import process from "node:process";
import { runInThisContext } from "node:vm";
import { workerData } from "node:worker_threads";
import { importCode } from "./modules.js";

const events = new EventTarget();
/**
 * @param {string} type
 * @param {object} details
 */
const tell = (type, details) =>
  events.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), details));

// As in a browser, the worker goes on after an error that nobody handles.
process.on("uncaughtException", (error) => {
  if (tell("error", { error, message: String(error) })) console.error(error);
});
process.on("unhandledRejection", (reason) => {
  if (tell("unhandledrejection", { reason })) console.error(reason);
});

Object.assign(globalThis, {
  self: globalThis,
  addEventListener: events.addEventListener.bind(events),
  location: new URL("blob:null/worker"),
  // Libraries tell where they are by these.
  WorkerGlobalScope: Object,
  process: undefined,
});

/** @param {string} address */
async function importBlob(address) {
  return importCode((await resolveObjectURL(address)?.text()) ?? "", address);
}

runInThisContext(workerData.script, { importModuleDynamically: importBlob });
tell("message", { ports: workerData.ports });
