// Builds a source into a wasm program that knows its line and reports undefined behaviour, or into
// one that can be recorded.

import type { Variant } from "./dialect";
import { AFTER_PROBING, DRIVERS, FLAGS, FOR_RECORDING, FOR_RUNNING, LINK } from "./flags";
import { HOOKS, LINE } from "./hooks";
import { instrumented } from "./instrument/module";
import { WRITERS } from "./instrument/writers";
import { withWritesTold } from "./instrument/writes";
import { PROBES, symbolOf, TELL_GLOBALS } from "./plan";
import { preambleFor } from "./preamble";
import { attempt, type Run, type Tools } from "./tools";

export function build(tools: Tools, variant: Variant) {
  return attempt(tools, async (run) => {
    const assembly = await translate(tools, run, variant, FOR_RUNNING);
    const marked = withLines(withPlainNames(assembly), `main.${variant.ending}`);
    const object = await run(["clang", "-c", "main.s"], { "main.s": marked }, "main.o");
    return { wasm: await link(run, object, [], [LINE]) };
  });
}

export function buildForRecording(tools: Tools, variant: Variant) {
  return attempt(tools, async (run) => {
    const llvm = await translate(tools, run, variant, FOR_RECORDING);
    const { text, plan } = instrumented(llvm, variant);
    const compile = ["clang", ...AFTER_PROBING, "-c", "main.ll"];
    const object = await run(compile, { "main.ll": text }, "main.o");
    const probes = Object.keys(PROBES).map(symbolOf);
    const wasm = await link(run, object, probes, ["stdout", TELL_GLOBALS, ...WRITERS]);
    return { wasm: withWritesTold(wasm), plan };
  });
}

async function translate(tools: Tools, run: Run, variant: Variant, purpose: string[]) {
  const { source, ending, flags } = variant;
  const file = `main.${ending}`;
  const preamble = await preambleFor(tools, variant);
  const options = [...preamble.flags, ...purpose, ...FLAGS, ...flags];
  const command = [...(DRIVERS[ending] ?? []), ...options, "-S", file];
  const made = purpose.includes("-emit-llvm") ? "main.ll" : "main.s";
  const text = await run(command, { ...preamble.files, [file]: source }, made);
  return new TextDecoder().decode(text);
}

function link(run: Run, object: Uint8Array, imports: string[], exports: string[]) {
  const exporting = ["malloc", "fflush", ...exports].map((name) => `--export=${name}`);
  const files = { "main.o": object, hooks: [...HOOKS, ...imports].join("\n") };
  return run([...LINK, ...exporting], files, "main.wasm");
}

/**
 * Makes the code of each source line set a global to its number. So a fault has its line in every
 * browser, even one inside the library.
 */
function withLines(assembly: string, file: string): string {
  const ours = assembly.match(new RegExp(`^\\t\\.file\\t(\\d+) .*"${file}"$`, "m"))?.[1];
  // The place that comes before a function's type is outside its body.
  const places = /^\t\.loc\t(\d+) (\d+) .*\n(\t\.functype)?/gm;
  const marked = assembly.replace(places, (_, source, line, opening = "") =>
    source === ours && line !== "0" && !opening
      ? `\ti32.const ${line}\n\tglobal.set ${LINE}\n`
      : opening,
  );
  return `.globaltype ${LINE}, i32\n.globl ${LINE}\n${LINE}:\n${marked}`;
}

/** The assembler cannot read back a name in Korean. Strings are written with escapes, and so stay. */
function withPlainNames(assembly: string): string {
  const spelt = (letter: string) => `_u${letter.codePointAt(0)}`;
  return assembly.replace(/"([^"\n]*)"/g, (quoted, name: string) =>
    /\P{ASCII}/u.test(name) ? name.replace(/\P{ASCII}/gu, spelt) : quoted,
  );
}
