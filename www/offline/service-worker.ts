// Keeps the site's files for use offline. A file is kept only if its digest is the build's, so a
// network's login page, or a host's answer for a missing file, is never taken for it.

/** From the build. */
declare const SITE: {
  /** Changes with any of the files. */
  version: string;
  /** The page's script, by which its index.html is known. */
  script: string;
  /** What the page needs in order to start. */
  first: string[];
  /** The digest of each file to keep, by its name. */
  digests: Record<string, string>;
};
declare const self: ServiceWorkerGlobalScope;

/** Milliseconds to wait for the newest page, before the kept one will do. */
const WAIT_FOR_NETWORK = 3000;
/** Such a name stands for one content, whichever deployment it came from. */
const HASHED = /-\w+\.(js|css|wasm|html|svg|png)$/;

const { scope } = self.registration;
const PREFIX = `gridstep site ${scope} `;
const CACHE = PREFIX + SITE.version;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page sends one at each visit, and when the connection returns.
self.addEventListener("message", (event) => event.waitUntil(keepTheRest()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope) || request.cache === "no-store") return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(name);
  if (isPage) event.respondWith(page(request));
  else if (Object.hasOwn(SITE.digests, name)) event.respondWith(ownFile(name));
  else if (HASHED.test(name)) event.respondWith(otherFile(name, request));
});

/** The page is kept only together with what it needs in order to start. */
async function install(): Promise<void> {
  const index = await fetch("./", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(SITE.script)) throw new Error("Two deployments");
  await Promise.all(SITE.first.map(keep));
  await (await caches.open(CACHE)).put("./", new Response(index.body, index));
  await keepTheRest();
  await self.skipWaiting();
}

/** A tab that is still open may need the files of the deployment before. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

function keepTheRest(): Promise<unknown> {
  return Promise.allSettled(Object.keys(SITE.digests).map(keep));
}

/** Rejects unless the real file is kept already, or can be had. */
async function keep(name: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  const integrity = SITE.digests[name];
  // The browser's own cache may be what holds the wrong answer.
  const response = await fetch(name, { integrity }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  await cache.put(name, response.clone());
  return response;
}

async function page(request: Request): Promise<Response> {
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match("./", { cacheName: CACHE });
  if (!kept) return newest;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, WAIT_FOR_NETWORK, kept));
  const sound = newest.then((response) => (response.status < 500 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** What cannot be kept is passed on all the same: the disk may be full, or the host may edit HTML. */
async function ownFile(name: string): Promise<Response> {
  const kept = await keep(name).catch(() => undefined);
  const response = renewed(kept ?? (await fetch(name)));
  if (!kept) response.headers.set("cache-control", "no-store");
  return response;
}

/** It may be an earlier deployment's. */
async function otherFile(name: string, request: Request): Promise<Response> {
  const kept = await caches.match(name);
  return kept ? renewed(kept) : fetch(request);
}

/** A new response takes the request's address, whose query makes a module a new one. */
function renewed(response: Response): Response {
  return new Response(response.body, response);
}

export {};
