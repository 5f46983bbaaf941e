// The worker in which a learner's program runs.

import { expose } from "comlink";
import { runJavaScript } from "./javascript";
import { runPython, startPython } from "./python";

const api = { ready: () => true, runJavaScript, startPython, runPython };

export type Runner = typeof api;

addEventListener("message", ({ ports }) => expose(api, ports[0]), { once: true });
