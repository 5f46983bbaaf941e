// The programs in this folder, and the wrong ones that `slips.txt` makes of them.

import { readFileSync } from "node:fs";

export const program = (path) => readFileSync(`tests/programs/${path}`, "utf8");

/** Replaces a text that must stand in the source just once. */
export function edited(source, old, replacement) {
  const parts = source.split(old);
  if (parts.length !== 2) throw new Error(`It stands ${parts.length - 1} times: ${old}`);
  return parts.join(replacement);
}

function read(slip) {
  const [name, path, verdict] = slip.split(" ");
  const unsigned = (lines) => `\n${lines.replace(/^[-+]/gm, "")}`;
  let source = `\n${program(path)}`;
  for (const [, old, added] of `${slip}\n`.matchAll(/^((?:-.*\n)+)((?:\+.*\n)*)/gm))
    source = edited(source, unsigned(old), unsigned(added));
  return { name, path, verdict, problem: name.split("_")[0], source: source.slice(1) };
}

export const SLIPS = program("slips.txt").split("\n\n@ ").slice(1).map(read);

export const wrong = (name) => SLIPS.find((slip) => slip.name === name).source;
