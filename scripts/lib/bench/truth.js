// The true first wrong step of a spoilt program, from prints that were put into it and into the right one.
//
// Each prints a line that begins with `@ ` to standard error: when a game has been read, and after
// each step of it, but for those that only turn or that end the game in failure. A line may
// instead begin with the number of steps that are done, as in `@3 `. Then any may be left out.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { importCrate } from "../modules.js";

const SILENT_OUTCOMES = ["turned", "lost", "stopped"];

const engine = await importCrate("engine");

/**
 * @param {string} file
 * @param {string} input
 */
function statesOf(file, input) {
  const folder = mkdtempSync(join(tmpdir(), "gridstep-"));
  const source = resolve(file);
  const ending = extname(file);
  /** @type {string[]} */
  let command = ["python3", source];
  if (ending === ".java") {
    copyFileSync(source, join(folder, "Main.java"));
    execFileSync("javac", ["-encoding", "UTF-8", "Main.java"], { cwd: folder, stdio: "ignore" });
    command = ["java", "Main"];
  } else if (ending !== ".py") {
    execFileSync(ending === ".c" ? "gcc" : "g++", ["-w", source, "-o", "main"], { cwd: folder });
    command = ["./main"];
  }
  const [program = "", ...rest] = command;
  const { stderr } = spawnSync(program, rest, {
    cwd: folder,
    input,
    encoding: "utf8",
    timeout: 60_000,
  });
  rmSync(folder, { recursive: true });
  const states = stderr.split("\n").filter((line) => /^@\d* /.test(line));
  if (states.length === 0) throw new Error(`${file} printed no state: ${stderr}`);
  return states;
}

/**
 * For each line that a right program prints, the steps that lead to it. One more entry is for the
 * steps after the last line.
 * @param {string} input
 */
function stretchesOf(input) {
  const playground = new engine.Playground();
  const stretches = [];
  let rest = { game: 0, first: 0, last: 0 };
  for (const game of playground.load(input).games.keys()) {
    playground.select(game);
    stretches.push({ game, first: 0, last: 0 });
    let first = 1;
    let last = 0;
    for (let step = playground.step(); step; step = playground.step()) {
      last = step.number;
      if (SILENT_OUTCOMES.includes(step.outcome)) continue;
      stretches.push({ game, first, last });
      first = last + 1;
    }
    rest = { game, first: Math.min(first, last), last };
  }
  return [...stretches, rest];
}

/**
 * Gives nothing if the slip spoils only the output.
 * @param {string} right
 * @param {string} spoilt
 * @param {string} input
 */
export function trueParting(right, spoilt, input) {
  const rightStates = statesOf(right, input);
  const spoiltStates = statesOf(spoilt, input);
  const longer = rightStates.length > spoiltStates.length ? rightStates : spoiltStates;
  const index = longer.findIndex((_, at) => rightStates[at] !== spoiltStates[at]);
  if (index < 0) return;
  if (longer[0]?.startsWith("@ ")) return stretchesOf(input)[index];
  const stepAt = (/** @type {number} */ at) => Number.parseInt(rightStates[at]?.slice(1) ?? "", 10);
  // A program that goes on too long parts from the rules with their last step.
  if (index >= rightStates.length)
    return { game: 0, first: stepAt(index - 1), last: stepAt(index - 1) };
  return { game: 0, first: index > 0 ? stepAt(index - 1) + 1 : 0, last: stepAt(index) };
}
