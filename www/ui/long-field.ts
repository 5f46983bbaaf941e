// A long input in CodeMirror, which lays out only the lines in view. It covers the text area.

import { Decoration, EditorView } from "@codemirror/view";
import { computed, effect } from "@preact/signals-core";
import { input, text } from "../input";
import { t } from "../text";
import { mountCodeMirror } from "./code-mirror";
import { byId } from "./dom";
import { edited, fault, isTextLong, replacesSample, spotlight } from "./editor";

const FAULT = Decoration.mark({ class: "fault" });

const LOOK = EditorView.theme({
  ".cm-gutters": { fontSize: "11px" },
  ".cm-content": { padding: "8px 4px" },
  ".fault": { borderBottom: "2px solid var(--failure)", background: "var(--fault-wash)" },
});

export function mountLongField(): void {
  const [host, plainField] = [byId("long-input"), byId("input")];
  const view = mountCodeMirror(host, {
    text: computed(() => (isTextLong.value ? text.value : "")),
    generation: input.generation,
    extensions: [
      LOOK,
      EditorView.domEventHandlers({
        paste: (event) => replacesSample(event.clipboardData),
        drop: (event) => replacesSample(event.dataTransfer),
      }),
    ],
    changing: () => {
      const span = isTextLong.value ? fault.value : undefined;
      const marks = span && span.end > span.start ? [FAULT.range(span.start, span.end)] : [];
      return [
        EditorView.decorations.of(Decoration.set(marks)),
        EditorView.contentAttributes.of({ "aria-label": t.value.input, tabindex: "0" }),
      ];
    },
    onEdit: edited,
  });

  effect(() => {
    host.hidden = !isTextLong.value;
    plainField.tabIndex = isTextLong.value ? -1 : 0;
  });
  // `#input` keeps its id, so keys that are sent to it go on to the text.
  plainField.addEventListener("keydown", () => isTextLong.peek() && view.focus());
  spotlight.subscribe((wanted) => {
    if (!isTextLong.value || wanted?.text !== text.value) return;
    const { start, end, selects } = wanted;
    view.dispatch({
      selection: selects ? { anchor: start, head: end } : undefined,
      effects: EditorView.scrollIntoView(start, { y: selects ? "center" : "start", x: "center" }),
    });
    if (selects) view.focus();
  });
}
