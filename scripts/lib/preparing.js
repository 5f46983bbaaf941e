// For a language's `files.js`, which makes a toolchain's files out of packages.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const CACHE = join(process.env.CARGO_TARGET_DIR ?? "target", "toolchains");

/**
 * Makes a file only if it has not been made before from the same sources and packages.
 * @param {string} name
 * @param {string[]} sources Paths of the files that decide its content.
 * @param {() => Promise<Uint8Array> | Uint8Array} make
 */
export async function cached(name, sources, make) {
  const hash = createHash("sha256");
  for (const source of sources) hash.update(readFileSync(source));
  const path = join(CACHE, `${hash.digest("hex").slice(0, 10)}-${name}`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // A build that is interrupted must not leave half a file.
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

/**
 * Fails the build unless `old` stands exactly once in a package's text.
 * @param {string} text
 * @param {string} old
 * @param {string} mended
 */
export function patch(text, old, mended) {
  const parts = text.split(old);
  if (parts.length !== 2) throw new Error(`A patch applies ${parts.length - 1} times: ${old}`);
  return parts.join(mended);
}
