// A toolchain's scripts and files. The page fetches them, since the sandbox can fetch nothing.

import { downloaded, fetchFile, LoadFailure } from "../loading";
import type { Files } from "./runtime";

export interface Downloads {
  runtime: string;
  compiler?: string;
  files: Files;
}

const inMemory = new Map<string, Downloads>();

const addressOf = ({ file }: Published) => new URL(file, import.meta.url).href;
const sizeOf = (files: Published[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** Keeps the files for the next visit. Plain HTTP and some private windows have no such place. */
const shelf = openShelf().catch(() => undefined);

async function openShelf(): Promise<Cache> {
  const cache = await caches.open(`gridstep toolchains ${new URL(".", import.meta.url)}`);
  const wanted = Object.values(ASSETS.toolchains).flatMap(({ files }) => files.map(addressOf));
  const outdated = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  return cache;
}

async function shelved(file: Published): Promise<Response | undefined> {
  return (await shelf)?.match(addressOf(file));
}

export async function bytesToDownload(toolchain: string): Promise<number> {
  const files = inMemory.has(toolchain) ? [] : (ASSETS.toolchains[toolchain]?.files ?? []);
  const found = await Promise.all(files.map(shelved));
  return sizeOf(files.filter((_, index) => !found[index]));
}

export async function download(
  toolchain: string,
  signal: AbortSignal,
  onProgress: (part: number) => void,
): Promise<Downloads> {
  const [known, assets] = [inMemory.get(toolchain), ASSETS.toolchains[toolchain]];
  if (known) return known;
  if (!assets) throw new LoadFailure(toolchain);
  const total = await bytesToDownload(toolchain);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / total);
  };
  const one = async (file: Published) => {
    const blob = await ((await shelved(file))?.blob() ?? fetchAndShelve(file, signal, count));
    const type = file.name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return [file.name, new Blob([blob], { type })];
  };
  const script = async (name: string) => downloaded((await fetchFile(name, signal)).text());
  const downloads = {
    runtime: await script(assets.runtime),
    compiler: assets.compiler && (await script(assets.compiler)),
    files: Object.fromEntries(await Promise.all(assets.files.map(one))),
  };
  inMemory.set(toolchain, downloads);
  return downloads;
}

async function fetchAndShelve(
  file: Published,
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetchFile(file.file, signal)).body?.pipeThrough(counter);
  const blob = await downloaded(new Response(body).blob());
  // Such as a network's login page, which must not be kept.
  if (blob.size !== file.bytes) throw new LoadFailure(file.file);
  // With a full disk it is fetched again next time.
  await (await shelf)?.put(addressOf(file), new Response(blob)).catch(() => {});
  return blob;
}
