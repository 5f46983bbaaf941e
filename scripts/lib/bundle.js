// Trunk's post-build hook. It bundles the page around the wasm that Trunk has just staged.
// Every file gets its content's hash in its name, so a deployment never mixes with an older one.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, transformSync } from "esbuild";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  charset: "utf8",
  loader: { ".py": "text" },
  target: ["chrome119", "firefox125", "safari17.4"],
  minify: isRelease,
};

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
    glue: publish(`${name}.js`, transformSync(take(crate, ".js"), { minify: isRelease }).code),
    binary: publish(`${name}.wasm`, take(crate, ".wasm")),
  };
}

/**
 * Bundles an entry. What it imports dynamically becomes files that load on demand.
 * @param {string} entry
 * @param {string} name
 * @param {object} assets The names of other files, which the code knows as `ASSETS`.
 * @returns {string[]} The entry's file, and then those that it needs at once.
 */
function bundle(entry, name, assets = {}) {
  const { metafile } = buildSync({
    entryPoints: { [name]: entry },
    entryNames: "[name]-[hash]",
    outdir: stage,
    define: { ASSETS: JSON.stringify(assets) },
    ...COMMON,
    splitting: true,
    format: "esm",
    metafile: true,
  });
  const [path, output] =
    Object.entries(metafile.outputs).find(([, file]) => file.entryPoint === entry) ?? [];
  const needed = output?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return [path ?? "", ...needed.map((file) => file.path)].map((file) => basename(file));
}

/**
 * Bundles an entry into one script that needs no other file.
 * @param {string} entry
 */
function script(entry) {
  const { outputFiles } = buildSync({
    ...COMMON,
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
function allowance(code) {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

/** The frame in which learners' programs run, and the files that the page hands into it. */
async function publishSandbox() {
  const relay = script("www/sandbox/relay.ts");
  const policy = `default-src 'none'; script-src ${allowance(relay)} 'unsafe-eval' blob:`;
  const html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${relay}</script>`;
  const folders = readdirSync("www/languages").filter((name) =>
    existsSync(`www/languages/${name}/runtime.ts`),
  );
  return {
    sandbox: publish("sandbox.html", html),
    toolchains: Object.fromEntries((await Promise.all(folders.map(publishToolchain))).flat()),
  };
}

/**
 * A language's `runtime.ts` and `compiler.ts`, and the files that its `files.js` gives. That may
 * give null, if they cannot be had.
 * @param {string} name
 */
async function publishToolchain(name) {
  const folder = `www/languages/${name}`;
  const maker = existsSync(`${folder}/files.js`) && (await import(`../../${folder}/files.js`));
  /** @type {Record<string, Uint8Array> | null} */
  const made = maker ? await maker.files() : {};
  if (!made) return [];
  const files = Object.entries(made).map(([name, content]) => ({
    name,
    file: publish(name, content),
    bytes: content.length,
  }));
  const [runtime, compiler] = ["runtime", "compiler"].map((part) => {
    const entry = `${folder}/${part}.ts`;
    return existsSync(entry) ? publish(`${name}-${part}.js`, script(entry)) : undefined;
  });
  return [[name, { runtime, compiler, files }]];
}

/**
 * The site's description. It asks the engine itself which problems there are.
 * @param {{ glue: string, binary: string }} files
 */
async function describe({ glue, binary }) {
  const crate = await import(
    `data:text/javascript;base64,${readFileSync(join(stage, glue), "base64")}`
  );
  crate.initSync({ module: readFileSync(join(stage, binary)) });
  /** @type {{ number: number, title: { en: string, ko: string } }[]} */
  const problems = new crate.Workspace().problems();
  const korean = problems.map(({ title, number }) => `${title.ko}(${number})`).join(", ");
  const english = problems.map(({ title }) => title.en).join(", ");
  return `백준 ${korean}: 정답 출력과 반례를 한 수씩. ${english}: exact output and counterexamples, move by move.`;
}

const guard = script("www/load-guard.ts");

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${allowance(guard)}`,
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self' blob:",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const engine = publishCrate("gridstep-wasm", "engine");
const jobs = publishCrate("gridstep-worker", "jobs");
const [worker] = bundle("www/worker/main.ts", "worker", { jobs });
const [page, ...chunks] = bundle("www/main.ts", "page", {
  engine,
  jobs,
  worker,
  repository: process.env.GRIDSTEP_REPOSITORY,
  styles: {
    check: bundle("www/check/check.css", "check")[0],
    workshop: bundle("www/workshop/workshop.css", "workshop")[0],
    list: bundle("www/store/list.css", "list")[0],
  },
  ...(await publishSandbox()),
});
const [styles] = bundle("www/styles/index.css", "page");
// Most sites show a link's picture only if its address is absolute.
const siteUrl = process.env.GRIDSTEP_SITE_URL?.replace(/\/*$/, "/") ?? "";
const preview = siteUrl + publish("preview.png", readFileSync("docs/pictures/playground-ko.png"));

const description = await describe(engine);

const head = [
  `<meta name="description" content="${description}">`,
  `<meta property="og:description" content="${description}">`,
  `<meta property="og:image" content="${preview}">`,
  `<link rel="stylesheet" href="${styles}">`,
  `<link rel="preload" href="${engine.binary}" as="fetch" crossorigin>`,
  ...[engine.glue, ...chunks].map((file) => `<link rel="modulepreload" href="${file}">`),
  `<script type="module" src="${page}"></script>`,
];
// The development server needs an inline script and a socket to reload the page.
const policy = isRelease ? `\n<meta http-equiv="Content-Security-Policy" content="${POLICY}">` : "";
const index = join(stage, "index.html");
const html = readFileSync(index, "utf8")
  .replace(/<link data-trunk[^>]*>/g, "")
  .replace(/<meta charset.*?>/, `$&${policy}`)
  .replace("</body>", () => `<script>${guard}</script>\n</body>`);
writeFileSync(index, html.replace("</head>", `${head.join("\n")}\n</head>`));
