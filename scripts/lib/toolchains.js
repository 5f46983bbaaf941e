// Publishes the sandbox, and each language's scripts and files.

import { existsSync, readdirSync } from "node:fs";
import { allowance, publish, script } from "./staging.js";

/** The folders of `www/languages` that run programs. */
export const TOOLCHAINS = readdirSync("www/languages").filter((name) =>
  existsSync(`www/languages/${name}/runtime.ts`),
);

/** The frame in which learners' programs run, and the files that the page hands into it. */
export async function publishSandbox() {
  const relay = script("www/sandbox/relay.ts");
  const policy = `default-src 'none'; script-src ${allowance(relay)} 'unsafe-eval' blob:`;
  const inside = `<script>${relay}</script>`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe sandbox="allow-scripts" srcdoc="${inside}"></iframe>`;
  const html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">${frame}`;
  return {
    sandbox: publish("sandbox.html", html),
    toolchains: Object.fromEntries((await Promise.all(TOOLCHAINS.map(publishToolchain))).flat()),
  };
}

/**
 * A language's `runtime.ts` and `compiler.ts` as scripts, and the files that its `files.js` gives.
 * Gives nothing if those cannot be had.
 * @param {string} name
 */
export async function makeToolchain(name) {
  const folder = `www/languages/${name}`;
  const maker = existsSync(`${folder}/files.js`) && (await import(`../../${folder}/files.js`));
  /** @type {Record<string, Uint8Array> | null} */
  const files = maker ? await maker.files() : {};
  if (!files) return undefined;
  const compiler = existsSync(`${folder}/compiler.ts`)
    ? script(`${folder}/compiler.ts`)
    : undefined;
  return { runtime: script(`${folder}/runtime.ts`), compiler, files };
}

/**
 * @param {string} name
 * @returns {Promise<[string, ToolchainFiles][]>}
 */
async function publishToolchain(name) {
  const made = await makeToolchain(name);
  if (!made) return [];
  const runtime = published(`${name}-runtime.js`, Buffer.from(made.runtime));
  const compiler = made.compiler
    ? published(`${name}-compiler.js`, Buffer.from(made.compiler))
    : undefined;
  const files = Object.entries(made.files).map(([file, content]) => published(file, content));
  return [[name, { runtime, compiler, files }]];
}

/**
 * @param {string} name
 * @param {Uint8Array} content
 * @returns {Published}
 */
function published(name, content) {
  return { name, file: publish(name, content), bytes: content.length };
}
