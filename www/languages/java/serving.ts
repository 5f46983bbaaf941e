// What the compiler and the runtime share: a JVM whose main thread waits for one request at a time.

import { unzipSync } from "fflate";
import { type Files, gunzipped } from "../../sandbox/runtime";
import { Jvm, type Natives, type Thread } from "./jvm.js";
import type { Starts } from "./statements";
import { batchTasks } from "./tasks";

/** Class files, by their names with dots. */
export type Classes = Record<string, Uint8Array>;

export interface Built {
  classes: Classes;
  starts: Starts;
}

export class Server {
  readonly jvm: Jvm;
  readonly library: Record<string, Uint8Array>;
  /** Lets what awaits a promise go on before Java does. */
  readonly giveWay: () => void;
  mainThread: Thread | undefined;
  /** Called when the JVM itself has failed. */
  onFailure = (_cause: unknown) => {};
  #onWaiting = () => {};
  #waiting = this.#nextWait();

  private constructor(script: string, archive: ArrayBuffer) {
    this.jvm = new Jvm(script);
    this.giveWay = batchTasks();
    this.library = unzipSync(new Uint8Array(archive));
    addEventListener("error", (event) => {
      event.preventDefault();
      this.onFailure(event.message);
    });
  }

  static async from(files: Files): Promise<Server> {
    const file = (name: string) => new Response(gunzipped(files, name));
    return new Server(await file("doppio.js").text(), await file("java.zip").arrayBuffer());
  }

  #nextWait(): Promise<void> {
    return new Promise((resolve) => {
      this.#onWaiting = resolve;
    });
  }

  /** The native method by which Java waits for a request. */
  readonly awaitRequest = (thread: Thread): void => {
    this.jvm.suspend(thread);
    this.mainThread = thread;
    this.#onWaiting();
  };

  start(mainClass: string, natives: Natives): Promise<void> {
    return new Promise((resolve, reject) => {
      this.onFailure = reject;
      this.jvm.run(this.library, natives, [mainClass]).catch((cause) => this.onFailure(cause));
      this.#waiting.then(resolve);
    });
  }

  async request(text: string): Promise<void> {
    await this.#waiting;
    this.#waiting = this.#nextWait();
    this.mainThread?.asyncReturn(this.jvm.string(this.mainThread, text));
  }
}
