// What actionlint does not check in the workflows, and the addresses that the docs give.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const workflow = (name) => read(`.github/workflows/${name}`);

test("every runner is pinned", () => {
  const all = readdirSync(".github/workflows").map(workflow).join("\n");
  const runners = all.match(/(?<=\b(runs-on|runner): )[a-z][^,\s]*/g);
  ok(runners.length >= 6);
  for (const runner of runners) match(runner, /^(ubuntu|macos|windows)-[\d.]+$/);
});

test("the site is built with the tools that were tested, and only the tests save them", () => {
  const [tests, pages] = [workflow("test.yml"), workflow("pages.yml")];
  const keyOf = (text) => text.match(/key: (.*)/)[1];
  equal(keyOf(pages), keyOf(tests));
  doesNotMatch(pages, /actions\/cache@/);
  for (const text of [tests, pages]) {
    ok(keyOf(text).includes(text.match(/runs-on: (.*)/)[1]), "the key names the system");
    match(text, /setup-micromamba/);
  }
});

test("every job that has the source also has the one pinned Rust", () => {
  match(read(".github/actions/rust/action.yml"), /VERSION: \d+\.\d+\.\d+$/m);
  const all = readdirSync(".github/workflows").map(workflow).join("\n");
  const afterCheckouts = all.match(/(?<=actions\/checkout@.*\n +- ).*/g);
  deepEqual(new Set(afterCheckouts), new Set(["uses: ./.github/actions/rust"]));
});

test("a first load over its budget fails the tests, and keeps nothing from being published", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridstep-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "dist"));
  writeFileSync(join(folder, "dist/index.html"), randomBytes(1e6).toString("base64"));
  const statusWith = (GRIDSTEP_OVER_BUDGET) => {
    const options = { cwd: folder, env: { GRIDSTEP_OVER_BUDGET, CI: "true" }, encoding: "utf8" };
    const size = spawnSync(process.execPath, [resolve("scripts/lib/size.js")], options);
    match(size.stderr, /over its budget/);
    return size.status;
  };
  const inTests = read("scripts/test").match(/GRIDSTEP_OVER_BUDGET:-(\w+)/)[1];
  const [, inPullRequest, inPublishing] = workflow("test.yml").match(
    /GRIDSTEP_OVER_BUDGET: .*== 'pull_request' && '(\w+)' \|\| '(\w+)'/,
  );
  deepEqual([inTests, inPullRequest, inPublishing, undefined].map(statusWith), [1, 1, 0, 0]);
});

test("a release waits for the tests, and for a tag that is its version", () => {
  const release = workflow("release.yml");
  match(release, /publish:\n +needs: \[test, build\]/);
  match(release, /test:\n +needs: version\n +uses: \.\/\.github\/workflows\/test\.yml/);
  const script = release.match(/the tool's version\n +run: \|\n(.*?)\n\n/s)[1];
  const statusFor = (GITHUB_REF_NAME) =>
    spawnSync("bash", ["-ec", script], { env: { ...process.env, GITHUB_REF_NAME } }).status;
  const version = read("Cargo.toml").match(/^version = "(.*)"/m)[1];
  deepEqual([`v${version}`, `v${version}1`, "v99.0"].map(statusFor), [0, 1, 1]);
});

test("a release has the archives that the page links to", () => {
  const archivesIn = (text) => text.match(/gridstep-\w+\.(zip|tar\.gz)/g).sort();
  deepEqual(archivesIn(workflow("release.yml")), archivesIn(read("www/checker/terminal.tsx")));
});

test("both READMEs lead to Trunk's own site, and say what Java needs", () => {
  for (const text of [read("README.md"), read("README.ko.md")]) {
    doesNotMatch(text, /trunkrs\.dev/);
    match(text, /https:\/\/trunk-rs\.github\.io\/trunk\//);
    match(text, /micromamba/);
  }
});
