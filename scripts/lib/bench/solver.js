// `gridstep solve` on every level of a file: how many it solves, and in how much memory.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { report } from "./figures.js";

const PEAK = "target/bench/peak";
const [file = "", seconds = ""] = process.argv.slice(2);
mkdirSync("target/bench", { recursive: true });

const solve = [
  `${process.env.CARGO_TARGET_DIR ?? "target"}/release/gridstep`,
  "solve",
  file,
  "--time-limit",
  seconds,
];
const { status, stdout } = spawnSync("time", ["-q", "-f", "%M", "-o", PEAK, ...solve], {
  encoding: "utf8",
  maxBuffer: Number.POSITIVE_INFINITY,
  stdio: ["ignore", "pipe", "inherit"],
});
if (!stdout) process.exit(status || 1);

const levels = stdout
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));
/** @param {string} wanted */
const ordinals = (wanted) =>
  levels.filter(([, verdict]) => verdict === wanted).map(([ordinal]) => ordinal);

console.log(`solved: ${ordinals("solved").length}/${levels.length}, at ${seconds} s each`);
for (const verdict of ["unsolvable", "gave-up"]) {
  if (ordinals(verdict).length > 0) console.log(`${verdict}: ${ordinals(verdict).join(" ")}`);
}
const mebibytes = Number(readFileSync(PEAK, "utf8")) / 1024;
report("peak memory", `${mebibytes.toFixed(0)} MiB`, mebibytes <= 512);
if (status !== 0) process.exitCode = 1;
