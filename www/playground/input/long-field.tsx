// A long input in CodeMirror, which lays out only the lines in view. It covers the text area.

import { Decoration, EditorView } from "@codemirror/view";
import { useComputed } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CodeMirror } from "../../ui/code-mirror";
import { usePage } from "../state";

const LOOK = {
  ".cm-gutters": { fontSize: "11px" },
  ".cm-content": { padding: "8px 4px" },
  ".fault": { borderBottom: "2px solid var(--failure)", background: "var(--fault-wash)" },
};

export function LongField({ view }: { view: RefObject<EditorView | null> }) {
  const { input, editor, t } = usePage();
  const { isTextLong } = editor;
  const text = useComputed(() => (isTextLong.value ? input.text.value : ""));
  const extensions = useMemo(
    () => [
      EditorView.theme(LOOK),
      EditorView.domEventHandlers({
        paste: (event) => editor.replaceSample(event.clipboardData),
        drop: (event) => editor.replaceSample(event.dataTransfer),
      }),
    ],
    [editor],
  );
  const changing = () => {
    const span = isTextLong.value ? editor.errorSpan.value : undefined;
    const mark = Decoration.mark({ class: "fault" });
    const marks = span && span.end > span.start ? [mark.range(span.start, span.end)] : [];
    return [
      EditorView.decorations.of(Decoration.set(marks)),
      EditorView.contentAttributes.of({ "aria-label": t.input, tabindex: "0" }),
    ];
  };

  const request = editor.scrollRequest.value;
  useLayoutEffect(() => {
    const field = view.current;
    if (!field || !isTextLong.peek() || request?.text !== input.text.peek()) return;
    const { start, end, selects } = request;
    if (!selects) {
      // `scrollIntoView` would scroll the page too, and take the board off a phone's screen.
      field.requestMeasure({
        read: () => field.lineBlockAt(start).top,
        write: (top) => field.scrollDOM.scrollTo(0, top),
      });
      return;
    }
    const effects = EditorView.scrollIntoView(start, { y: "center", x: "center" });
    field.dispatch({ selection: { anchor: start, head: end }, effects });
    field.focus();
  }, [request]);

  return (
    <CodeMirror
      id="long-input"
      hidden={!isTextLong.value}
      view={view}
      text={text}
      generation={input.draft.generation}
      extensions={extensions}
      changing={changing}
      onEdit={editor.edit}
    />
  );
}
