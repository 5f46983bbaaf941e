// Marks on the lines of the code: the faulty one, the hinted one, and those of a recorded run.

import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import { computed } from "@preact/signals-core";
import { hintedLine } from "./hint/state";
import { faultyLine, isProgramCurrent } from "./search";
import { goToPass } from "./stepping/controls";
import { opened, step } from "./stepping/state";

const LOOK = EditorView.theme({
  ".cm-line.idle, .cm-line.idle span": { color: "var(--idle)", fontStyle: "italic" },
  ".cm-line.faulty": { background: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--failure)" },
  ".cm-line.hinted": { background: "var(--warn-wash)", boxShadow: "inset 3px 0 var(--event)" },
  ".cm-line.current": { background: "var(--accent-wash)", boxShadow: "inset 4px 0 var(--accent)" },
  // The rest of a wrapped line must not look dedented.
  ".cm-lineWrapping .cm-line": { paddingLeft: "calc(6px + 14ch)", textIndent: "-14ch" },
  ".cm-lineNumbers": { cursor: "var(--line-cursor)" },
});

/** Once the code is edited, its lines are no longer those that ran. */
const recording = computed(() => (isProgramCurrent.value ? opened.value?.recording : undefined));
const currentLine = computed(() => recording.value && step.value?.line);

/** The line to keep in view. */
export const lineOfInterest = computed(
  () => currentLine.value ?? hintedLine.value ?? faultyLine.value,
);

export const LINE_EXTENSIONS: Extension = [
  LOOK,
  lineNumbers({
    domEventHandlers: {
      click(view, { from }) {
        if (recording.peek()) goToPass(view.state.doc.lineAt(from).number);
        return false;
      },
    },
  }),
];

export function lineMarks(): Extension {
  const kinds = {
    idle: recording.value?.idleLines ?? [],
    faulty: [faultyLine.value],
    hinted: [hintedLine.value],
    current: [currentLine.value],
  };
  const decorations = EditorView.decorations.compute(["doc"], ({ doc }) => {
    const marks = Object.entries(kinds).flatMap(([kind, numbers]) =>
      numbers.flatMap((number) =>
        number && number <= doc.lines
          ? [Decoration.line({ class: kind }).range(doc.line(number).from)]
          : [],
      ),
    );
    return Decoration.set(marks, true);
  });
  // While stepping the eye follows the lines, and the slip may be at the far end of one.
  return recording.value ? [decorations, EditorView.lineWrapping] : decorations;
}
