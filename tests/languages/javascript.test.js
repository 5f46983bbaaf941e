import { expect, test } from "vitest";
import { program } from "../programs/index.js";
import { language } from "./host.js";
import { testIdioms } from "./idioms.js";

const { check } = language("javascript");

testIdioms("javascript", { recursion: /call stack/, table: /console\.table/ });

test.each(["arduino", "sokoban"])("the right %s passes, with fresh globals", async (problem) => {
  const meddling = "if (globalThis.seen) throw 1; globalThis.seen = true;\n";
  const { headline } = await check(meddling + program(`right/${problem}.cjs`), problem);
  expect(headline.en).toMatch(/^Passed \d{3} tests/);
});
