// What Java 9 to 21 added to the classes that programs use. A list is needed, because javac says the
// same of these as of a misspelt name.

import type { SyntaxNode } from "@lezer/common";

const SEQUENCE = "addFirst addLast getFirst getLast removeFirst removeLast reversed";
const SEQUENCED_MAP = "putFirst putLast reversed sequencedEntrySet sequencedKeySet sequencedValues";

/** New methods and fields. Each key names the classes that got them. */
const MEMBERS = {
  "List Set": "of copyOf",
  Map: "of copyOf entry ofEntries",
  "Map.Entry": "copyOf",
  "List ArrayList LinkedList Vector Stack Deque ArrayDeque": SEQUENCE,
  "LinkedHashSet SortedSet NavigableSet TreeSet": SEQUENCE,
  "LinkedHashMap SortedMap NavigableMap TreeMap": `${SEQUENCED_MAP} firstEntry lastEntry pollFirstEntry pollLastEntry`,
  "HashMap HashSet LinkedHashMap LinkedHashSet":
    "newHashMap newHashSet newLinkedHashMap newLinkedHashSet",
  Arrays: "compare compareUnsigned mismatch",
  Objects:
    "checkIndex checkFromToIndex checkFromIndexSize requireNonNullElse requireNonNullElseGet",
  "Optional OptionalInt OptionalLong OptionalDouble": "isEmpty ifPresentOrElse or stream",
  Scanner: "tokens findAll",
  Enumeration: "asIterator",
  Matcher: "results",
  Pattern: "asMatchPredicate splitWithDelimiters",
  Predicate: "not",
  Stream: "toList ofNullable mapMultiToInt mapMultiToLong mapMultiToDouble",
  "Stream IntStream LongStream DoubleStream": "takeWhile dropWhile mapMulti",
  Collectors: "filtering flatMapping teeing toUnmodifiableList toUnmodifiableMap toUnmodifiableSet",
  String:
    "formatted indent isBlank lines repeat splitWithDelimiters strip stripIndent stripLeading stripTrailing transform translateEscapes",
  "StringBuilder StringBuffer": "compareTo isEmpty repeat",
  CharSequence: "compare isEmpty",
  "Integer Long": "compress expand",
  "Byte Short": "compareUnsigned",
  "Math StrictMath":
    "TAU absExact ceilDiv ceilDivExact ceilMod clamp divideExact floorDivExact fma multiplyFull multiplyHigh unsignedMultiplyHigh",
  "BigInteger BigDecimal": "TWO sqrt sqrtAndRemainder parallelMultiply",
  "InputStream BufferedInputStream DataInputStream FileInputStream":
    "readAllBytes readNBytes skipNBytes transferTo",
  "Reader BufferedReader InputStreamReader": "transferTo",
  "PrintStream ByteArrayOutputStream": "writeBytes",
  Files: "readString writeString mismatch",
  Path: "of",
  Thread: "onSpinWait threadId ofPlatform ofVirtual startVirtualThread",
  LocalDate: "datesUntil ofInstant",
};

const CLASSES = "HexFormat Record SequencedCollection SequencedMap SequencedSet StackWalker";

/** New overloads, with how many arguments each takes. */
const OVERLOADS = [
  "equals/6 indexOf/3 iterate/3 orElseThrow/0",
  "nextDouble/1 nextDouble/2 nextFloat/1 nextFloat/2 nextGaussian/2 nextInt/2 nextLong/1 nextLong/2",
  "parseInt/4 parseLong/4 parseUnsignedInt/4 parseUnsignedLong/4",
].join(" ");

/** New overloads that differ from old ones only in a type, with what javac says of them. */
const RETYPED: [string, RegExp][] = [
  ["toArray", /not a functional interface/],
  ["replaceAll replaceFirst", /java\.lang\.String is not a functional interface/],
  ["floorMod", /lossy conversion from long to int/],
  ["toString", /lossy conversion from int to char|java\.lang\.Character\.toString\(char\)/],
  ["toString FileReader FileWriter PrintStream PrintWriter Scanner", /\bCharset\b/],
];

const has = (names: string, name = "") => names.split(" ").includes(name);

export function lacksLaterName(message: string): boolean {
  if (message.startsWith("TWO has private access in java.math.BigInteger")) return true;
  const [, kind, name] = message.match(/symbol: +(method|variable|class) (?:<.*>)?(\w+)/) ?? [];
  if (kind === "class") return has(CLASSES, name);
  const owner = message.match(/location: .*?\bjava\.[a-z.]+([A-Z][\w.]*)/)?.[1];
  return Object.entries(MEMBERS).some(([owners, names]) => has(owners, owner) && has(names, name));
}

/** `node` is where javac points: at the call, or at one of its arguments. */
export function lacksLaterOverload(message: string, node: SyntaxNode, source: string): boolean {
  for (let call: SyntaxNode | null = node; call; call = call.parent) {
    const list = call.getChild("ArgumentList");
    const callee = call.getChild("MethodName") ?? call.getChild("TypeName");
    if (!list || !callee) continue;
    const name = source.slice(callee.from, callee.to);
    const count = list.firstChild?.nextSibling?.name === ")" ? 0 : list.getChildren(",").length + 1;
    const isUnmatched = message.match(/method (?:found for )?(\w+)/)?.[1] === name;
    const isLibrarys = /(in class|in interface|method) java\./.test(message);
    if (isUnmatched && isLibrarys && has(OVERLOADS, `${name}/${count}`)) return true;
    if (RETYPED.some(([names, sign]) => has(names, name) && sign.test(message))) return true;
  }
  return false;
}
