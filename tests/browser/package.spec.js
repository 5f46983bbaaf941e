// The packed npm package, installed outside the checkout, running the example from its docs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/lib/site.js";
import { COLOURS, measure } from "./fixtures.js";

const [, example, printed] = readFileSync("docs/library.md", "utf8").match(
  /```js\n(.*?)```.*?```text\n(.*?)```/s,
);
const { version } = JSON.parse(readFileSync("npm/package.json", "utf8"));
let folder;

function run(command, ...args) {
  return String(
    execFileSync(command, args, { cwd: folder, env: { ...process.env, FORCE_COLOR: "0" } }),
  );
}

function node(code) {
  return run("node", "--input-type=module", "--eval", code).trim();
}

test.beforeAll(() => {
  folder = mkdtempSync(`${tmpdir()}/gridstep-`);
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run("npm", "install", "--offline", resolve(`target/npm/gridstep-${version}.tgz`));
});

test("the example runs in Node, and passes the type checker", () => {
  expect(node(example)).toBe(printed.trim());
  writeFileSync(`${folder}/example.ts`, example);
  run(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "esnext",
    "example.ts",
  );
});

test("the example draws on a canvas", async ({ page }) => {
  const imports = JSON.stringify({ imports: { gridstep: "./node_modules/gridstep/browser.js" } });
  const scripts = `<script type="importmap">${imports}</script><script type="module">${example}</script>`;
  writeFileSync(`${folder}/index.html`, `<canvas id="board" width="500"></canvas>${scripts}`);
  const site = await serve(folder);
  await page.goto(site.url);
  await expect.poll(async () => (await measure(page, COLOURS.robot, 5)).present).toBe(true);
  site.close();
});

test("the package offers only Playground, and its errors keep the last game", () => {
  const seen = node(`
    import * as all from "gridstep";
    const playground = new all.Playground();
    playground.load(new TextEncoder().encode("I.\\n6"));
    const failure = (action) => { try { action(); } catch (e) { return [e.name, e.code, e.line, e.column]; } };
    console.log(JSON.stringify([
      Object.keys(all),
      failure(() => playground.load("I.\\n6x6")),
      failure(() => playground.select(0.5))[0],
      playground.step(),
      playground.load("I.\\n8").messages[0].severity,
      failure(() => playground.output())[1],
    ]));`);
  expect(JSON.parse(seen)).toEqual([
    ["Playground"],
    ["Error", "bad-move", 2, 2],
    "RangeError",
    { number: 1, key: "6", outcome: "moved", counts: { robots: 0, destroyed: 0 } },
    "error",
    "leaves-board",
  ]);
});

test("a text that fits several problems needs its rules", () => {
  const seen = node(`
    import { Playground } from "gridstep";
    const playground = new Playground();
    const plus = "5 5\\n0 0 0 0 0\\n0 0 1 0 0\\n0 1 1 1 0\\n0 0 1 0 0\\n0 0 0 0 0";
    const failure = (action) => { try { action(); } catch (e) { return [e.code, e.candidates]; } };
    console.log(JSON.stringify([
      failure(() => playground.load(plus)),
      playground.load(plus, { rules: "2636" }).rules,
      playground.output(),
    ]));`);
  expect(JSON.parse(seen)).toEqual([
    ["several-problems", ["tomato", "iceberg", "cheese", "cameras", "lab"]],
    "cheese",
    "2\n1\n",
  ]);
});
