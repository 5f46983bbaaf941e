// Keeps each file of the site that was used. Their names are hashes, so a kept one is never stale.

/** From the build: this deployment's own script, its first load, and what may be kept later. */
declare const SITE: { script: string; first: string[]; later: string[] };
declare const self: ServiceWorkerGlobalScope;

/** Milliseconds to wait for the newest page, before the kept one will do. */
const PATIENCE = 3000;

const { scope } = self.registration;
const PREFIX = `gridstep site ${scope} `;
const CACHE = PREFIX + SITE.script;

const nameOf = (url: string) => url.slice(scope.length).replace(/[?#].*/, "");
const withoutHash = (name: string) => name.replace(/-\w+\./, ".");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepAll(event.data.map(nameOf))));
self.addEventListener("fetch", (event) => {
  const { url, mode, cache } = event.request;
  if (!url.startsWith(scope) || cache === "no-store") return;
  const name = nameOf(url);
  if (mode === "navigate" && ["", "index.html"].includes(name))
    event.respondWith(page(event.request));
  else if (/-\w+\.(js|css|wasm|html|svg|png)$/.test(name)) event.respondWith(file(name));
});

/** The page is kept only together with its files, and with the tools that were in use. */
async function install(): Promise<void> {
  const index = await fetch("./", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(SITE.script)) throw new Error("Two deployments");
  const earlier = await Promise.all((await ownCaches()).map((name) => caches.open(name)));
  const requests = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const used = requests.map(({ url }) => withoutHash(nameOf(url)));
  const cache = await caches.open(CACHE);
  await cache.addAll([
    ...SITE.first,
    ...SITE.later.filter((name) => used.includes(withoutHash(name))),
  ]);
  await cache.put("./", index);
  await self.skipWaiting();
}

/** A tab that is still open may need the files of the deployment before. */
async function activate(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match("./", { cacheName: CACHE });
  if (!kept) return newest;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  const sound = newest.then((response) => (response.status < 500 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

async function file(name: string): Promise<Response> {
  const kept = await caches.match(name);
  // A fresh response takes the request's address, whose query makes a module a new one.
  if (kept) return new Response(kept.body, kept);
  const response = await fetch(name);
  if (response.ok && SITE.later.includes(name)) {
    // With a full disk it is fetched again next time.
    await (await caches.open(CACHE)).put(name, response.clone()).catch(() => {});
  }
  return new Response(response.body, response);
}

/** For the files that a page loaded before this worker was in charge of it. */
function keepAll(names: string[]): Promise<unknown> {
  return Promise.allSettled(names.filter((name) => SITE.later.includes(name)).map(file));
}

export {};
