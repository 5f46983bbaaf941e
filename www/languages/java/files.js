// Run by the build: Doppio, and one archive with javac, the class library and our own classes.

import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { cached, patch } from "../../../scripts/lib/preparing.js";
import { Jvm } from "./jvm.js";

const HERE = "www/languages/java";
const DOPPIO = "node_modules/doppiojvm";
/** Set by `scripts/lib/tools.sh`, where it could fetch the package. */
const JDK = process.env.GRIDSTEP_JDK ?? "";
const OURS = [
  ...["Builder", "Printer", "Runner"].map((name) => `${HERE}/gridstep/${name}.java`),
  "crates/cli/src/check/MainClass.java",
];
const SOURCES = [`${HERE}/files.js`, `${DOPPIO}/package.json`, ...OURS];

/** What programs, javac and Doppio use of the JDK. Learners use `java.awt.Point` as a pair. */
const KEPT = new RegExp(
  `^(${[
    "java/(io|lang|math|net|nio|security|text|time|util)/",
    "java/awt/(Point\\.|geom/Point2D)",
    "javax/(annotation|lang|management|security|tools)/",
    "jdk/internal/",
    "sun/(invoke|launcher|management|misc|net|nio|reflect|security/(action|util|provider|jca)|text|util)/",
    "com/sun/(source|tools/(javac|doclint))/",
    "doppio/",
  ].join("|")})`,
);

/** Doppio's checks of itself at each call and return. Each builds its message, even when it passes. */
const ASSERTIONS = [
  'u["default"](r(this,o.method,o.method.returnType,',
  'f["default"]("function"==typeof l[o.fullSignature],',
  'f["default"]("function"==typeof l[o.signature],',
];

function script() {
  const browserFs = readFileSync("node_modules/browserfs/dist/browserfs.min.js", "utf8");
  let doppio = readFileSync(`${DOPPIO}/dist/release/doppio.js`, "utf8");
  // In this JDK a thread's name is a String, which can be made once the thread has its group.
  const group = 'l["java/lang/Thread/group"]=';
  doppio = patch(
    doppio,
    group,
    `l["java/lang/Thread/name"]=r.getJVM().internString("main"),${group}`,
  );
  for (const assertion of ASSERTIONS) doppio = patch(doppio, assertion, `false&&${assertion}`);
  // Each sets its name on `this`, and Doppio looks for BrowserFS as a variable too.
  const both = `(function(){${browserFs}\n;var {BrowserFS} = this;${doppio}\n}).call(names)`;
  return `var names = {}, module, exports, define; ${both}; return names;`;
}

/**
 * The archives inside are not compressed, since Doppio would inflate each class slowly.
 * @param {Record<string, Uint8Array>} classes
 */
function libraryOf(classes) {
  return {
    "classes.jar": zipSync(classes, { level: 0, mtime: "2000-01-01" }),
    "currency.data": readFileSync(`${JDK}/jre/lib/currency.data`),
    "security/java.security": Buffer.from("security.provider.1=sun.security.provider.Sun\n"),
  };
}

async function library() {
  const jars = [`${JDK}/jre/lib/rt.jar`, `${JDK}/lib/tools.jar`, `${DOPPIO}/dist/doppio.jar`];
  const filter = (/** @type {{ name: string }} */ { name }) =>
    KEPT.test(name) && name.endsWith(".class");
  const classes = Object.assign({}, ...jars.map((jar) => unzipSync(readFileSync(jar), { filter })));
  const all = libraryOf({ ...classes, ...(await ourClasses(classes)) });
  return gzipSync(zipSync(all, { level: 0, mtime: "2000-01-01" }));
}

/**
 * Compiled by Doppio itself, so that the build needs no Java.
 * @param {Record<string, Uint8Array>} classes
 */
async function ourClasses(classes) {
  const jvm = new Jvm(script());
  const copyOf = (/** @type {string} */ path) => `/gridstep/${basename(path)}`;
  for (const path of OURS) jvm.write(copyOf(path), readFileSync(path));
  const javac = ["com.sun.tools.javac.Main", "-proc:none", "-XDignore.symbol.file"];
  await jvm.run(libraryOf(classes), {}, [...javac, ...OURS.map(copyOf)]);
  /** @type {string[]} */
  const names = jvm.fs.readdirSync("/gridstep");
  const read = (/** @type {string} */ name) => [
    `gridstep/${name}`,
    Uint8Array.from(jvm.fs.readFileSync(`/gridstep/${name}`)),
  ];
  return Object.fromEntries(names.filter((name) => name.endsWith(".class")).map(read));
}

export async function files() {
  if (!existsSync(`${JDK}/lib/tools.jar`)) {
    if (process.env.CI) throw new Error("CI must build Java, and its class library is missing");
    console.warn(
      "Left out: Java on the page, whose class library needs micromamba. See README.md.",
    );
    return null;
  }
  return {
    "doppio.js.gzipped": await cached("doppio.js", SOURCES, () => gzipSync(script())),
    "java.zip.gzipped": await cached("java.zip", SOURCES, library),
  };
}
