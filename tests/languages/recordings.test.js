// The recordings that are written down are those that the recorder makes today.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { wrong } from "../programs/index.js";
import { language } from "./host.js";

const FOLDER = "tests/cases/recordings";
const { record } = language("python");

/** As JSON has it, and with no time. */
async function recorded(source, input) {
  const { recording } = await record(source, input);
  const timeless = { ...recording, run: { ...recording.run, seconds: 0 } };
  const withArrays = (_, part) => (part instanceof Int32Array ? [...part] : part);
  return JSON.parse(JSON.stringify(timeless, withArrays));
}

test("the worked example in the docs", async () => {
  const page = readFileSync("docs/recordings.md", "utf8");
  const [[, source], [, json]] = page.matchAll(/```(?:python|json)\n(.*?)```/gs);
  expect(await recorded(source, "")).toEqual(JSON.parse(json));
});

test.each(readdirSync(FOLDER))("%s, on which following is tested in Rust", async (file) => {
  const source = wrong(basename(file, ".jsonl"));
  let lines = "";
  for (const line of readFileSync(`${FOLDER}/${file}`, "utf8").trimEnd().split("\n")) {
    const { input } = JSON.parse(line);
    lines += `${JSON.stringify({ input, recording: await recorded(source, input) })}\n`;
  }
  await expect(lines).toMatchFileSnapshot(`../../${FOLDER}/${file}`);
});
