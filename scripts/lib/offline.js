// The two files by which the site is installed and kept. Browsers know them by name, so they have no hash.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publish, script, stage } from "./staging.js";

export const SERVICE_WORKER = "service-worker.js";
const MANIFEST = "manifest.webmanifest";

/** @param {string} description */
export function publishManifest(description) {
  const icons = [192, 512].map((side) => ({
    src: publish(`icon${side}.png`, readFileSync(`www/assets/icon-${side}.png`)),
    sizes: `${side}x${side}`,
    type: "image/png",
  }));
  const manifest = {
    name: "Gridstep",
    description,
    start_url: "./",
    display: "standalone",
    background_color: "#f2f4f7",
    theme_color: "#0b7a86",
    icons,
  };
  writeFileSync(join(stage, MANIFEST), JSON.stringify(manifest));
  return MANIFEST;
}

/**
 * The hashed files that an index.html names.
 * @param {string} html
 */
export function firstLoad(html) {
  const links = html.matchAll(/<(?:link|script) [^>]*(?:href|src)="(.*?)"/g);
  return [...links]
    .map(([, name = ""]) => name.replace("./", ""))
    .filter((name) => name !== MANIFEST);
}

/**
 * It comes last, since it lists the other files.
 * @param {string} page The page's script.
 * @param {Record<string, { files: { file: string }[] }>} toolchains The page keeps their files itself.
 */
export function publishServiceWorker(page, toolchains) {
  const first = firstLoad(readFileSync(join(stage, "index.html"), "utf8"));
  const large = Object.values(toolchains).flatMap(({ files }) => files.map(({ file }) => file));
  const later = readdirSync(stage).filter((name) => !first.includes(name) && !large.includes(name));
  const define = { SITE: JSON.stringify({ script: page, first, later }) };
  writeFileSync(join(stage, SERVICE_WORKER), script("www/offline/service-worker.ts", { define }));
}
