// The only script of the sandbox's frame. A message from the page ends the worker, and starts
// another if it holds a script.
//
// The frame has an origin of its own, so no saved data, and a policy that allows no request. A
// worker made from a blob inherits both. A service worker cannot serve such a frame, so it stands
// inline in an empty one, which gives it the policy.

const page = parent.parent;
let worker: Worker | undefined;
let url = "";

addEventListener("message", ({ source, data, ports }: MessageEvent<string>) => {
  if (source !== page) return;
  worker?.terminate();
  if (!data) return;
  url ||= URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  worker = new Worker(url);
  worker.postMessage(null, [...ports]);
});

page.postMessage("ready", "*");

export {};
