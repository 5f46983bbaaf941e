// Runs compiled Java, one input after another in a single JVM.

import { Capture, type Echo, type End, exitWith } from "../../sandbox/capture";
import { type Files, serve } from "../../sandbox/runtime";
import type { Recording, RecordingOptions } from "../recording";
import type { PageRun } from "../run";
import { recordRun } from "../tape";
import type { StackFrame, Thread } from "./doppio";
import { Recorder } from "./recorder";
import { Program } from "./recorder/program";
import { type Built, type Classes, Server } from "./serving";
import type { Starts } from "./statements";
import { type Streams, standardStreams } from "./streams";

/** Doppio's stack has no end. No search of a board goes a tenth as deep as this. */
const MOST_FRAMES = 200_000;
/** Errors that come of the JVM or of its trimmed library. */
const BROWSERS = /java\.lang\.(NoClassDefFound|UnsatisfiedLink|Internal|OutOfMemory)Error.*/;

let server: Server;
let classes: Classes = {};
let starts: Starts = {};
let mainClass = "";
let printed = 0;
let capture = new Capture(() => {});
let decoder = new TextDecoder();
let onEnd = (_end: End) => {};

const streams: Streams = {
  input: new Uint8Array(),
  write(thread, isError, data) {
    const text = typeof data === "string" ? data : decoder.decode(data, { stream: true });
    if (isError) return capture.complain(text);
    printed += text.length;
    try {
      capture.echo("output", text);
      capture.write(text);
    } catch {
      stop(thread, { ending: "flooded" });
    }
  },
};

function stop(thread: Thread, end: End): void {
  server.jvm.suspend(thread);
  // The thread never wakes, and the JVM would keep all that its frames hold.
  thread.stack.length = 1;
  onEnd(end);
}

async function start(files: Files): Promise<void> {
  server = await Server.from(files);
  const { jvm } = server;
  await server.start("gridstep.Runner", {
    ...standardStreams(jvm, streams),
    "gridstep/Runner": {
      "awaitRun()Ljava/lang/String;": server.awaitRequest,
      "readClass(Ljava/lang/String;)[B": (thread, name) => jvm.bytes(thread, classes[String(name)]),
      "noteMainClass(Ljava/lang/String;)V": (_, name) => {
        mainClass = String(name);
      },
      "exit(II)V": (thread, status, line) => {
        const hasThrown = status !== 0 && capture.errors.includes("Exception in thread");
        const unsupported = capture.errors.match(BROWSERS)?.[0];
        const crash: End = { ending: "crashed", line: line || undefined, unsupported };
        stop(thread, hasThrown ? crash : exitWith(status));
      },
    },
  });
}

async function load(built: Built): Promise<void> {
  ({ classes, starts } = built);
}

function isProgramsFrame({ method }: StackFrame): boolean {
  return method?.cls.getExternalName() in classes;
}

function busyThreads(): Thread[] {
  return server.jvm.busyThreads.filter((thread) => thread !== server.mainThread);
}

function stopIfTooDeep(thread: Thread): boolean {
  if (thread.stack.length <= MOST_FRAMES) return false;
  const frame = thread.stack.slice(0, -1).findLast(isProgramsFrame);
  const lines = frame?.method.getAttribute("Code")?.getAttribute("LineNumberTable");
  const line = frame && lines?.getLineNumber(frame.pc);
  capture.complain(`Exception in thread "main" java.lang.StackOverflowError\n`);
  stop(thread, { ending: "crashed", line });
  return true;
}

function run(input: string, echo: Echo): Promise<PageRun & { isBroken: boolean }> {
  [capture, decoder, printed] = [new Capture(echo), new TextDecoder(), 0];
  streams.input = new TextEncoder().encode(input);
  const watch = setInterval(() => busyThreads().some(stopIfTooDeep), 100);
  return new Promise((resolve) => {
    const finish = (end: End, isBroken: boolean) => {
      clearInterval(watch);
      server.giveWay();
      resolve({ ...capture.finish(end), isBroken });
    };
    // A thread that the program left running would write into the next run.
    onEnd = (end) => finish(end, busyThreads().length > 0);
    server.onFailure = (cause) => finish({ ending: "crashed", unsupported: String(cause) }, true);
    void server.request(Object.keys(classes).join(" "));
  });
}

function record(input: string, options: RecordingOptions): Promise<Recording> {
  const { jvm } = server;
  const parsed = Object.values(classes).map((bytes) => jvm.parse(bytes));
  return recordRun(options, async (tape) => {
    const recorder = new Recorder(tape, new Program(parsed, starts, () => mainClass), {
      printed: () => printed,
      stopIfTooDeep,
      stop: (thread) => stop(thread, { ending: "timed-out" }),
    });
    const unwatch = jvm.watch(recorder);
    const { isBroken, ...result } = await run(input, () => {}).finally(unwatch);
    // A question that fails gets another worker.
    if (isBroken && result.unsupported) throw new Error(result.unsupported);
    // Unlike a run, a recording cannot ask for another worker to be rid of these.
    const leftOver = jvm.threads.filter(({ stack }) => stack.some(isProgramsFrame));
    for (const thread of [...leftOver, ...busyThreads()]) jvm.retire(thread);
    recorder.finish();
    return result;
  });
}

serve({ start, load, run, record });
