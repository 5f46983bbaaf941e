// Stores what the real interpreters do with each idiom. Run it after a change to `idioms.json`:
//
//     node tests/languages/record-idioms.js PYTHON NODE
//
// PYTHON must be older than 3.14, which no longer evaluates annotations as the judge's does.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

const { input, ...languages } = JSON.parse(readFileSync("tests/cases/idioms.json", "utf8"));
const [python = "python3", node = "node"] = process.argv.slice(2);
const INTERPRETERS = { python: [python, "main.py"], javascript: [node, "main.js"] };

function run(command, file, source) {
  const cwd = mkdtempSync(`${tmpdir()}/gridstep-`);
  writeFileSync(`${cwd}/${file}`, source);
  writeFileSync(`${cwd}/in`, input);
  const stdio = [openSync(`${cwd}/in`), openSync(`${cwd}/out`, "w"), "ignore"];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  // The judge runs Node in the root folder, where `dev/stdin` names standard input.
  const folder = file.endsWith(".js") ? "/" : cwd;
  const { status } = spawnSync(command, [`${cwd}/${file}`], { cwd: folder, stdio, env });
  stdio.slice(0, 2).forEach(closeSync);
  const output = readFileSync(`${cwd}/out`, "utf8").trimEnd();
  rmSync(cwd, { recursive: true });
  return { succeeded: status === 0, output };
}

const recorded = {};
for (const [language, idioms] of Object.entries(languages)) {
  const [command, file] = INTERPRETERS[language];
  const results = Object.entries(idioms).map(([name, source]) => [
    name,
    run(command, file, source),
  ]);
  recorded[language] = {
    version: execFileSync(command, ["--version"], { encoding: "utf8" }).trim(),
    results: Object.fromEntries(results),
  };
}
writeFileSync("tests/cases/idiom-results.json", `${JSON.stringify(recorded, null, 1)}\n`);
