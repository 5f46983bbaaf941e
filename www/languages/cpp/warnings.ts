// What to say of a program that compiles: the few of clang's warnings that tend to explain a wrong
// answer, and where g++ would take it otherwise.

import type { Phrase } from "../../generated/jobs";
import type { Remark } from "../run";
import { orderDependentCalls } from "./argument-order";
import { CLASH, type Variant, WHOLE_LIBRARY } from "./dialect";
import { headersOf, type Token, tokensOf } from "./syntax";
import { words } from "./words";

const MOST = 5;

/** A flag, the messages of it that matter, and what to say for them. */
const WARNINGS: [string, RegExp, (name: string) => Phrase][] = [
  ["-Wuninitialized", /^variable ('\w+') is (?:used )?uninitialized/, words.unset],
  ["-Wreturn-type", /does not return a value/, words.noReturn],
  ["-Wparentheses", /assignment as a condition/, words.assignment],
  ["-Wunused-comparison", /^equality comparison result unused/, words.comparison],
  ["-Wempty-body", /has empty body/, words.emptyBody],
  ["-Wformat", /^format specifies(?!(?:.*long long){2}).*long long/, words.format],
];

export const WARNING_FLAGS = [...WARNINGS.map(([flag]) => flag), "-Wunicode-whitespace"];

const FROM_CSTRING = ["memset", "memcpy", "strlen", "strcpy", "strcmp"];
const WITH_CSTRING = ["cstring", "string.h", "memory.h", "bits/stdc++.h"];
/** With g++, `<iostream>` brings in these headers, and these names of `<algorithm>`. */
const WITH_IOSTREAM = ["ios", "iterator", "utility", "time", "stdio", "stdlib", "min", "max"];

export function warningsIn(log: string): Remark[] {
  const said = [...log.matchAll(/^main\.\w+:(\d+):\d+: warning: (.*)/gm)];
  const remarks = said.flatMap(([, line, message]) =>
    WARNINGS.flatMap(([, pattern, say]) => {
      const found = message?.match(pattern);
      return found ? [{ line: Number(line), text: say(found[1] ?? "") }] : [];
    }),
  );
  return remarks.slice(0, MOST);
}

/** `failures` is the log of the attempts before the variant that was built, and `log` is its own. */
export function differencesFromGcc(
  source: string,
  built: Variant,
  failures: string,
  log: string,
): Remark[] {
  const tokens = tokensOf(source);
  const remarksAt = (text: Phrase, said: string, place: RegExp) => {
    const line = said.match(place)?.[1];
    return line ? [{ text, line: Number(line) }] : [];
  };
  const undeclared = failures.match(/(?:identifier|named|type name|template) ('.*?')/)?.[1];
  return [
    ...remarksAt(words.oddSpace(), log, /^main\.\w+:(\d+):.*Unicode character as white/m),
    ...clashes(tokens, failures),
    ...orderDependentCalls(source)
      .slice(0, 1)
      .map((line) => ({ text: words.argumentOrder(), line })),
    ...(built.ending === "cpp" ? missingCstring(tokens) : []),
    ...(undeclared && built.flags.includes(WHOLE_LIBRARY)
      ? [{ text: words.include(undeclared) }]
      : []),
    ...remarksAt(words.voidMain(), failures, /:(\d+):\d+: error: return type of 'main' is not/),
  ];
}

/** The names that were mended, and that g++ has too with the headers that the source includes. */
function clashes(tokens: Token[], failures: string): Remark[] {
  const headers = headersOf(tokens);
  const included = headers.flatMap((header) =>
    header === "iostream" ? WITH_IOSTREAM : [header, header.replace(/^c|\.h$/, "")],
  );
  const remarks = new Map<string, Remark>();
  const errors = new RegExp(`^main\\.\\w+:(\\d+):\\d+: error: ${CLASH.source}`, "gm");
  for (const [, line, name = "", path = ""] of failures.matchAll(errors)) {
    // Such as `math` for `…/math.h`, and `algorithm` for `…/__algorithm/count.h`.
    const header = (path.match(/\/__(\w+)\//) ?? path.match(/(\w+)(?:\.h)?$/))?.[1] ?? "";
    const homes = ["bits/stdc++.h", name, header.replace("strings", "string")];
    if (!remarks.has(name) && homes.some((home) => included.includes(home)))
      remarks.set(name, { text: words.clash(name), line: Number(line) });
  }
  return [...remarks.values()];
}

/** The commonest compile error at the judge, which libc++ lets through. */
function missingCstring(tokens: Token[]): Remark[] {
  const used = tokens.find(
    ({ text }, index) => FROM_CSTRING.includes(text) && tokens[index + 1]?.text === "(",
  );
  const isIncluded = headersOf(tokens).some((header) => WITH_CSTRING.includes(header));
  return used && !isIncluded ? [{ text: words.include(used.text) }] : [];
}
