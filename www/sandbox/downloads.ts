// A language's runtime and files. The page fetches them, since the sandbox can fetch nothing.

import type { Job } from "../languages/language";
import { downloaded, fetchFile, LoadFailure } from "../loading";

export interface Downloads {
  runtime: string;
  files: Record<string, Blob>;
}

const kept = new Map<string, Downloads>();

export async function download(language: string, { signal, onDownload }: Job): Promise<Downloads> {
  const [known, assets] = [kept.get(language), ASSETS.languages[language]];
  if (known) return known;
  if (!assets) throw new LoadFailure(language);
  const total = assets.files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const one = async ({ name, file }: (typeof assets.files)[number]) => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length;
        onDownload(received / total);
        controller.enqueue(chunk);
      },
    });
    const body = (await fetchFile(file, signal)).body?.pipeThrough(counter);
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return [name, new Blob([await downloaded(new Response(body).blob())], { type })];
  };
  const runtime = await downloaded((await fetchFile(assets.runtime, signal)).text());
  const downloads = {
    runtime,
    files: Object.fromEntries(await Promise.all(assets.files.map(one))),
  };
  kept.set(language, downloads);
  return downloads;
}
