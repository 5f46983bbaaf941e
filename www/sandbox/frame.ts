// The frame without our origin, in which a sandbox's worker lives.

import { LoadFailure } from "../lib/loading";
import { within } from "../lib/waiting";

/** The frame's script is inline, so it has spoken within this many milliseconds of its load. */
const FRAME_DEADLINE = 3000;
const LOADING_DEADLINE = 120_000;

/** It has one worker at a time. */
export interface Frame {
  opened: Promise<void>;
  startWorker(script: string, ports: MessagePort[]): void;
  endWorker(): void;
  remove(): void;
}

export function newFrame(): Frame {
  const frame = document.createElement("iframe");
  Object.assign(frame, { hidden: true, src: ASSETS.sandbox });
  const relay = (script: string, ports: MessagePort[] = []) =>
    frame.contentWindow?.[0]?.postMessage(script, "*", ports);
  return {
    opened: open(frame),
    startWorker: relay,
    endWorker: () => relay(""),
    remove: () => frame.remove(),
  };
}

const failure = () => Promise.reject<never>(new LoadFailure(ASSETS.sandbox));

/** A frame that could not be fetched fires `load` all the same, and then stays silent. */
async function open(frame: HTMLIFrameElement): Promise<void> {
  const listening = new AbortController();
  const spoken = new Promise((resolve) => {
    const hear = ({ source }: MessageEvent) =>
      (source as Window | null)?.parent === frame.contentWindow && resolve(0);
    addEventListener("message", hear, listening);
  });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  try {
    await within(LOADING_DEADLINE, loaded, failure);
    await within(FRAME_DEADLINE, spoken, failure);
  } finally {
    listening.abort();
  }
}
