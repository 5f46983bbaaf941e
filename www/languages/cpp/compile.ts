// Compiles C and C++, and tells the program's errors from clang's differences with g++.

import type { Build } from "../../sandbox/runtime";
import type { Diagnostic } from "../run";
import { build, buildForRecording } from "./clang";
import { mended, type Variant } from "./dialect";
import type { Executable } from "./hooks";
import { withWideLongs } from "./longs";
import { tokensOf } from "./syntax";
import type { Tools } from "./tools";
import { differencesFromGcc, WARNING_FLAGS, warningsIn } from "./warnings";
import { words } from "./words";

const MOST_ATTEMPTS = 6;

/** Errors that g++ on Linux would not have given, or may not. */
const UNLIKE_GCC = [
  /'((ext|bits|tr1|sys)\/.*|\w*intrin\.h)' file not found/,
  /^\/usr\/.*error: .*(wasm|WASI|not supported)/m,
  /undefined symbol: (?!main$)(\w+$|std::)/m,
  /(is ambiguous|as different kind of symbol)\n(.*\n)*?\/usr\/.* note: (candidate found|previous)/,
  // At the judge a `size_t` is as wide as a `long`.
  /deduced conflicting types(?=.*long long')(?=.*'(unsigned )?long')/,
  /variable-sized object may not be initialized/,
  /^main\.c:.*variable length array in structure/m,
  /(initial|maximum) memory too small/,
  /^clang has crashed/m,
];

/** gcc takes one in C. But a function that lacks its closing brace gives the same error. */
const NESTED_FUNCTION = /^main\.c:.*function definition is not allowed here/m;
/** What comes of widening both `f(long)` and `f(long long)`. */
const COLLISION =
  /error: (redefinition of '[^']+'$|.*cannot be redeclared|functions that differ only|.*compatible with previously)/m;

type Outcome = Build<Executable> | Diagnostic;

export async function compile(tools: Tools, source: string, ending: string): Promise<Outcome> {
  const wide = withWideLongs(source);
  const result = await compileWithMends(tools, wide, ending);
  if (!("errors" in result) || wide === source || !COLLISION.test(result.errors)) return result;
  // Only one type here has 64 bits, so the two can be told apart only if `long` stays narrow.
  const narrow = await compileWithMends(tools, source, ending);
  if ("errors" in narrow) return narrow;
  return { ...narrow, warnings: [{ text: words.narrowLong() }, ...(narrow.warnings ?? [])] };
}

async function compileWithMends(tools: Tools, source: string, ending: string): Promise<Outcome> {
  const logs: string[] = [];
  const flags = [...WARNING_FLAGS, "-Werror=main-return-type"];
  let variant: Variant | undefined = { source, ending, flags, renamed: [] };
  while (variant && logs.length < MOST_ATTEMPTS) {
    const { wasm, log } = await build(tools, variant);
    if (wasm) {
      const differences = differencesFromGcc(source, variant, logs.join("\n"), log);
      const built = { wasm, catches: hasCatch(source) };
      return { built, warnings: [...warningsIn(log), ...differences], recipe: variant };
    }
    logs.push(log);
    variant = mended(variant, log);
  }
  return diagnose(source, logs);
}

/** The variant is the one that `compile` has built, so it needs no more mends. */
export async function compileForRecording(
  tools: Tools,
  variant: Variant,
): Promise<Build<Executable> | undefined> {
  const { wasm, plan } = await buildForRecording(tools, variant);
  return wasm && { built: { wasm, plan, catches: hasCatch(variant.source) } };
}

function hasCatch(source: string): boolean {
  return tokensOf(source).some(({ text }) => text === "catch");
}

function hasItsBraces(source: string): boolean {
  const tokens = tokensOf(source);
  const [opening, closing] = ["{", "}"].map((brace) => tokens.filter(({ text }) => text === brace));
  return opening?.length === closing?.length;
}

/** A mend that did not help may have added errors, so the log with the fewest is told. */
function diagnose(source: string, logs: string[]): Diagnostic {
  const count = (log: string) => log.split("error: ").length;
  const errors = logs.reduce((best, log) => (count(log) <= count(best) ? log : best));
  const place = /^main\.\w+:(\d+):\d+: (?:fatal )?error/m;
  // An error inside a template has the program's line only in a note.
  const line = Number((errors.match(place) ?? errors.match(/^main\.\w+:(\d+):\d+: note/m))?.[1]);
  const signs = hasItsBraces(source) ? [...UNLIKE_GCC, NESTED_FUNCTION] : UNLIKE_GCC;
  const unsupported = signs.map((sign) => errors.match(sign)?.[0]).find(Boolean);
  return {
    errors,
    line: line || undefined,
    unsupported,
    remark: unsupported ? { text: words.unlikeGcc() } : undefined,
  };
}
