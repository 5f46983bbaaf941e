// Trunk's post-build hook. It bundles the page around the wasm that Trunk has just staged.
// Every file gets its content's hash in its name, so a deployment never mixes with an older one.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { buildSync, transformSync } from "esbuild";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const minify = process.env.TRUNK_PROFILE === "release";

/**
 * Writes a file of the site, and returns its name there.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function publish(name, content) {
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
 */
function publishCrate(crate, name) {
  writeFileSync(`www/generated/${name}.d.ts`, take(crate, ".d.ts"));
  return {
    glue: publish(`${name}.js`, transformSync(take(crate, ".js"), { minify }).code),
    binary: publish(`${name}.wasm`, take(crate, ".wasm")),
  };
}

/**
 * @param {string} entry
 * @param {string} name
 * @param {object} assets The names of other files, which the code knows as `ASSETS`.
 */
function bundle(entry, name, assets = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    outfile: `bundle${extname(name)}`,
    define: { ASSETS: JSON.stringify(assets) },
    bundle: true,
    charset: "utf8",
    format: "esm",
    target: ["chrome114", "firefox125", "safari17"],
    minify,
    write: false,
  });
  return publish(name, outputFiles[0]?.contents ?? "");
}

const engine = publishCrate("gridstep-wasm", "engine");
const head = [
  `<link rel="stylesheet" href="${bundle("www/styles/index.css", "page.css")}">`,
  `<link rel="modulepreload" href="${engine.glue}">`,
  `<script type="module" src="${bundle("www/main.ts", "page.js", { engine })}"></script>`,
];
const index = join(stage, "index.html");
writeFileSync(index, readFileSync(index, "utf8").replace("</head>", `${head.join("\n")}\n</head>`));
