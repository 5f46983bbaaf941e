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

/** For a file that is no web page. Public Wi-Fi answers with its login page, and status 200. */
export async function fetchFile(name: string, options?: RequestInit): Promise<Response> {
  const response = await downloaded(fetch(new URL(name, import.meta.url), options));
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new LoadFailure(`${name}: ${response.status}`);
  return response;
}

/**
 * Gives a function that loads a fresh instance of a crate. Only a new import of the glue gives one,
 * or tries a failed one again.
 */
export function crateLoader<Module>(files: WasmFiles): () => Promise<Module> {
  let loads = 0;
  return () => loadCrate(files, loads++);
}

async function loadCrate<Module>({ glue, binary }: WasmFiles, earlier: number): Promise<Module> {
  const address = new URL(earlier ? `${glue}?${earlier}` : glue, import.meta.url);
  const [module, response] = await Promise.all([
    downloaded(import(address.href)),
    fetchFile(binary, earlier ? { cache: "reload" } : {}),
  ]);
  await compiled(module.default({ module_or_path: response }));
  return module;
}

/** A file that was cut on its way does not compile. */
function compiled<T>(compiling: Promise<T>): Promise<T> {
  return downloaded(compiling).catch((thrown) => {
    throw thrown instanceof WebAssembly.CompileError ? new LoadFailure(thrown.message) : thrown;
  });
}

/** Gives a function that downloads a crate's extras, and adds them to any instance that it is given. */
export function extrasLoader({ extras }: WasmFiles) {
  let loads = 0;
  const download = once(async () => {
    const response = await fetchFile(extras ?? "", loads++ ? { cache: "reload" } : {});
    return compiled(response.arrayBuffer().then(WebAssembly.compile));
  });
  return async (crate?: { default(): Promise<object> }): Promise<void> => {
    const module = extras && (await download());
    if (!module || !crate) return;
    await WebAssembly.instantiate(module, { primary: { ...(await crate.default()) } });
  };
}

export async function loadStyles(name: string, options?: RequestInit): Promise<void> {
  const text = await downloaded((await fetchFile(name, options)).text());
  document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(text));
}

/** Remembers the promise that `load` gives, unless it is rejected. Then the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((thrown) => {
      loading = undefined;
      throw thrown;
    });
    return loading;
  };
}
