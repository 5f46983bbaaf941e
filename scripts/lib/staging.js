// Writes the site's files where Trunk stages them. Each gets its content's hash in its name, so a
// deployment never mixes with an older one.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { build } from "rolldown";

export const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
export const isRelease = process.env.TRUNK_PROFILE === "release";

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  charset: "utf8",
  loader: { ".py": "text" },
  // `www/load-guard.ts` turns older ones away.
  target: ["chrome112", "firefox121", "safari16.4"],
  minify: isRelease,
};

/**
 * Writes a file of the site, and returns its name there.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function publish(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const hashed = name.replace(/\.\w+$/, `-${hash}$&`);
  writeFileSync(join(stage, hashed), content);
  return hashed;
}

/**
 * Takes a file that Trunk made from a crate out of the site.
 * @param {string} crate
 * @param {string} ending
 */
function take(crate, ending) {
  const name = readdirSync(stage).find((file) => file.startsWith(crate) && file.endsWith(ending));
  if (!name) throw new Error(`Trunk made no ${ending} file for ${crate}`);
  const content = readFileSync(join(stage, name));
  rmSync(join(stage, name));
  return content;
}

/**
 * The glue stays a module of its own, because a fresh instance needs a fresh import of it.
 * @param {string} crate
 * @param {string} name
 * @param {typeof import("./split.js").split} split
 */
export function publishCrate(crate, name, split = (first) => ({ first })) {
  const { first, extras } = split(take(crate, ".wasm"));
  writeFileSync(`www/generated/${name}.d.ts`, take(crate, ".d.ts"));
  return {
    glue: publish(`${name}.js`, transformSync(take(crate, ".js"), { minify: isRelease }).code),
    binary: publish(`${name}.wasm`, first),
    extras: extras && publish("extras.wasm", extras),
  };
}

/**
 * Bundles a module. What it imports dynamically becomes files that load on demand. Rolldown keeps
 * the rest in one file, where esbuild makes a dozen, which compress 5 kB worse.
 * @param {string} entry
 * @param {string} name
 * @param {object} assets The names of other files, which the code knows as `ASSETS`.
 */
export async function bundle(entry, name, assets) {
  const { output } = await build({
    input: { [name]: entry },
    platform: "browser",
    preserveEntrySignatures: false,
    transform: { target: COMMON.target, define: { ASSETS: JSON.stringify(assets) } },
    output: {
      dir: stage,
      entryFileNames: "[name]-[hash].js",
      hashCharacters: "base36",
      minify: isRelease,
    },
  });
  return output[0].fileName;
}

/**
 * @param {string} entry
 * @param {string} name
 */
export function styleSheet(entry, name) {
  const { outputFiles } = buildSync({ ...COMMON, entryPoints: [entry], write: false });
  return publish(`${name}.css`, outputFiles[0]?.contents ?? "");
}

/**
 * Bundles an entry into one script that needs no other file.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export function script(entry, options = {}) {
  const { outputFiles } = buildSync({
    ...COMMON,
    ...options,
    entryPoints: [entry],
    format: "iife",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * What a content security policy must list to allow an inline script.
 * @param {string} code
 */
export function allowance(code) {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}
