// Files that are fetched on demand, and telling a failure to fetch one from a fault of our own.

/** It is known by its name, which is all that it keeps on the way out of a worker. */
export class LoadFailure extends Error {
  override name = "LoadFailure";
}

export function isLoadFailure(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.name === "LoadFailure";
}

/** A browser rejects a failed `fetch` or `import` with a TypeError. */
export async function downloaded<T>(download: Promise<T>): Promise<T> {
  try {
    return await download;
  } catch (thrown) {
    throw thrown instanceof TypeError ? new LoadFailure(thrown.message) : thrown;
  }
}

export async function fetchFile(name: string, signal?: AbortSignal): Promise<Response> {
  const response = await downloaded(fetch(new URL(name, import.meta.url), { signal }));
  if (!response.ok) throw new LoadFailure(`${name}: ${response.status}`);
  return response;
}

const loads = new Map<string, number>();

/** A fresh instance of a crate. Only a new import of the glue gives one, or tries a failed one again. */
export async function loadCrate<Module>({ glue, binary }: WasmFiles): Promise<Module> {
  const earlier = loads.get(glue) ?? 0;
  loads.set(glue, earlier + 1);
  const address = new URL(earlier ? `${glue}?${earlier}` : glue, import.meta.url);
  const [module, response] = await Promise.all([
    downloaded(import(address.href)),
    fetchFile(binary),
  ]);
  await downloaded(module.default({ module_or_path: response }));
  return module;
}

export function loadStyles(href: string): Promise<void> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => reject(new LoadFailure(href));
    document.head.append(link);
  });
}
