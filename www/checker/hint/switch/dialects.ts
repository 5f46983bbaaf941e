// What a switched program is given, in each language.
//
// It reads a first line with the number of an edit and the steps that it may take. A step is a call,
// or a pass of a loop. On standard error it tells of the steps that it takes and the lines it reaches.

export const STEPS_PER_SIGNAL = 250;
/** Control characters, which no learner prints. A line's number stands between two of the second. */
export const SIGNALS = { steps: "\x01", line: "\x02" };

export interface Dialect {
  /** The variable that holds the edit's number. */
  edit: string;
  /** The statements that count a step, and that tell of a line. */
  step: string;
  reach(line: number): string;
  wrap(program: string, lines: number): string;
  /** Whether a global's first value can depend on the edit. */
  computesGlobals: boolean;
  /** A first value for a local of this type, if the compiler wants one on every path. */
  blank?(type: string): string;
  /** How many edits go into one build, and the seconds after which the user is asked to go on. */
  batchSize: number;
  secondsUnasked: number;
}

const java: Dialect = {
  edit: "$G.e",
  step: "if(--$G.left<0)$G.refill();",
  reach: (line) => `$G.reach(${line});`,
  wrap: (program, lines) => `${program}
class $G {
  static int e = number(), allowed = number(), left;
  static boolean[] reached = new boolean[${lines + 1}];
  static int number() {
    int value = 0;
    try {
      for (int digit; (digit = System.in.read() - '0') >= 0;) value = 10 * value + digit;
    } catch (java.io.IOException unread) {}
    return value;
  }
  static void refill() {
    System.err.print("\\1");
    if ((allowed -= left = ${STEPS_PER_SIGNAL}) < 0) System.exit(1);
  }
  static void reach(int line) {
    if (!reached[line]) System.err.print("\\2" + line + "\\2");
    reached[line] = true;
  }
}
`,
  computesGlobals: true,
  blank(type) {
    if (type === "boolean") return "false";
    return ["int", "long", "short", "byte", "char", "double", "float"].includes(type)
      ? "0"
      : "null";
  },
  batchSize: 200,
  secondsUnasked: 50,
};

const cpp: Dialect = {
  edit: "gridstep_edit",
  step: "if(--gridstep_left<0)gridstep_refill();",
  reach: (line) => `gridstep_reach(${line});`,
  wrap: (program, lines) => `#include <stdio.h>
static int gridstep_edit, gridstep_allowed, gridstep_left, gridstep_reached[${lines + 1}];
__attribute__((constructor(101))) static void gridstep_start(void) {
  setbuf(stdin, 0);
  for (int digit; (digit = getchar() - '0') >= 0;) gridstep_edit = 10 * gridstep_edit + digit;
  for (int digit; (digit = getchar() - '0') >= 0;) gridstep_allowed = 10 * gridstep_allowed + digit;
}
static void gridstep_refill(void) {
  fputc(1, stderr);
  if ((gridstep_allowed -= gridstep_left = ${STEPS_PER_SIGNAL}) < 0) __builtin_trap();
}
static void gridstep_reach(int line) {
  if (!gridstep_reached[line]) fprintf(stderr, "\\2%d\\2", line);
  gridstep_reached[line] = 1;
}
${program}`,
  computesGlobals: true,
  batchSize: 500,
  secondsUnasked: 20,
};

/** By the ending of a file's name. */
export const DIALECTS: Record<string, Dialect> = {
  java,
  cpp,
  c: { ...cpp, computesGlobals: false },
};
